import { PlaywrightAgent } from "@midscene/web/playwright/agent";
import type { Outcome } from "../../core/run/outcome.ts";
import { message } from "../../locales/messages.ts";
import { unverifiable } from "../../locales/results.ts";
import { excerpt } from "../../screen/text/words.ts";
import type { WebSurface } from "../../surface/web/web-surface.ts";
import { TemporaryFolder } from "../../util/temporary.ts";
import { mapStrings, messageOf } from "../../util/text.ts";
import { type Agent, type AgentMove, pictureOf } from "../agent.ts";
import type { Prompt } from "../agent-prompt.ts";
import type { Stage, Task } from "../engine.ts";
import type { ModelClient } from "../model/client/client.ts";
import { isNamedOrigin } from "../task.ts";
import { completeChat } from "./as-openai.ts";

const MOST_PLANS = 20;
/** Actions of Midscene's that send the page no input. */
const IDLE = ["Sleep", "Finished", "Print_Assert_Result"];
const MOVES: Record<string, AgentMove> = { Hover: "hover", Scroll: "scroll" };

// Midscene would leave its logs in the project.
process.env.MIDSCENE_RUN_DIR = new TemporaryFolder().path;

/** What has come of the step at hand. */
interface StepInProgress {
  stage: Stage;
  origins: string[];
  moves: AgentMove[];
  /** An address that it was kept from. */
  forbidden?: string;
  fault?: unknown;
  prompt?: Prompt;
}

/** Midscene's agent. It drives the page itself, and sees it only through pictures with the secrets painted over. */
export class Midscene implements Agent {
  readonly name = "Midscene";
  readonly lacksReceipts = true;
  readonly #surface: WebSurface;
  readonly #agent: PlaywrightAgent;
  #current?: StepInProgress;

  constructor(surface: WebSurface, client: ModelClient, model: { name: string; family: string }) {
    this.#surface = surface;
    const create = (request: Parameters<typeof completeChat>[0]) =>
      this.#keepingFaults(async (stage) => {
        const { conceal = String, reveal = String } = this.#current?.prompt ?? {};
        // A withheld word may also be one of Midscene's own, such as "user".
        const messages = request.messages.map((each) =>
          each.role === "system"
            ? each
            : { ...each, content: mapStrings(each.content, conceal, (key) => key === "type") },
        );
        return mapStrings(await completeChat({ ...request, messages }, client, stage), reveal);
      });
    this.#agent = new PlaywrightAgent(surface.page, {
      modelConfig: {
        MIDSCENE_MODEL_NAME: model.name,
        MIDSCENE_MODEL_FAMILY: model.family,
        // Nothing is sent there: Sayso's own client stands in for OpenAI's, and does the waiting and retrying.
        MIDSCENE_MODEL_BASE_URL: "http://unused.invalid",
        MIDSCENE_MODEL_API_KEY: "unused",
        MIDSCENE_MODEL_RETRY_COUNT: 0,
        MIDSCENE_MODEL_TIMEOUT: 0,
      },
      createOpenAIClient: async () => ({ chat: { completions: { create } } }),
      generateReport: false,
      autoPrintReportMsg: false,
      forceSameTabNavigation: false,
      replanningCycleLimit: MOST_PLANS,
    });
    Object.assign(this.#agent.interface, {
      beforeInvokeAction: async (name: string) => {
        if (!IDLE.includes(name)) await this.#keepingFaults(() => surface.beginAction());
      },
      // This takes the place of its own wait for the network, as each picture is of a settled page.
      afterInvokeAction: async (name: string) => {
        if (!IDLE.includes(name)) this.#current?.moves.push(MOVES[name] ?? "input");
      },
      navigate: (url: string) => this.#navigate(url),
      screenshotBase64: () => this.#keepingFaults((stage) => this.#picture(stage)),
      url: () => this.#keepingFaults(async (stage) => stage.redact(surface.page.url())),
    });
  }

  /** A `file:` or `data:` address makes no request that could be blocked, and the model could write its own page. */
  async #navigate(url: string): Promise<void> {
    const current = this.#current;
    if (!current) throw new Error("The step has ended.");
    const reachable = this.#surface.reachable(url);
    if (isNamedOrigin(reachable, current.origins)) await this.#surface.page.goto(reachable);
    else current.forbidden ??= url;
  }

  async #picture(stage: Stage): Promise<string> {
    await stage.look();
    // The last action may have opened a tab.
    this.#agent.interface.underlyingPage = this.#surface.page;
    return pictureOf(stage);
  }

  /** Midscene reports every fault alike, so those of the machinery are kept aside to end the step as an error. */
  async #keepingFaults<Value>(work: (stage: Stage) => Promise<Value>): Promise<Value> {
    const current = this.#current;
    if (!current) throw new Error("The step has ended.");
    try {
      current.stage.signal.throwIfAborted();
      return await work(current.stage);
    } catch (error) {
      current.fault ??= error;
      throw error;
    }
  }

  async #during<Value>(stage: Stage, origins: string[], work: () => Promise<Value>, prompt?: Prompt) {
    const current: StepInProgress = { stage, origins, moves: [], prompt };
    this.#current = current;
    const ending = work().then(
      (value) => ({ value, refusal: undefined }),
      (error: unknown) => ({ value: undefined, refusal: excerpt(messageOf(error), 400) }),
    );
    const ended = await this.#surface.unlessBlocked(ending).finally(() => {
      this.#current = undefined;
    });
    if (current.fault) throw current.fault;
    return { ...current, value: ended?.value, refusal: ended?.refusal, isHeld: !ended };
  }

  async act(prompt: Prompt, task: Task, stage: Stage): Promise<AgentMove[] | Outcome> {
    const origins = task.origins.map((origin) => this.#surface.reachable(origin));
    const work = () => this.#agent.aiAct(prompt.text, { abortSignal: stage.signal });
    const { refusal, forbidden, moves, isHeld } = await this.#during(stage, origins, work, prompt);
    if (isHeld) return unverifiable(message("assist.dialogRaised", this.name));
    if (forbidden) return unverifiable(message("engine.strayed", "Midscene", excerpt(forbidden, 200)));
    if (refusal) return unverifiable(message("engine.unfinished", "Midscene", refusal));
    // It goes on after an action that failed, or whose target it did not find, and may still say that it is done.
    const last = this.#agent.dump.executions
      .at(-1)
      ?.tasks.findLast(({ type, subType = "" }) => type === "Action Space" && !IDLE.includes(subType));
    if (!last || last.status === "finished") return moves;
    return unverifiable(message("engine.lastFailed", "Midscene", last.subType ?? ""));
  }

  /** Not `aiAssert`, which calls a reply that it cannot read a failed assertion. */
  async ask(question: string, stage: Stage): Promise<boolean | undefined> {
    const { value } = await this.#during(stage, [], () => this.#agent.aiBoolean(question));
    return typeof value === "boolean" ? value : undefined;
  }

  async finish(_hasPassed: boolean, redact: Stage["redact"]): Promise<string | undefined> {
    // A value may have become known as a secret only after it was noted. The report's own script must stay as it is.
    const dumpOf = this.#agent.dumpDataString.bind(this.#agent);
    this.#agent.dumpDataString = (options) => JSON.stringify(mapStrings(JSON.parse(dumpOf(options)), redact));
    const hasWorked = this.#agent.dump.executions.length > 0;
    const report = hasWorked ? this.#agent.reportHTMLString({ inlineScreenshots: true }) : undefined;
    await this.#agent.destroy();
    return report;
  }
}
