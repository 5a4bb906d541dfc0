// What running a job says: of its time, its pauses, the user's code and the engines.
const KEEP_OPEN = "To keep the page open, raise --pause-after, or answer questions at a terminal.";

export const RUNNING = {
  "run.noVariable": (name: string) =>
    `The variable "${name}" has no value. Give it one with --var ${name}=…, or under "variables" in sayso.config.json.`,
  "run.noUpload": (file: string) =>
    `There is no file "${file}" to upload. Put it beside the test, or give its path from there.`,
  "run.withoutWords": (words: string, sentence: string) =>
    `The words "${words}" are not understood here. Without them, this works on the page: ${sentence}`,
  "run.wouldBind": (sentence: string) => `This wording works on the page: ${sentence}`,
  "run.unreadClause": (clause: string) =>
    `The clause "${clause}" is not understood, and the page has no such label. Quote the name that is meant.`,
  "run.clauseAtFault": (clause: string) => `The clause "${clause}" is not understood.`,
  "run.inFlow": (step: string, cause: string) => `In its flow, at "${step}": ${cause}`,
  "run.heldEarlier": (step: string) =>
    `This held after its own step ("${step}") but not after the last one. To judge each numbered expectation after its own step, set "workbook": { "pairExpectations": true } in sayso.config.json.`,
  "run.notYet": "This run has no result for it yet.",
  "run.markedSkipped": "It is marked as skipped.",
  "run.timedOut": (seconds: number) =>
    `The job ran out of its ${seconds} s. Allow more with @timeout: or --default-job-timeout.`,
  "run.slowCleanUp": (seconds: number) => `Cleaning up took over ${seconds} s. Raise --grace.`,
  "run.jobEnded": "The job has ended.",
  "run.pageClosed": "The page has been closed.",
  "run.noDevice": (device: string, lack: string) => `This machine cannot run @device:${device}. ${lack}`,
  "run.noDeviceAt": (source: string, device: string, lack: string) =>
    `${source}: this machine cannot run @device:${device}. ${lack}`,
  "run.midsceneNeedsModel": "Midscene needs a model with vision, such as --model bedrock/qwen.qwen3-vl-235b-a22b.",

  "app.fieldLost": (version: string) =>
    `The field was not found again once it had been tapped. From uitest ${version}, typing does not need that.`,

  "stop.cancelled": "The run was cancelled.",
  "stop.interrupted": "Cancelled, as the run was interrupted.",
  "stop.failFast": "Cancelled by --fail-fast, as another case did not pass.",
  "stop.broken": "Cancelled, as the run was stopped.",
  "stop.worker": "The worker is stopping.",
  "stop.left": "The run was left.",
  "stop.unanswered": (run: string) => `The run needs an answer. To go on: sayso resume ${run}`,

  "lost.attempt": "The attempt was lost.",
  "lost.first": "The process that ran it ended, or hung, before it had a result.",
  "lost.again": "The process that ran it ended, or hung, for the second time, so it was not started once more.",
  "lost.scope":
    "The process that ran its scope ended, or hung, and the page was lost. With --retry the scope starts over.",

  "ask.oneTimeCode": "What is the one-time code?",
  "ask.variable": (name: string) => `What is the value of {{${name}}}?`,

  "pause.forAnswer": (question: string) => `It needs an answer. ${question}`,
  "pause.until": (time: string) => `It is paused until ${time}.`,
  "pause.tooLong": "The wait is longer than a year.",
  "pause.notReopened": "Its page could not be opened again after the pause.",
  "pause.undone": `After the pause the page was loaded again, and that alone makes this true. ${KEEP_OPEN}`,
  "pause.restarted":
    "After the pause the app was started afresh, which alone may make this true. Go back to the screen after the wait, or raise --pause-after.",
  "pause.lost": (what: string) =>
    `After the pause the page was loaded again, which lost ${what}. Go back to it after the wait. ${KEEP_OPEN}`,
  "pause.aDialog": "a dialog",
  "pause.aTable": "a table",
  "pause.words": (words: string) => `"${words}"`,
  "pause.displaced": (address: string) =>
    `After the pause the app did not bring back its page, but showed another at ${address}, so an absence proves nothing. Log in again after the wait, or check first for something that this page shows.`,
  "pause.timer": `The page had a timer running, which the pause stopped. Reload the page after the wait, if that will do. ${KEEP_OPEN}`,
  "pause.altered": `After the pause the page was loaded again, which alone changed it, and this step could not be tried beforehand. Reload the page after the wait, if that will do. ${KEEP_OPEN}`,
  "pause.setUp": (call: string) =>
    `A custom step or hook has called ${call}(), which a pause would undo. Call it after the wait. ${KEEP_OPEN}`,
  "pause.memory": (name: string) =>
    `The steps were loaded afresh after the pause, so their variable "${name}" has lost what it held. Keep it with remember().`,
  "pause.notPutBack": (field: string) =>
    `After the pause the page was loaded again, and what the ${field} held could not be put back. ${KEEP_OPEN}`,

  "code.at": (place: string, cause: string) => `${place}: ${cause}`,
  "code.atStep": (step: string, cause: string) => `At "${step}": ${cause}`,
  "code.beforeHook": (place: string) => `The before hook ${place}`,
  "code.afterHook": (place: string) => `The after hook ${place}`,
  "code.pending": (place: string) => `${place} is pending.`,
  "code.noLongerMatches": (place: string) => `With its variables filled in, it no longer matches ${place}.`,
  "code.noPage": 'This job runs in a desktop or phone app, which has no page. Use sayso.step("…").',

  "assist.frozen":
    "The lock file has no entry for this step. The lock file is frozen, so no model may act. Run this with a model and --lock update, and commit the lock file.",
  "assist.mayBeRenamed":
    "The lock file names it and the step does not, so it may only have been renamed. To find it again, run with a model and --lock update.",
  "assist.strangeOrigin": (origin: string) =>
    `The model's action would have led to ${origin}, which neither the test nor its config names. If that is meant, add it under "pages".`,
  "assist.beyondWindow": (engine: string) =>
    `${engine} judges a picture of the window, and the page goes on beyond it. Use a custom step, or run this case with @engine:builtin.`,
  "assist.outOfWindow": (words: string) =>
    `"${words}" is on the page, but not in the window that was judged. Scroll to it first.`,
  "assist.dialogOpen": (engine: string, text: string) =>
    `The browser's dialog "${text}" is open, and ${engine} cannot see it. Run this case with @engine:builtin.`,
  "assist.dialogRaised": (engine: string) =>
    `One of the browser's dialogs opened, and ${engine} cannot go on past it. Run this case with @engine:builtin.`,
  "assist.novaWindow": (width: number, height: number) =>
    `Nova Act needs a window within 20% of 1600×813, and this one is ${width}×${height}. Change browser.viewport, or use another engine.`,
  "assist.notClosed": (engine: string, cause: string) => `warning: ${engine} was not closed in good order: ${cause}`,
};
