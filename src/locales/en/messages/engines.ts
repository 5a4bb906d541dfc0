// The engines, and how a step ends that one of others' did not finish.
import { counted } from "../../../util/text.ts";

export const ENGINES = {
  "engine.aboutBuiltin": "English and Chinese steps, and others by a model if one is named",
  "engine.aboutMidscene": "Midscene's agent, by a model with vision",
  "engine.aboutNovaAct": "Amazon Nova Act, with AWS credentials",
  "engine.named": (name: string) => `The engine ${name}`,
  "engine.overBudget": (count: number) =>
    `The run has made the ${counted(count, "model call")} that --max-model-calls allows.`,
  "engine.holdsSecret":
    'This step holds a secret, which would go into the engine\'s prompt and report. Give it a step of its own that Sayso can do: I enter "{{password}}" in "Password".',
  "engine.noPicture": "The page gives no picture, as when one of the browser's dialogs is open.",
  "engine.onlyJudges": (name: string) => `${name} can only judge an expectation, which --no-judging forbids.`,
  "engine.unsettled": (what: string) =>
    `The page has not settled (${what} has not ended), so a picture of it proves nothing.`,
  "engine.judgedFalse": (name: string) => `${name} judged this false.`,
  "engine.unsure": (name: string) => `${name} was unsure, or contradicted itself.`,
  "engine.noFamily": (model: string) =>
    `Midscene must know what kind of model ${model} is. Set MIDSCENE_MODEL_FAMILY, such as qwen3-vl.`,
  "engine.noAws": (cause: string) => `Nova Act needs an AWS region and credentials (--region, --profile): ${cause}`,
  "engine.sideways": "Sayso cannot scroll sideways for Nova Act.",
  "engine.late": "it gave no answer in time. If it is only slow, raise --model-timeout.",
  "engine.novaUnusable": (cause: string) => `Nova Act could not be used: ${cause}`,
  "engine.didNothing": (engine: string, deeds: string) =>
    `${engine} said that it had done this, and did nothing${deeds && ` but ${deeds}`}.`,
  "engine.strayed": (engine: string, url: string) =>
    `${engine} would have gone to ${url}, which neither the test nor its config names.`,
  "engine.unfinished": (engine: string, cause: string) => `${engine} did not finish: ${cause}`,
  "engine.lastFailed": (engine: string, action: string) =>
    `${engine} said that it had done this, but its last action (${action}) failed.`,
  "engine.askedTooMuch": (asked: string) => `Nova Act asked for something that Sayso cannot do: ${asked}`,
  "engine.gaveUp": (words: string) => `Nova Act gave up: ${words}`,
  "engine.tooManySteps": (most: number) =>
    `Nova Act had not finished after ${most} steps. Split the step into smaller ones.`,
  "engine.triedToAct": "Nova Act tried to act.",
  "engine.hover": "hover",
  "engine.scroll": "scroll",
};
