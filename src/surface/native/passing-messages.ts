import type { Notice, ScreenNode } from "../../core/screen.ts";
import { readsAsProgress } from "../../screen/text/progress.ts";
import { everyNode } from "./nodes.ts";

/** Rows, lists and fields count only as they ended up. */
const DATA = ["table", "list", "listbox", "menu", "combobox", "textbox"];

interface Shown extends Notice {
  id: string;
}

function textsIn(node: ScreenNode, alert = false): Shown[] {
  if (DATA.includes(node.role)) return [];
  if (node.text && !node.unseen) return [{ id: node.id, text: node.text, alert, progress: readsAsProgress(node.text) }];
  return (node.children ?? []).flatMap((child) => textsIn(child, alert || node.role === "alert"));
}

/** Finds, by comparing one reading of an app with the next, what an action showed and took away again. */
export class PassingMessages {
  readonly #raised = new Map<string, Shown>();
  #latest: Shown[] = [];
  #before = new Set<string>();
  #hasActed = false;

  beginAction(): void {
    this.#before = new Set(this.#latest.map(({ text }) => text));
    this.#raised.clear();
    this.#hasActed = true;
  }

  /** Also marks a toast that is left from an earlier action, which vouches for nothing. */
  note(root: ScreenNode): void {
    this.#latest = textsIn(root);
    // A toast that has gone and comes again is new.
    for (const text of this.#before) if (!this.#latest.some((shown) => shown.text === text)) this.#before.delete(text);
    const fresh = this.#hasActed ? this.#latest.filter(({ text }) => !this.#before.has(text)) : [];
    // Text that made way for other words in its own place was a value on its way.
    for (const shown of fresh) this.#raised.set(shown.alert ? shown.text : shown.id, shown);
    for (const alert of everyNode(root).filter(({ role }) => role === "alert"))
      alert.stale = textsIn(alert).every(({ text }) => this.#before.has(text));
  }

  get messages(): Notice[] {
    const isGone = ({ id }: Shown) => !this.#latest.some((shown) => shown.id === id);
    return [...this.#raised.values()]
      .filter((shown) => shown.alert || isGone(shown))
      .map(({ id: _id, ...rest }) => rest);
  }
}
