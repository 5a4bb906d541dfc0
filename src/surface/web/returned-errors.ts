import type { Notice, ScreenNode } from "../../core/screen.ts";
import { findNode } from "../merge-rows.ts";
import type { Observation } from "./page/protocol.ts";
import { withoutQuery } from "./page-requests.ts";

/** A form that is refused comes back as a new page. Red text on it that the page before had not is the refusal. */
export class ReturnedErrors {
  #latest?: Pick<Observation, "url" | "redTexts"> & { rootId: string };
  #before?: Pick<Observation, "url" | "redTexts"> & { rootId: string };
  /** The ids of the nodes, which stay errors for as long as their page does. */
  readonly #errors = new Set<string>();

  /** An address that the test opens is no answer to anything. */
  beginAction(isNavigation: boolean): void {
    this.#before = isNavigation ? undefined : this.#latest;
  }

  /** Gives the nodes their tone, and returns by id the messages that the last action brought. */
  mark({ root, url, redTexts }: Observation, cameByPost: boolean): [string, Notice][] {
    const before = this.#before;
    this.#latest = { rootId: root.id, url, redTexts };
    const isAnswer =
      before && before.rootId !== root.id && (cameByPost || withoutQuery(before.url) === withoutQuery(url));
    const fresh = isAnswer ? redTexts.filter(({ text }) => !before.redTexts.some((old) => old.text === text)) : [];
    for (const { id } of fresh) this.#errors.add(id);
    const nodes = redTexts.filter(({ id }) => this.#errors.has(id)).map(({ id }) => findNode(root, id));
    for (const node of nodes.filter((each): each is ScreenNode => each !== undefined)) node.tone ??= "error";
    return fresh.map(({ id, text }) => [id, { text, tone: "error" }]);
  }
}
