import type { CallResult, NovaActClient } from "@aws-sdk/client-nova-act";
import type { Message } from "../../core/message.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import { breakdown, whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { unverifiable } from "../../locales/results.ts";
import { excerpt } from "../../screen/text/words.ts";
import type { WebSurface } from "../../surface/web/web-surface.ts";
import { mapStrings } from "../../util/text.ts";
import { type Agent, type AgentMove, pictureOf } from "../agent.ts";
import type { Prompt } from "../agent-prompt.ts";
import type { Budget } from "../budget.ts";
import type { Stage, Task } from "../engine.ts";
import { callSchema, type NovaCall } from "./calls.ts";
import { performCall } from "./perform.ts";
import { type OpenAct, Workflow } from "./service.ts";

const MOST_STEPS = 30;
const AS_BOOLEAN = ', format output with jsonschema: {"type": "boolean"}';
const MOVES: Partial<Record<NovaCall["name"], AgentMove>> = { agentHover: "hover", agentScroll: "scroll" };

/** What an act returned, or why it was broken off. */
type ActResult = { returned: string } | Outcome;
/** Does one call. An Outcome that has not passed ends the act. */
type CallPerformer = (call: NovaCall) => Promise<Outcome | undefined>;

const resultOf = (callId: string | undefined, value: unknown): CallResult => ({
  callId,
  content: [{ text: JSON.stringify(value) }],
});

/** AWS's SDK refuses any other window, as the model aims badly in it. */
const isNear = (size: number, best: number) => size >= best * 0.8 && size <= best * 1.2;

function measurePage() {
  const { scrollHeight, scrollLeft, scrollTop, scrollWidth } = document.documentElement;
  const browserDimensions = {
    scrollHeight,
    scrollLeft,
    scrollTop,
    scrollWidth,
    windowHeight: innerHeight,
    windowWidth: innerWidth,
  };
  return { browserDimensions, userAgent: navigator.userAgent };
}

/** Amazon Nova Act. It says what to do, and the surface does it. */
export class NovaAct implements Agent {
  readonly name = "Nova Act";
  readonly #surface: WebSurface;
  readonly #workflow: Workflow;
  readonly #budget: Budget;
  readonly #timeoutMs: number;

  constructor(surface: WebSurface, client: NovaActClient, budget: Budget, timeoutSeconds: number) {
    this.#surface = surface;
    this.#workflow = new Workflow(client);
    this.#budget = budget;
    this.#timeoutMs = Math.ceil(timeoutSeconds * 1000);
  }

  async #observe(stage: Stage) {
    const { url } = (await stage.look()).view;
    const screenshotBase64 = await pictureOf(stage);
    return {
      activeURL: stage.redact(url),
      ...(await this.#surface.whenFree(this.#surface.page.evaluate(measurePage))),
      idToBboxMap: {},
      screenshotBase64,
      simplifiedDOM: "",
      timestamp_ms: Date.now(),
    };
  }

  unfit(): Message | undefined {
    const { width = 0, height = 0 } = this.#surface.page.viewportSize() ?? {};
    return isNear(width, 1600) && isNear(height, 813) ? undefined : message("assist.novaWindow", width, height);
  }

  async #advance(act: OpenAct, perform: CallPerformer, stage: Stage): Promise<ActResult> {
    let results = [resultOf("initiateAct", {}), resultOf("takeObservation", await this.#observe(stage))];
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      this.#budget.spendCall(stage);
      const calls = await act.step(results).catch((error: unknown) => this.#unusable(error, stage));
      results = [];
      for (const { callId, ...asked } of calls) {
        const { data: call } = callSchema.safeParse(asked);
        if (!call) return unverifiable(message("engine.askedTooMuch", excerpt(JSON.stringify(asked), 200)));
        if (call.name === "return") return { returned: String(call.input[0] ?? "") };
        if (call.name === "throw" || call.name === "throwAgentError")
          return unverifiable(message("engine.gaveUp", excerpt(String(call.input[0]), 400)));
        const outcome = await perform(call);
        if (outcome && outcome.status !== "passed") return outcome;
        results.push(resultOf(callId, call.name === "takeObservation" ? await this.#observe(stage) : null));
      }
    }
    return unverifiable(message("engine.tooManySteps", MOST_STEPS));
  }

  #unusable(error: unknown, stage: Stage): never {
    stage.signal.throwIfAborted();
    const isLate = error instanceof Error && ["AbortError", "TimeoutError"].includes(error.name);
    const cause = isLate ? message("engine.late") : whyOf(error);
    throw breakdown("engine.novaUnusable", cause);
  }

  async #run(task: string, perform: CallPerformer, stage: Stage): Promise<ActResult> {
    const signalOfCall = () => AbortSignal.any([stage.signal, AbortSignal.timeout(this.#timeoutMs)]);
    const act = await this.#workflow.begin(task, signalOfCall).catch((error: unknown) => this.#unusable(error, stage));
    const ending = await this.#advance(act, perform, stage);
    await act.end("returned" in ending);
    return ending;
  }

  async act({ text, reveal }: Prompt, task: Task, stage: Stage): Promise<AgentMove[] | Outcome> {
    const moves: AgentMove[] = [];
    const perform: CallPerformer = async (call) => {
      const outcome = await performCall(mapStrings(call, reveal), task.origins, this.#surface, stage);
      if (outcome) moves.push(MOVES[call.name] ?? "input");
      return outcome;
    };
    const ending = await this.#run(text, perform, stage);
    return "returned" in ending ? moves : ending;
  }

  /** It may scroll to look, but an expectation that it would act to make true gets no answer. */
  async ask(question: string, stage: Stage): Promise<boolean | undefined> {
    const perform: CallPerformer = async (call) =>
      /^(agent(Click|Type|Hover)|goToUrl)$/.test(call.name)
        ? unverifiable(message("engine.triedToAct"))
        : performCall(call, [], this.#surface, stage);
    const ending = await this.#run(question + AS_BOOLEAN, perform, stage);
    const answer = "returned" in ending ? ending.returned.trim().toLowerCase() : "";
    return answer === "true" || answer === "false" ? answer === "true" : undefined;
  }

  async finish(hasPassed: boolean): Promise<undefined> {
    await this.#workflow.end(hasPassed);
  }
}
