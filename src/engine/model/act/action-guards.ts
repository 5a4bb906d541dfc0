// What a model may not do, whatever it has been told by the page. Each guard refuses before anything is sent.
import type { Action } from "../../../core/op/action.ts";
import { literalsOf } from "../../../core/test/statement.ts";
import { ANY_ONE, PURPOSES, REMEMBERS } from "../../../locales/model-words.ts";
import { describeThing } from "../../../screen/describe.ts";
import { rowAround } from "../../../screen/model/collections.ts";
import { containsWords } from "../../../screen/text/words.ts";
import { closest, dialogOf, isPressable, isRow, seenInside, type Thing } from "../../../screen/things.ts";
import { resolveUrl } from "../../../surface/actions/navigation.ts";
import type { Task } from "../../engine.ts";
import { targetOf } from "../../targets.ts";
import { isNamedOrigin } from "../../task.ts";
import { namesOf } from "../prompt/controls.ts";
import { refuse } from "../refusal.ts";
import { wordsOf } from "../words.ts";
import { textsOfRow } from "./locate.ts";
import { staysInNamedRow, takesNoNearName } from "./near-names.ts";
import { keepsSecrets } from "./secret-guard.ts";

type Guard = (action: Action, thing: Thing | undefined, task: Task) => void;

const ADDRESS = /(?:https?:\/|#)?\/[^\s"'“”‘’<>，。；、]*[^\s"'“”‘’<>，。；、,;)]/g;

const staysInApp: Guard = (action, thing, task) => {
  const link =
    action.do === "click" || action.do === "press"
      ? closest(thing, ({ role }) => role === "link")?.hints?.href
      : undefined;
  const url = action.do === "goto" ? (resolveUrl(action.url.trim(), task.baseUrl) ?? action.url) : link;
  const leaves = action.do === "goto" || /^https?:/i.test(url ?? "");
  if (leaves && !isNamedOrigin(url, task.origins))
    refuse(`${url} is not at an origin that the test or its config names.`);
};

/** An address that the model has made up, or read on the page, would skip the controls that are under test. */
const goesWhereTold: Guard = (action, _thing, { statement, data, earlier, rule, pages, baseUrl }) => {
  if (action.do !== "goto") return;
  const said = [statement.text, statement.table ?? [], data.map(({ value }) => value), earlier, rule ?? []].flat(2);
  const given = [...said.flatMap((text) => text.match(ADDRESS) ?? []), ...Object.values(pages), "/", baseUrl ?? ""];
  const resolved = (url: string) => (resolveUrl(url.trim(), baseUrl) ?? url).replace(/[/.]+$/, "");
  if (!given.some((url) => resolved(url) === resolved(action.url)))
    refuse(`The test does not give the address ${action.url}. Follow the app's links.`);
};

/** A later check takes its expected value from a variable, which the model must not be able to set from the page. */
const remembersWhenTold: Guard = (action, _thing, { statement, missed }) => {
  if (action.do !== "remember") return;
  const isNamed = wordsOf(action.as).every((word) => containsWords(statement.text.replaceAll("_", " "), word));
  const isTold = missed
    ? missed.action.do === "remember" && missed.action.as === action.as
    : REMEMBERS.test(statement.text) && isNamed;
  if (!isTold) refuse("Only what the step says to remember may be kept, under the step's own name for it.");
};

const usesWhatIsGiven: Guard = (action, _thing, { statement, data, accounts }) => {
  if (action.do === "loginAs" && !Object.hasOwn(accounts, action.account ?? ""))
    refuse(`No account is named "${action.account}".`);
  if (action.do !== "upload") return;
  const given = [
    ...literalsOf(statement).map(({ text }) => text),
    ...statement.text.split(/[\s,，]/),
    ...(statement.table?.flat() ?? []),
    ...data.map(({ value }) => value),
  ];
  if (!action.files.every((file) => given.includes(file))) refuse("Only a file that the step names may be uploaded.");
};

const pressesNoDeadForm: Guard = (action, thing) => {
  const form =
    action.do === "press" && action.key.endsWith("Enter") ? closest(thing, ({ role }) => role === "form") : undefined;
  const buttons = form ? seenInside(form, ({ hints }) => hints?.type === "submit") : [];
  if (buttons[0] && buttons.every(({ disabled }) => disabled))
    refuse(`The form's ${describeThing(buttons[0])} is disabled, and Enter must not get round it.`);
};

/** The binder and the outline may take a control and its wrapper for the thing. */
export const isRival = (thing: Thing, rivals: string[]): boolean =>
  closest(thing, ({ id }) => rivals.includes(id)) !== undefined ||
  (!isRow(thing) && seenInside(thing, ({ id }) => rivals.includes(id)).length === 1);

const doesWhatWasMissed: Guard = (action, thing, { missed }) => {
  if (!missed || missed.is === "unplaced") return;
  if (missed.rivals ? !thing || !isRival(thing, missed.rivals) : action.do !== missed.action.do)
    refuse(missed.rivals ? "It must be one of the things that fit." : "Only the target may change.");
  if (missed.is === "behindDialog" && !(thing && dialogOf(thing))) refuse("It must be a field in the dialog.");
};

/** Any row's "Delete" fits 'I click "Delete"', and the model is not to pick a record that the case does not. */
const picksRowOfCase: Guard = (_action, thing, { missed, statement, earlier, deeds, given }) => {
  const row = thing && rowAround(thing);
  const rivals = missed?.rivals ?? [];
  const others = row?.parent?.children.filter(
    (each) => each !== row && seenInside(each, ({ id }) => rivals.includes(id))[0],
  );
  if (!row || !others?.[0] || ANY_ONE.test(statement.text)) return;
  const own = textsOfRow(row).filter((text) => !others.every((other) => textsOfRow(other).includes(text)));
  const isTicked = seenInside(row, ({ checked, selected }) => checked === true || selected === true).length > 0;
  if (
    !isTicked &&
    !own.some((text) => [statement.text, ...earlier, ...deeds, ...given].some((said = "") => containsWords(said, text)))
  )
    refuse("Nothing in the case says that this row is meant.");
};

/** With "Save" gone, "Cancel" would close the form too, and a check that nothing was saved would hold. */
const healsToSamePurpose: Guard = (_action, thing, { missed }) => {
  const old = missed?.is === "gone" ? targetOf(missed.action)?.name?.text : undefined;
  if (old === undefined || !thing || !isPressable(thing)) return;
  const [name = ""] = namesOf(thing);
  if (PURPOSES.some((purpose) => purpose.test(name) && !purpose.test(old)))
    refuse(`"${name}" is not "${old}" under another name.`);
};

const GUARDS = [
  staysInApp,
  keepsSecrets,
  goesWhereTold,
  remembersWhenTold,
  usesWhatIsGiven,
  takesNoNearName,
  staysInNamedRow,
  pressesNoDeadForm,
  doesWhatWasMissed,
  picksRowOfCase,
  healsToSamePurpose,
];

/** `thing` is what the action would land on. Throws a Refusal. */
export function guardAction(action: Action, thing: Thing | undefined, task: Task): void {
  for (const guard of GUARDS) guard(action, thing, task);
}
