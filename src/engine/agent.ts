// What the engines of other makers share. They work from pictures, and give opinions where ours gives Ops.

import type { Message } from "../core/message.ts";
import type { Outcome } from "../core/run/outcome.ts";
import type { Notice } from "../core/screen.ts";
import { breakdown } from "../locales/input-errors.ts";
import { because, commas, message } from "../locales/messages.ts";
import { unverifiable } from "../locales/results.ts";
import { textOf, type View } from "../screen/things.ts";
import { nativeDialogIn } from "../surface/session.ts";
import { type Prompt, promptOf, withholdingPasswords } from "./agent-prompt.ts";
import { doubtBeyondWindow } from "./beyond-window.ts";
import type { Ending, Engine, Stage, Task } from "./engine.ts";
import { GLANCES } from "./glances.ts";

const MOST_MESSAGES = 20;

interface JudgingSettings {
  assertionVotes: number;
  judging: boolean;
}

/** Something that an agent did to the page. `input` is anything that may change the app: a click, a key, a new address. */
export type AgentMove = "hover" | "scroll" | "input";

/** Another maker's agent, on the page of one case. */
export interface Agent {
  readonly name: string;
  /** Gives what it did, or how it ended if it did not finish. */
  act(prompt: Prompt, task: Task, stage: Stage): Promise<AgentMove[] | Outcome>;
  /** Answers a question about the page with yes or no, or not at all. It changes nothing. */
  ask(question: string, stage: Stage): Promise<boolean | undefined>;
  /** Why it cannot work on the page as it is. */
  unfit?(): Message | undefined;
  /** Its inputs do not go through the surface. */
  readonly lacksReceipts?: boolean;
  /** Ends its work. Gives its own report, as HTML, if it has one. */
  finish(hasPassed: boolean, redact: Stage["redact"]): Promise<string | undefined>;
}

/** The window, with secrets painted over, as a `data:` URL. */
export async function pictureOf(stage: Stage): Promise<string> {
  const image = await stage.screenshot();
  if (!image) throw breakdown("engine.noPicture");
  return `data:image/jpeg;base64,${image.toString("base64")}`;
}

/** Each vote asks both ways, so that a model which agrees with anything decides nothing. */
async function vote(agent: Agent, statement: string, stage: Stage): Promise<boolean | undefined> {
  const isTrue = await agent.ask(`Is this statement TRUE of the page as it is now? ${statement}`, stage);
  const isFalse = await agent.ask(`Is this statement FALSE of the page as it is now? ${statement}`, stage);
  return isTrue === undefined || isFalse === undefined || isTrue === isFalse ? undefined : isTrue;
}

/** A toast may have gone before the picture is taken. */
function withMessages(statement: string, messages: Notice[], stage: Stage): string {
  const texts = messages.filter(({ progress }) => !progress).map(({ text }) => stage.redact(text));
  if (texts.length === 0) return statement;
  const list = JSON.stringify(texts.slice(-MOST_MESSAGES));
  return `${statement}\nThe page has shown these messages since the last action. Count them as being on it: ${list}`;
}

async function judge(
  agent: Agent,
  statement: string,
  view: View,
  settings: JudgingSettings,
  stage: Stage,
): Promise<Ending> {
  if (!settings.judging) return unverifiable(message("engine.onlyJudges", agent.name));
  const { pending, messages } = view;
  if (pending) return unverifiable(message("engine.unsettled", pending));
  const votes: (boolean | undefined)[] = [];
  const claim = withMessages(statement, messages, stage);
  while (votes.length < settings.assertionVotes) votes.push(await vote(agent, claim, stage));
  const votesFor = votes.filter((each) => each === true).length;
  const votesAgainst = votes.filter((each) => each === false).length;
  const seen = `${votesFor} of ${votes.length} votes for, ${votesAgainst} against`;
  if (votesFor * 2 > votes.length) return { status: "passed", judged: true, seen };
  if (votesAgainst * 2 > votes.length)
    return { status: "failed", judged: true, seen, ...because(message("engine.judgedFalse", agent.name)) };
  return { status: "unverifiable", judged: true, seen, ...because(message("engine.unsure", agent.name)) };
}

function obstacleFor(agent: Agent, view: View): Message | undefined {
  const dialog = nativeDialogIn(view);
  return dialog ? message("assist.dialogOpen", agent.name, textOf(dialog.children[0] ?? dialog)) : agent.unfit?.();
}

export function engineOf(agent: Agent, settings: JudgingSettings): Engine {
  return {
    async act(task, stage) {
      const prompt = promptOf(task, stage);
      if (typeof prompt !== "string") return prompt;
      const { view } = await stage.look();
      const obstacle = obstacleFor(agent, view);
      if (obstacle) return unverifiable(obstacle);
      const moves = await agent.act(withholdingPasswords(prompt, view), task, stage);
      const noReceipts = agent.lacksReceipts;
      if (!Array.isArray(moves)) return { ...moves, noReceipts };
      const counts = (move: AgentMove) => move === "input" || GLANCES[move]?.test(task.statement.text);
      if (moves.some(counts)) return { status: "passed", noReceipts };
      return unverifiable(
        message(
          "engine.didNothing",
          agent.name,
          commas([...new Set(moves)].map((move) => message(move === "hover" ? "engine.hover" : "engine.scroll"))),
        ),
      );
    },
    async check(task, stage) {
      const statement = promptOf({ ...task, rule: undefined }, stage);
      if (typeof statement !== "string") return statement;
      const { view } = await stage.look();
      const obstacle = obstacleFor(agent, view);
      if (obstacle) return unverifiable(obstacle);
      const ending = await judge(agent, statement, view, settings, stage);
      if (ending.status === "unverifiable") return ending;
      const doubt = doubtBeyondWindow(agent.name, task.statement, ending.status === "passed", view);
      return doubt ? { ...ending, ...unverifiable(doubt) } : ending;
    },
  };
}
