// What is said of models: reaching one, a coding agent in its place, and what became of its proposals.
const LONGER_CONTEXT =
  "Give the server a longer context (for Ollama, OLLAMA_CONTEXT_LENGTH=16384), or lower --model-screen-tokens.";
const REWORD = "Say what the page should show, in quotes.";

export const MODELS = {
  "model.none": "none is set",
  "model.answers": (model: string, seconds: number) => `${model} answered in ${seconds} s`,
  "model.noProvider": (provider: string) => `There is no provider "${provider}".`,
  "model.noAddress": (model: string) =>
    `${model} needs the address of its server. Set SAYSO_MODEL_BASE_URL, such as http://127.0.0.1:11434/v1.`,
  "model.noKey": (model: string) => `${model} needs a key. Set SAYSO_MODEL_API_KEY or ANTHROPIC_API_KEY.`,
  "model.noRegion": (model: string) => `${model} needs a region. Pass --region, or set AWS_REGION.`,
  "model.noAwsPackage": (name: string) =>
    `Bedrock with a profile or a role needs one more package: npm install ${name}`,
  "model.malformed": (model: string, tries: number, fault: string) =>
    `${model} gave ${tries} replies that could not be used. ${fault}`,
  "model.slow": (model: string, seconds: number) =>
    `${model} gave no answer in ${seconds} s. If it is only slow, raise --model-timeout.`,
  "model.unusable": (model: string, tries: number, fault: string) =>
    `${model} could not be used${tries > 1 ? ` after ${tries} tries` : ""}: ${fault}`,
  "model.longWait": (model: string, fault: string, seconds: number) =>
    `${model} could not be used: ${fault} The next try would be in ${seconds} s, which --model-timeout does not allow.`,
  "model.cutOff": (model: string, tokens: number) =>
    `The reply of ${model} was cut off after ${tokens} tokens. Raise the server's limit, or set one under "modelFields".`,
  "model.filtered": (model: string) =>
    `${model} refused to answer, or its provider's content filter held the reply back.`,
  "model.cutShort": (model: string, tokens: number) =>
    `The server of ${model} read only ${tokens} tokens of a longer request. ${LONGER_CONTEXT}`,
  "model.unmarked": (model: string) =>
    `${model} did not follow the first line of its instructions, so its server may have cut the request short. ${LONGER_CONTEXT}`,

  "model.asks": (question: string) => `The model needs to know: ${question}`,
  "model.cannot": (reason: string) => `The model cannot do this step: ${reason || "It gave no reason."}`,
  "model.notCompleted": (last: string) =>
    `The model did not complete this step. Last: ${last} Write it as smaller steps, each naming its control.`,
  "model.notCalledFor": (reason: string) => `The model judged that the step's condition is not met. ${reason}`.trim(),
  "model.lookActed": (said: string) =>
    `The model followed a link to see what is expected, and the app answered "${said}", so the link may have changed something.`,
  "model.ledAway": (origin: string) =>
    `The model's action led to ${origin}, which neither the test nor its config names. If that is meant, add it under "pages".`,
  "model.preconditionFalse": (cause: string) =>
    `This precondition does not hold, so the case cannot be tested. ${cause}`,
  "model.ruleGone": (words: string) =>
    `This was skipped because the rule said "${words}", which it no longer does. Delete the step's entry from the lock file.`,
  "model.noSoundCheck": (last: string) => `The model found no sound check for this. Last: ${last} ${REWORD}`,
  "model.noJudging": `No check can express this, and --no-judging forbids the model to judge it. ${REWORD}`,
  "model.unsettled": (work: string) => `The page has not settled (${work} has not ended), so it cannot be judged.`,
  "model.score": (ayes: number, noes: number, votes: number) =>
    `${ayes} for and ${noes} against, of ${votes} ${votes === 1 ? "vote" : "votes"}`,
  "model.hungJudgement": (score: string, faults: string) =>
    `The model's judgement decided nothing: ${score}${faults}. ${REWORD}`,
  "model.partOfPage": "This is about the whole page, and the model was shown only a part. Raise --model-screen-tokens.",
  "model.judged": (score: string, reason: string) => `Judged by the model (${score}). ${reason}`.trim(),

  "agent.noCall": "a coding agent answers, so there is nothing to call",
  "agent.notInCloud": "--model agent is for local runs. Name another model, or remove --backend cloud.",
  "agent.begin": (run: string) => `This run asks an agent. To see its requests: sayso requests ${run}`,
  "agent.notJson": 'The answers must be one JSON object, with a reply under the number of each request: {"1": {…}}.',
  "agent.notPending": (ids: string) => `These requests are not waiting, so their answers were left out: ${ids}.`,
  "agent.howToAnswer": (run: string, ids: string) => `Answer with: sayso answer ${run} '{${ids}}'`,
  "agent.noRequest": (run: string) => `There is no request yet. To wait again: sayso answer ${run} '{}'`,
};
