import { FIT, Name, textsNamed } from "../../screen/bind/names.ts";
import type { PageState } from "../../screen/page-state.ts";
import { isoDate } from "../../screen/text/quantities.ts";
import {
  closest,
  collect,
  hasText,
  innermost,
  isControl,
  isField,
  lineage,
  outermost,
  seenInside,
  type Thing,
  textOf,
  type View,
} from "../../screen/things.ts";
import { bestOf } from "../../util/lists.ts";
import { ambiguousTarget } from "../explain.ts";
import { type Attempt, blockedBy } from "../surface.ts";
import type { Act } from "./act.ts";
import { calendarIn, pickDay } from "./calendar.ts";
import { endsIn, pickRange } from "./date-range.ts";
import { confirmChoice, noSuchOption } from "./options.ts";
import { isShownIn } from "./reactions.ts";

const isOption = ({ role }: Thing) => role === "option" || role === "menuitem";
const linesAmong = (things: Thing[]) =>
  innermost(things.filter((thing) => thing.breaks !== undefined && hasText(thing)));

/** What an open dropdown offers: what its own list shows, else whatever has appeared since it was opened. */
function offeredBy(view: View, dropdown: Thing, closed: View): Thing[] {
  const list = view.byId.get(view.byId.get(dropdown.id)?.controls ?? "");
  const own = list ? seenInside(list, isOption) : [];
  if (own.length > 0) return own;
  // Some keep the list for screen readers alone, beside the one that is drawn.
  const popup =
    list &&
    lineage(list)
      .slice(0, 3)
      .find((around) => hasText(around) && !around.unseen);
  const isApart = popup && !seenInside(popup, ({ id }) => id === dropdown.id).length;
  const appeared = isApart
    ? seenInside(popup, () => true)
    : seenInside(view.root, (thing) => !isShownIn(closed, thing) || (dropdown.expanded === true && isOption(thing)));
  const options = appeared.filter(isOption);
  return options.length > 0 ? options : linesAmong(appeared);
}

function optionsNamed(offered: Thing[], name: Name): Thing[] {
  const holdsName = (option: Thing) =>
    option.role !== "option" &&
    textsNamed(
      collect(option, () => true),
      name,
    ).length > 0;
  return bestOf(offered, (option) => name.fitOf(option) ?? (holdsName(option) ? FIT.trimmed : undefined));
}

const clickOption = (act: Act, option: Thing): Promise<Attempt> =>
  closest(option, (each) => each.disabled === true) ? Promise.resolve(blockedBy("disabled")) : act.click(option);

function pickOption(act: Act, opener: Thing, name: Name, closed: View): Promise<Thing> {
  let tries = 0;
  let searched = false;
  const pick = async ({ view }: PageState) => {
    const offered = offeredBy(view, opener, closed);
    const [option, twin] = optionsNamed(offered, name);
    if (option) return twin ? ambiguousTarget({ kind: "option", name: name.words }, [option, twin]) : option;
    // A long list shows its other options once it is filtered or scrolled.
    const [filter] = seenInside(
      view.root,
      (thing) => thing.focused === true && (thing.role === "textbox" || thing.role === "combobox") && !thing.readonly,
    );
    if (filter && !searched && ++tries > 1) {
      searched = true;
      await act.send(filter, () => act.surface.type(filter, name.words.text, false));
    } else if (!filter && offered[0]) await act.surface.scroll("down", offered[0]);
    const miss = noSuchOption(name.words, opener, offered.map(textOf));
    return offered.length > 0 || isField(opener)
      ? miss
      : { ...miss, status: "unverifiable" as const, paraphrase: true };
  };
  return act.persist(pick, (option) => clickOption(act, option));
}

/** "Norway / Oslo" is a way through nested lists, if the first of them offers its start and not the whole. */
async function levelsOf(act: Act, opener: Thing, name: Name, closed: View): Promise<Name[]> {
  const levels = name.words.text.split(/\s*(?:\/|>|→|»)\s*/).map((text) => new Name({ ...name.words, text }));
  if (!levels[0] || levels.length < 2) return [name];
  const offered = offeredBy((await act.look()).view, opener, closed);
  return optionsNamed(offered, name).length === 0 && optionsNamed(offered, levels[0]).length > 0 ? levels : [name];
}

/** A list that takes several choices stays open, over whatever comes next. Tab would undo the choice in some. */
async function closeList(act: Act, opener: Thing, option: Thing): Promise<void> {
  const stillOpen = async () => {
    const { view } = await act.look();
    const now = view.byId.get(opener.id);
    return now?.expanded !== false && isShownIn(view, option) ? now : undefined;
  };
  if (!(await stillOpen())) return;
  await act.session.begin({ glance: true });
  await act.surface.stepBack(opener);
  // Escape would close a dialog too, unless a list says that it is open.
  if ((await stillOpen())?.expanded) await act.sendOnce(undefined, () => act.surface.press("Escape"));
}

/** What opens a dropdown: a control that says that it opens something, else a field, else any other. */
function openersOf(dropdown: Thing): Thing[] {
  const rankOf = (control: Thing) =>
    control.role === "combobox" || control.expanded !== undefined ? 0 : isField(control) ? 1 : 2;
  const controls = bestOf(outermost(seenInside(dropdown, isControl)), rankOf);
  const clickable = outermost(seenInside(dropdown, (part) => part.clickable === true));
  // The parts of a face that is no control, such as its text and its arrow, all do the same.
  return controls.length > 0 ? controls : [...clickable, ...dropdown.children].slice(0, 1);
}

export async function chooseCustom(
  act: Act,
  dropdown: Thing,
  name: Name,
  { view: closed }: PageState,
): Promise<Attempt | undefined> {
  const [opener = dropdown, ...rivals] = openersOf(dropdown);
  if (rivals.length > 0) act.haltWith(ambiguousTarget({ kind: "dropdown" }, [opener, ...rivals]));
  // Clicking a choice that a multiple dropdown already has would take it away.
  const isChosen =
    opener.hints?.type === "select" && opener.value?.split("\n").some((shown) => name.fit(shown) !== undefined);
  if (isChosen && !opener.disabled) return act.leaveAlone(opener, name.words.text);
  const opened = opener.expanded ? undefined : await act.click(opener);
  if (opened?.dispatch === "not-dispatched") return opened;

  const day = isoDate(name.words.text);
  if (day && calendarIn((await act.look()).view, closed)) return pickDay(act, opener, day, closed);

  const days = endsIn(name.words.text);
  if (days && calendarIn((await act.look()).view, closed)) return pickRange(act, { days, fields: [opener] }, closed);

  let option = opener;
  for (const level of await levelsOf(act, opener, name, closed)) option = await pickOption(act, opener, level, closed);
  act.subject = dropdown;
  await closeList(act, opener, option);
  await confirmChoice(act, { dropdown: opener, option, before: closed });
  return { dispatch: "completed" };
}

/** A field that suggests what was just typed in it may forget the text unless the suggestion is taken. */
export async function takeSuggestion(act: Act, field: Thing, text: string, before: View): Promise<boolean> {
  const { view } = await act.look();
  const { expanded, controls } = view.byId.get(field.id) ?? {};
  // Plain lines count only in the field's own open list: elsewhere, they may merely echo what was typed.
  const offered = offeredBy(view, field, before).filter((each) => isOption(each) || (expanded && controls));
  const name = new Name({ text, literal: true });
  const [option, ...twins] = calendarIn(view, before) ? [] : optionsNamed(offered, name);
  if (!option) return false;
  if (twins.length > 0) act.haltWith(ambiguousTarget({ kind: "option", name: name.words }, [option, ...twins]));
  await act.clickOnce(option);
  await confirmChoice(act, { dropdown: field, option, before });
  return true;
}
