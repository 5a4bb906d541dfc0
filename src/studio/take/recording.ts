import { intentOf } from "../../authoring/draft.ts";
import type { Message } from "../../core/message.ts";
import type { Op } from "../../core/op/op.ts";
import type { Case } from "../../core/test/case.ts";
import type { PlannedCase } from "../../core/test/job.ts";
import { secretsIn } from "../../language/parse.ts";
import { message } from "../../locales/messages.ts";
import { wordingsOf } from "../../locales/step-wording.ts";
import type { PageState } from "../../screen/page-state.ts";
import type { Thing } from "../../screen/things.ts";
import { splitKeyword } from "../../suite/gherkin/keywords.ts";
import { decline } from "../declined.ts";
import { type Destination, saveCase } from "../files/saving.ts";
import type { LivePage } from "../page/live-page.ts";
import type { Offer, TakeView } from "../views.ts";
import { offersOfPage } from "./offers.ts";
import { Take } from "./take.ts";

const secretsOfSentence = (sentence: string) => secretsIn(splitKeyword(sentence));

/** A new test, as the tester goes through it. */
export class Recording extends Take {
  readonly #destination: Destination;

  constructor(live: LivePage, test: PlannedCase, destination: Destination) {
    super(live, test, destination.locale);
    this.#destination = destination;
  }

  /** Goes to the app or logs in to it, as the test's first step. */
  async open(account: string | undefined): Promise<void> {
    const op: Op = account ? { do: "loginAs", account } : { do: "goto", url: "/" };
    await this.say(wordingsOf(op, this.voice.locale)[0] ?? "");
  }

  override say(sentence: string): Promise<void> {
    return super.say(this.withStandIns(sentence, secretsOfSentence));
  }

  override reword(index: number, text: string): void {
    super.reword(index, this.withStandIns(text, secretsOfSentence));
  }

  get #fault(): Message | undefined {
    const { lines } = this.recorder;
    if (lines.some(({ text }) => !text)) return message("studio.unfinished");
    // A flow or a custom step has no Ops, and may check.
    return this.hasCheck || lines.some(({ ops }) => ops.length === 0) ? undefined : message("studio.noCheck");
  }

  get view(): TakeView {
    const { title, file } = this.#destination;
    return { is: "recording", title, file, lines: this.recorder.lines, fault: this.#fault };
  }

  protected offersFor(thing: Thing | undefined, page: PageState): Offer[] {
    return offersOfPage(thing, page, this.voice, this.live.session.job.baseUrl);
  }

  /** Gives the case as it now is in its file. */
  async keep(): Promise<Case> {
    if (this.#fault) decline(this.#fault);
    const steps = this.recorder.lines.map(({ text = "", docString, ops }, index) => {
      const intent = docString === undefined ? intentOf(text, ops) : "action";
      const opens = index === 0 && ops.every((op) => "url" in op || "account" in op) && intent === "action";
      return { text: splitKeyword(text).text, docString, intent: opens ? ("context" as const) : intent };
    });
    await this.keepPasswords();
    return saveCase(this.#destination, steps, this.live.session.project.settings);
  }
}
