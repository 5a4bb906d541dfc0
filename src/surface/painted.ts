// A check rests on a few texts. Those get a closer look than the rest of the Screen, and count only as they are painted.
import type { Check } from "../core/op/check.ts";
import type { ScreenNode } from "../core/screen.ts";
import { message } from "../locales/messages.ts";
import type { Evaluation } from "../screen/checks/evaluate.ts";
import type { PageState } from "../screen/page-state.ts";
import { fold } from "../screen/text/words.ts";
import { seenInside, type Thing, type View } from "../screen/things.ts";
import type { Judgement } from "./judgement.ts";
import type { Session } from "./session.ts";
import type { Painting, Sought } from "./surface.ts";
import { screenOf, viewFrom } from "./views.ts";

/** A thing with more texts than this is an area, and a check of it does not rest on each. */
const MOST_OF_SUBJECT = 12;
const MOST_EXAMINED = 200;

/** The words that a check expects to find, or not to. */
function expectedBy(check: Check): string[] {
  switch (check.check) {
    case "see":
      return [check.text.text];
    case "reads":
      return [check.value.text];
    case "order":
      return check.texts.map(({ text }) => text);
    case "entries":
      return check.entries;
    case "table":
      return check.rows.flat();
    default:
      return [];
  }
}

const textsIn = (thing: Thing) => seenInside(thing, ({ text }) => Boolean(text?.trim()));

function soughtIn({ root }: View, expected: string[], subject?: Thing): Sought[] {
  const ofSubject = subject && subject.role !== "page" ? textsIn(subject) : [];
  const sought = new Map<string, Sought>();
  if (ofSubject.length <= MOST_OF_SUBJECT) for (const { id } of ofSubject) sought.set(id, { id });
  const folded = expected.filter((words) => words.trim()).map((words) => [words, fold(words)] as const);
  // Folding is slow, and a text in ASCII can hold the words only if it has their first run of letters or digits.
  const starts = folded.map(([, each]) => /[a-z\d]*/.exec(each)?.[0] ?? "");
  const mayHold = (text: string) => /[^ -~]/.test(text) || starts.some((start) => text.toLowerCase().includes(start));
  for (const { id, text = "" } of folded.length > 0 ? textsIn(root) : []) {
    if (!mayHold(text)) continue;
    const own = fold(text);
    const [words] = folded.find(([, each]) => own.includes(each)) ?? [];
    if (words) sought.set(id, { id, words });
  }
  return [...sought.values()].slice(0, MOST_EXAMINED);
}

function repainted(page: PageState, paintings: Painting[]): PageState {
  const { view } = page;
  const screen = screenOf(view);
  const byId = new Map(paintings.map((painting) => [painting.id, painting]));
  const showsNothing = ({ unseen, text }: ScreenNode) => unseen || text === " ";
  function repaint(node: ScreenNode): ScreenNode {
    const { unseen = node.unseen, shown = node.text } = byId.get(node.id) ?? {};
    const children = node.children?.map(repaint) ?? [];
    // A heading or a message is no more than its words. A field or a cell is still there without them.
    const isOnlyWords = ["group", "heading", "label", "alert", "link", "tooltip"].includes(node.role);
    const lost = children.find((child, index) => child.unseen !== node.children?.[index]?.unseen)?.unseen;
    const wentWithWords = isOnlyWords && children.every(showsNothing) ? lost : undefined;
    return { ...node, children, text: shown, unseen: unseen ?? wentWithWords };
  }
  // A message that is still in the page says no more than is painted of it.
  const wholes = paintings.map(({ id }) => view.byId.get(id)?.text?.trim() ?? "");
  const messages = view.messages.filter(({ text }) => !wholes.some((whole) => text.includes(whole)));
  const painted = viewFrom({ ...screen, root: repaint(screen.root), messages });
  return { ...page, view: painted, previous: page.previous && painted.byId.get(page.previous.id) };
}

/** The words start in the part that is shown, and run on into the part that is cut off. */
function runsPastCut(whole: string, shown: string, words: string): boolean {
  const [start, kept] = [fold(whole).indexOf(fold(words)), fold(shown)];
  return start >= 0 && fold(whole).startsWith(kept) && start < kept.length && !kept.includes(fold(words));
}

export async function asPainted(
  { surface }: Session,
  check: Check,
  page: PageState,
  evaluate: (page: PageState) => Evaluation,
): Promise<Judgement> {
  const evaluation = evaluate(page);
  const isAboutText = expectedBy(check).length > 0 || check.check === "shown" || check.check === "onPage";
  const sought = surface.examine && isAboutText ? soughtIn(page.view, expectedBy(check), evaluation.subject) : [];
  const paintings = sought.length > 0 ? ((await surface.examine?.(sought)) ?? []) : [];
  const wordsOf = ({ id }: Painting) => sought.find((each) => each.id === id)?.words;
  const isCutShort = (painting: Painting) => {
    const [whole, words] = [page.view.byId.get(painting.id)?.text, wordsOf(painting)];
    return Boolean(whole && words && painting.shown && runsPastCut(whole, painting.shown, words));
  };
  // A name or a value that ends in an ellipsis still names its row, and is still that value.
  const sure = paintings.filter((painting) => painting.unseen || (wordsOf(painting) && !isCutShort(painting)));
  const judge = (applied: Painting[]): Judgement => {
    const painted = applied.length > 0 ? repainted(page, applied) : page;
    return { page: painted, evaluation: painted === page ? evaluation : evaluate(painted) };
  };
  const judgement = judge(sure);
  const cut = check.check === "see" ? paintings.filter(isCutShort) : [];
  if (cut.length === 0 || judge([...sure, ...cut]).evaluation.status === judgement.evaluation.status) return judgement;
  return { ...judgement, doubt: message("wait.cutShort", cut[0]?.shown?.trim() ?? "") };
}
