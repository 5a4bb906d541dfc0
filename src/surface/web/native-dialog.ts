import type { Dialog } from "playwright-core";
import type { ScreenNode } from "../../core/screen.ts";
import { obstacle } from "../obstacle.ts";

export const BEHIND_DIALOG = obstacle("behindDialog");

/** The browser words this question itself, and does not say how. */
const LEAVING = "Leave site? Changes you made may not be saved.";

/** The browser's own alert, confirm, prompt or question before leaving, shown on the Screen like any other dialog. */
export class NativeDialog {
  readonly #dialog: Dialog;
  reply: string;

  constructor(dialog: Dialog) {
    this.#dialog = dialog;
    this.reply = dialog.defaultValue();
  }

  static owns(node: ScreenNode): boolean {
    return node.id.startsWith("native.");
  }

  is(dialog: Dialog): boolean {
    return dialog === this.#dialog;
  }

  get text(): string {
    return this.#dialog.type() === "beforeunload" ? LEAVING : this.#dialog.message();
  }

  get node(): ScreenNode {
    const type = this.#dialog.type();
    const button = (id: string, name: string, title: string): ScreenNode => ({
      id: `native.${id}`,
      role: "button",
      name,
      hints: { title },
    });
    const children: ScreenNode[] = [
      { id: "native.text", role: "text", text: this.text },
      button("accept", "OK", "确定"),
    ];
    if (type !== "alert") children.push(button("dismiss", "Cancel", "取消"));
    if (type === "beforeunload") Object.assign(children[1] ?? {}, { hints: { title: "确定", label: "Leave" } });
    if (type === "prompt")
      children.push({ id: "native.reply", role: "textbox", name: this.text, value: this.reply, focused: true });
    return { id: "native.dialog", role: "dialog", native: true, modal: 1, hints: { type }, children };
  }

  async answer(accept: boolean): Promise<void> {
    await (accept ? this.#dialog.accept(this.reply) : this.#dialog.dismiss());
  }
}
