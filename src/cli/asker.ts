import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { StoredRun } from "../backend/backend.ts";
import type { Reporter } from "../core/run/event.ts";
import { isOpen, type OpenQuestion } from "../core/run/status.ts";
import { say } from "../report/say.ts";
import { describeQuestion } from "../report/status.ts";
import { CLEAR_LINE, printer, type Stream, styled } from "../report/terminal.ts";
import { interruptSelf } from "../util/interrupt.ts";

/** Puts a run's questions to the person at a terminal, one at a time, and gives the answers to the run. */
export class Asker {
  /** False once the person has closed the input. */
  isThere = true;
  /** The terminal, for all else: what is written during a question is shown after it. */
  readonly stream: Stream;
  readonly #input: NodeJS.ReadStream;
  readonly #terminal: Stream;
  readonly #done = new Set<string>();
  #held: string[] | undefined;
  #asking: { id: string; withdraw: AbortController } | undefined;

  constructor(input: NodeJS.ReadStream, terminal: Stream) {
    [this.#input, this.#terminal] = [input, terminal];
    const write = (text: string | Uint8Array) => Boolean(this.#held?.push(String(text)) ?? terminal.write(text));
    this.stream = { write, isTTY: terminal.isTTY, hasColors: terminal.hasColors };
  }

  reporterFor(stored: StoredRun): Reporter {
    const askNext = async () => {
      const { run } = await stored.look();
      const open = isOpen(run) ? run.questions.filter(({ id }) => !this.#done.has(id)) : [];
      if (this.#asking && !open.some(({ id }) => id === this.#asking?.id)) this.#asking.withdraw.abort();
      if (this.#asking || !open[0] || !this.isThere) return;
      const answer = await this.#ask(open[0]);
      this.#done.add(open[0].id);
      // If the answer cannot be given, the run is left as one that needs it.
      if (answer !== undefined) await stored.answer(open[0].id, answer).catch(() => this.close());
      await askNext();
    };
    // It yields first, so that the lines for earlier events are printed. A fault of the store is for the driver to report.
    return ({ type }) => {
      if (type === "question-asked" || (this.#asking && type !== "step-ended"))
        void setImmediate()
          .then(askNext)
          .catch(() => {});
    };
  }

  close(): void {
    this.isThere = false;
    this.#asking?.withdraw.abort();
    this.#showHeld();
  }

  async #ask(question: OpenQuestion): Promise<string | undefined> {
    const [terminal, withdraw] = [this.#terminal, new AbortController()];
    [this.#asking, this.#held] = [{ id: question.id, withdraw }, []];
    const output = new Writable({
      write(text, _encoding, done) {
        if (!question.secret) terminal.write(text);
        done();
      },
    });
    const lines = createInterface({ input: this.#input, output, terminal: true, historySize: 0 });
    // In raw mode, Ctrl-C is only a key.
    lines.on("SIGINT", interruptSelf);
    const leave = () => this.close();
    lines.on("close", leave);
    terminal.write(CLEAR_LINE);
    const hint = say("cli.answerHint", question.secret ? say("cli.hiddenAnswer") : "");
    printer(terminal)(styled("bold", describeQuestion(question)), "\n", styled("dim", hint));
    if (question.secret) terminal.write("> ");
    const answer = await lines.question("> ", { signal: withdraw.signal }).catch(() => undefined);
    if (answer === undefined && !withdraw.signal.aborted) this.isThere = false;
    lines.off("close", leave).close();
    if (question.secret) terminal.write("\n");
    this.#asking = undefined;
    this.#showHeld();
    return answer;
  }

  #showHeld(): void {
    for (const text of this.#held ?? []) this.#terminal.write(text);
    this.#held = undefined;
  }
}
