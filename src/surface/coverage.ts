// A check that needs all of an area, or that misses, is judged on the area scrolled through.
import type { Check } from "../core/op/check.ts";
import { message } from "../locales/messages.ts";
import type { PageState } from "../screen/page-state.ts";
import { closest, isInside, type Thing, textOf, type View } from "../screen/things.ts";
import type { Judgement } from "./judgement.ts";
import type { ScrolledThrough } from "./scroll-through.ts";
import type { Session } from "./session.ts";
import { screenOf, viewFrom } from "./views.ts";

/** One instance of the thing settles these, wherever it is. */
const seeksOne = (check: Check) => check.check === "shown" || (check.check === "see" && check.times === undefined);

/** Whether something that is not drawn could overturn a pass. */
function needsAll(check: Check): boolean {
  switch (check.check) {
    case "see":
    case "shown":
      return check.not === true || !seeksOne(check);
    case "reads":
      return check.every === true || check.not === true || check.target.kind === "column" || isOfLast(check);
    case "state":
      return check.state === "empty";
    default:
      return ["count", "entries", "table", "sorted", "order"].includes(check.check);
  }
}

const isOfLast = (check: Check) => JSON.stringify(check).includes('"ordinal":-');
const isOfPage = ({ check }: Check) => ["page", "onPage", "loaded", "loggedOut", "tabs", "download"].includes(check);
const floats = ({ role }: Thing) => ["dialog", "menu", "listbox", "tooltip"].includes(role);

/** The areas that hold the thing or are in it. What floats over a page does not grow when the page is scrolled. */
function areasOf(view: View, thing: Thing | undefined): string[] {
  const own = thing && view.byId.get(thing.id);
  const layer = closest(own, floats);
  return (view.areas ?? []).filter((id) => {
    const area = view.byId.get(id);
    if (!area || !own) return area !== undefined;
    if (layer && !isInside(area, layer))
      return area.unread !== undefined && area.parent !== view.root && isInside(own, area);
    // A column's cells are not under the header that stands for it.
    const reach = closest(own, ({ role }) => role === "table") ?? own;
    return isInside(area, reach) || isInside(reach, area) || area.unread !== undefined;
  });
}

/** Judges one check, again and again. It scrolls through a page only once, unless the page has changed. */
export class Coverage {
  readonly #session: Session;
  readonly #check: Check;
  readonly #judge: (page: PageState) => Promise<Judgement>;
  #last?: { text: string; through: ScrolledThrough };

  constructor(session: Session, check: Check, judge: (page: PageState) => Promise<Judgement>) {
    this.#session = session;
    this.#check = check;
    this.#judge = judge;
  }

  /** The one instance is there, or a check of one thing holds. */
  #isSettled({ evaluation: { status, truth } }: Judgement): boolean {
    return seeksOne(this.#check) ? truth === "true" : status === "passed" && !needsAll(this.#check);
  }

  async judge(page: PageState): Promise<Judgement> {
    const [session, check, { view }] = [this.#session, this.#check, page];
    const plain = await this.#judge(page);
    if (!view.areas?.length || view.pending || isOfPage(check) || this.#isSettled(plain)) return plain;
    const { subject, miss } = plain.evaluation;
    const ids = areasOf(view, miss ? miss.scope : check.check === "count" ? subject?.parent : subject);
    if (ids.length === 0) return plain;

    let found: Judgement | undefined;
    if (this.#last?.text !== textOf(view.root)) {
      const through = await session.scrollThrough(screenOf(view), ids, async (screen) => {
        if (!seeksOne(check) && needsAll(check)) return false;
        const there = await this.#judge(session.pageOf(viewFrom(screen)));
        if (this.#isSettled(there)) found = there;
        return found !== undefined;
      });
      this.#last = { text: textOf(view.root), through };
    }
    if (found) {
      this.#last = undefined;
      return found;
    }
    const { screen, unfinished } = this.#last.through;
    const whole = await this.#judge(session.pageOf(viewFrom({ ...screenOf(view), root: screen.root })));
    const { evaluation, page: wholePage } = whole;
    const own = evaluation.subject && wholePage.view.byId.get(evaluation.subject.id);
    const bearsOnIt = (id: string) => {
      const area = wholePage.view.byId.get(id);
      return (
        !own || !area || isInside(own, area) || isInside(area, closest(own, ({ role }) => role === "table") ?? own)
      );
    };
    const isOpen = unfinished.some(bearsOnIt) && !this.#isSettled(whole);
    return isOpen ? { ...whole, doubt: message("wait.unscrolled") } : whole;
  }
}
