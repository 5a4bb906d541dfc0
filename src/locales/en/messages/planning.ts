// Why tests cannot be planned, and what may not go as their author meant.
import { counted } from "../../../util/text.ts";

export const PLANNING = {
  "plan.strayError": (cause: string) =>
    `An error was thrown outside any step. Does a custom step lack an await? ${cause}`,
  "plan.noCopy": (name: string, cause: string) =>
    `No copy of ${name} can be kept (${cause}). Name another folder with --state-dir.`,
  "plan.noWorkbookResults": (runId: string) => `The run ${runId} has no results for a workbook.`,
  "plan.appOnWeb": (app: string) => `@app:${app} conflicts with @device:web. Remove one.`,
  "plan.noDevice": (device: string, list: string) => `there is no device "${device}". Use web, ${list}.`,
  "plan.severalApps": (wanted: string, known: string) => `the config has more than one ${wanted}. Say which: ${known}.`,
  "plan.noApp": (wanted: string, known: string) =>
    `the config has no ${wanted}. Add it under "apps" in sayso.config.json, which has: ${known}.`,
  "plan.noEngine": (place: string, name: string, list: string) =>
    `${place}: there is no engine "${name}". Use ${list}.`,
  "plan.emptyTag": (place: string, prefix: string) => `${place}: ${prefix} needs a value straight after the colon.`,
  "plan.rivalTags": (place: string, tag: string, otherTag: string, otherPlace: string) =>
    `${place}: ${tag} conflicts with ${otherTag} at ${otherPlace}. One job can have only one; remove the other.`,
  "plan.badTimeout": (place: string, text: string) =>
    `${place}: @timeout:${text} is not a usable time. Write seconds, or 500ms, 90s, 5m or 1h.`,
  "plan.browserOnly": (place: string, engine: string, defaultEngine: string) =>
    `${place}: ${engine} drives only a browser. Add @engine:${defaultEngine} for this app.`,
  "plan.unselected": (place: string, id: string) =>
    `${place} must run after ${id}, which is not selected. Select both.`,
  "plan.deadlock": (list: string) => `These wait for each other, so none can start: ${list}.`,
  "plan.badTags": (cause: string) => `--tags: ${cause} Write it like "@smoke and not @slow".`,
  "plan.noCases": "Nothing to run: these files hold no case.",
  "plan.allSkipped": "Nothing to run: every selected case is marked as skipped.",
  "plan.noneSelected": (list: string, cases: number) =>
    `Nothing to run: ${list} selects none of the ${counted(cases, "case")}.`,
  "plan.noSteps": "It has no steps, so it cannot pass. Write some, or mark it as skipped.",
  "plan.noExpectation": "It has nothing to check. Write an expected result.",
  "plan.checksNothing": "This scenario checks nothing: it passes if its actions can be done. Add a step that checks.",
  "plan.unusedRule": '"rule" guides a model, and none is configured, so it has no effect.',
  "plan.restoreLock":
    "Restore it from version control, or delete it and record it again with a model or in the studio.",
  "plan.damagedLock": (cause: string, remedy: string) => `${cause}\nThe lock file is damaged. ${remedy}`,
  "plan.severalDefinitions": (place: string, count: string, candidates: string) =>
    `${place}: this step matches ${count} definitions. Reword all but one:${candidates}`,
  "plan.flowCycle": (place: string, list: string) => `${place}: a flow calls itself: ${list}. Reword this step.`,
  "plan.longFlow": (place: string, most: string) =>
    `${place}: this flow comes to over ${most} steps with those it calls. Split it.`,
  "plan.flowArgument": (place: string) => `The flow at ${place} cannot take a table or doc string. Use parameters.`,
  "plan.waitAlone": (time: string) => `Give the wait ("${time}") a step of its own.`,
  "plan.accountsAre": (names: string) => ` (there are: ${names})`,
  "plan.noAccount": (name: string, known: string, file: string) =>
    `No account is named "${name}"${known}. Add it to ${file}: "accounts": { "${name}": { "username": "…", "password": "{{password}}" } }.`,
  "plan.hasNoCheck": "has no check",
  "plan.onlyExpects": "acts, and the step only expects",
  "plan.doesNotCheck": (text: string) => `does not check "${text}"`,
  "plan.unfitEntry": (id: string, file: string, fault: string) =>
    `Its entry ${id} in ${file} ${fault}. Restore the entry from version control, or delete it and record it again with a model.`,
  "plan.app": (name: string, device: string) => `app${name && ` "${name}"`}${device && ` for ${device}`}`,
};
