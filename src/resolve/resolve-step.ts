import { describeSource, hasArgument, MOST_STEPS, type Step } from "../core/test/case.ts";
import { opsOf, type PlannedStep, type Resolution } from "../core/test/job.ts";
import { suggestWording } from "../language/not-understood.ts";
import { parseWithOneTimeCode } from "../language/one-time-code.ts";
import { readIfLabelled } from "../language/parse.ts";
import { inputError } from "../locales/input-errors.ts";
import { because, message } from "../locales/messages.ts";
import type { Flow } from "../project/flows.ts";
import type { Project } from "../project/project.ts";
import { fillVariables, type Variables } from "../project/variables.ts";
import { expandNames, explainUnknownAccount, usesNames } from "./names.ts";
import { staysWithGrammar } from "./stays-with-grammar.ts";
import { resolveWait } from "./waits.ts";

interface ResolveContext {
  project: Project;
  variables: Variables;
  /** The job names another maker's engine. */
  isForOutsideAgent?: boolean;
  /** The flows that the step is inside, outermost first. */
  callers: Flow[];
  /** How many steps the flows have given so far. A few that each call the next several times give millions. */
  expanded: { steps: number };
}

type Resolver = (step: Step, context: ResolveContext) => Resolution | undefined;

/** The sentence as written and, if it is wholly in quotes, without them. */
function wordingsOf(text: string): string[] {
  const inner = /^(?:"([^"]+)"|“([^”]+)”)$/.exec(text)?.slice(1).find(Boolean);
  return inner ? [text, inner] : [text];
}

export function matchDefinition<Match>(definition: { match(text: string): Match | undefined }, text: string) {
  return wordingsOf(text)
    .map((wording) => definition.match(wording))
    .find((match) => match !== undefined);
}

function findOnly<Found extends { place: string; pattern: string | RegExp; match(text: string): unknown }>(
  definitions: Found[],
  step: Step,
): Found | undefined {
  const found = definitions.filter((definition) => matchDefinition(definition, step.text));
  if (found.length < 2) return found[0];
  const candidates = found.map(({ pattern, place }) => `\n  ${pattern}  (${place})`).join("");
  throw inputError("plan.severalDefinitions", describeSource(step.source), found.length, candidates);
}

const byCustomStep: Resolver = (step, { project, variables }) => {
  if (project.steps.length === 0) return undefined;
  // Variables are filled in first, so that {int} matches {{count}}.
  const { filled, missing } = fillVariables(step.text, variables);
  // A value that is remembered or asked for comes later, and may be a number.
  const asNumbers = { ...variables, ...Object.fromEntries(missing.map((name) => [name, "1"])) };
  const found =
    findOnly(project.steps, { ...step, text: filled }) ??
    (missing[0] ? findOnly(project.steps, { ...step, text: fillVariables(step.text, asNumbers).filled }) : undefined);
  return found && { via: "custom", definition: found.place };
};

const byFlow: Resolver = (step, context) => {
  const flow = findOnly(context.project.flows, step);
  if (!flow) return undefined;
  const callers = [...context.callers, flow];
  if (context.callers.includes(flow)) {
    const cycle = callers.slice(callers.indexOf(flow)).map(({ pattern }) => `"${pattern}"`);
    throw inputError("plan.flowCycle", describeSource(step.source), cycle.join(" → "));
  }
  if (hasArgument(step)) {
    return { via: "none", ...because(message("plan.flowArgument", flow.place)) };
  }
  const steps = matchDefinition(flow, step.text) ?? [];
  context.expanded.steps += steps.length;
  if (context.expanded.steps > MOST_STEPS) {
    const most = MOST_STEPS.toLocaleString("en");
    throw inputError("plan.longFlow", (callers[0] ?? flow).place, most);
  }
  return { via: "flow", definition: flow.place, steps: steps.map((inner) => resolve(inner, { ...context, callers })) };
};

const byWait: Resolver = (step, context) =>
  resolveWait(step, {
    variables: context.variables,
    rule: context.project.settings.rule,
    understand: (part) => byLanguage(part, context),
    resolve: (rest) => resolve(rest, context),
  });

const byLanguage: Resolver = (step, { project: { settings }, variables }) => {
  const clauses = parseWithOneTimeCode(step)?.clauses;
  if (!clauses) return undefined;
  if (!clauses.some(({ ops }) => ops.some(usesNames))) return { via: "language", clauses };
  const ops = fillVariables(clauses, variables).filled.flatMap((clause) => clause.ops);
  const why = ops.map((op) => explainUnknownAccount(op, settings)).find(Boolean);
  // A model may log in with what the case or the rule gives.
  if (why) return settings.model ? undefined : { via: "none", ...because(why) };
  return {
    via: "language",
    clauses: clauses.map(({ text, ops }) => ({ text, ops: ops.flatMap((op) => expandNames(op, settings)) })),
  };
};

const byOutsideAgent: Resolver = (step, context) => {
  if (!context.isForOutsideAgent) return undefined;
  const ops = opsOf({ ...step, ...(byLanguage(step, context) ?? { via: "model" }) });
  return ops.length > 0 && staysWithGrammar(step, ops, context.project.settings) ? undefined : { via: "model" };
};

const byModel: Resolver = (_step, { project }) => (project.settings.model ? { via: "model" } : undefined);

/** The first that applies decides. A lock file's entries are put in afterwards, as they go by the whole case. */
const CHAIN = [byCustomStep, byFlow, byWait, byOutsideAgent, byLanguage, byModel];

function resolve(step: Step, context: ResolveContext): PlannedStep {
  for (const resolver of CHAIN) {
    const resolution = resolver(step, context);
    // Several times quicker than spreading, as steps come in many shapes.
    if (resolution) return Object.assign({}, step, resolution);
  }
  return {
    ...step,
    via: "none",
    message: suggestWording(step),
    isUnread: true,
    ifLabelled: readIfLabelled(step)?.clauses,
  };
}

export const resolveStep = (
  step: Step,
  project: Project,
  variables: Variables,
  isForOutsideAgent = false,
): PlannedStep => resolve(step, { project, variables, isForOutsideAgent, callers: [], expanded: { steps: 0 } });

/** Refuses a flow that calls itself, even where no test uses it yet. */
export function checkFlows(project: Project): void {
  for (const flow of project.flows) {
    const context = { project, variables: {}, callers: [flow], expanded: { steps: 0 } };
    for (const step of flow.match(flow.pattern.replace(/<[^<>]+>/g, "0")) ?? []) resolve(step, context);
  }
}
