import * as z from "zod";
import { parseInput } from "../../locales/parse-input.ts";
import type { Effect } from "../../surface/scripting/effect.ts";
import { Page } from "../../surface/scripting/page.ts";
import { InputError } from "../../util/input-error.ts";
import { type MachineResult, MachineStop, type State, stateSchema, type Transition } from "./states.ts";
import { classify, type ObservedState, poll, signalsOf, subscribe } from "./watching.ts";

export interface RunOptions<Name extends string> {
  /** With none, any terminal state will do. */
  until?: Name;
  /** For the whole run (60 s). */
  timeoutMs?: number;
  /** For a state to be recognised or ready, and for an action's outcome (5 s). */
  stateTimeoutMs?: number;
  /** How often one state may be acted on before that counts as oscillation (3). */
  maxVisits?: number;
}

const runSchema = z.strictObject({
  until: z.string().optional(),
  timeoutMs: z.number().positive().default(60_000),
  stateTimeoutMs: z.number().positive().default(5000),
  maxVisits: z.int().positive().default(3),
});

function faultIn(states: State[]): string | undefined {
  const names = states.map(({ name }) => name);
  for (const [index, { name, match, handler, terminal, expect }] of states.entries()) {
    if (names.indexOf(name) !== index) return `The state "${name}" is defined twice.`;
    if (signalsOf(match).length === 0) return `The state "${name}" has an empty signature, which any page would fit.`;
    if (!handler && !terminal) return `The state "${name}" needs a handler, or terminal: true.`;
    const undefinedState = expect?.successStates?.find((other) => !names.includes(other));
    if (undefinedState) return `The state "${name}" expects "${undefinedState}", which is not defined.`;
  }
  return undefined;
}

/** Drives a page from state to state, one action at a time, and stops at anything that it cannot account for. */
export class StateMachine<const Name extends string> {
  readonly #states: State<Name>[];

  constructor(states: State<Name>[]) {
    parseInput(z.array(stateSchema), states, "StateMachine");
    const fault = faultIn(states);
    if (fault) throw new InputError(fault);
    this.#states = [...states];
  }

  async run(page: Page, options: RunOptions<Name> = {}): Promise<MachineResult<Name>> {
    const { until, timeoutMs, stateTimeoutMs, maxVisits } = parseInput(runSchema, options, "run");
    if (until !== undefined && !this.#states.some(({ name }) => name === until))
      throw new InputError(`There is no state "${until}".`);
    const runner = Page.runnerOf(page);
    const end = Date.now() + timeoutMs;
    const deadline = () => Math.min(end, Date.now() + stateTimeoutMs);
    const transitions: Transition<Name>[] = [];
    let at: ObservedState<Name> | undefined;
    try {
      at = await classify(runner.host.surface, this.#states, deadline());
      for (;;) {
        const { name, terminal } = at.state;
        if (until === undefined ? terminal : name === until) return { ok: true, state: name, transitions };
        if (terminal) throw new MachineStop("unexpected-state", `The page ended in "${name}", not "${until}".`);
        if (Date.now() >= end) throw new MachineStop("timeout", `The run took over ${timeoutMs} ms.`);
        if (transitions.filter(({ from }) => from === name).length >= maxVisits)
          throw new MachineStop("oscillation", `The page came back to "${name}" ${maxVisits} times.`);
        at = await this.#advance(page, at, transitions, deadline);
      }
    } catch (error) {
      if (!(error instanceof MachineStop)) throw error;
      const { reason } = error;
      const message = runner.host.secrets.redact(error.message);
      const state = transitions.at(-1)?.to ?? at?.state.name;
      return runner.watched(
        { ok: false, state, reason, message, transitions },
        {
          status: reason === "action-failed" ? "failed" : "unverifiable",
          message: `The state machine stopped: ${message}`,
        },
      );
    }
  }

  async #advance(
    page: Page,
    from: ObservedState<Name>,
    transitions: Transition<Name>[],
    deadline: () => number,
  ): Promise<ObservedState<Name>> {
    const { surface } = Page.runnerOf(page).host;
    const { name, expect: { successStates, progress: signs, noEffect = "report" } = {} } = from.state;
    await awaitReadiness(page, from, deadline());
    const subscription = await subscribe(surface, from);
    try {
      const transition: Transition<Name> = { from: name, effect: await act(page, from), progress: [] };
      transitions.push(transition);
      requireCleanEffect(transition.effect, from);

      const by = deadline();
      const hasProgressed = () => transition.progress.some((sign) => !signs || signs.includes(sign));
      const arrival = await poll(by, async () => {
        await surface.observe({ settleMs: Math.max(0, by - Date.now()) });
        transition.progress = await subscription.progress();
        const to = await classify(surface, this.#states, by);
        transition.to = to.state.name;
        const mayStay = hasProgressed() && (successStates?.includes(name) ?? true);
        return to.state !== from.state || mayStay ? to : undefined;
      });
      if (arrival && successStates && !successStates.includes(arrival.state.name))
        throw new MachineStop(
          "unexpected-state",
          `"${name}" led to "${arrival.state.name}", not to ${successStates.map((each) => `"${each}"`).join(" or ")}.`,
        );
      if (arrival) return arrival;
      if (hasProgressed()) throw new MachineStop("timeout", `The page changed, but did not leave "${name}" in time.`);
      if (noEffect === "retry") return from;
      throw new MachineStop("no-effect", `The action in "${name}" arrived, and nothing came of it.`);
    } finally {
      subscription.end();
    }
  }
}

async function awaitReadiness(
  page: Page,
  { state: { name, ready }, epoch }: ObservedState<string>,
  deadline: number,
): Promise<void> {
  if (!ready) return;
  let wanted: string | undefined;
  const isReady = await poll(deadline, async () => {
    const answer = await Page.runnerOf(page).host.surface.ask("awaitReady", ready);
    if (answer?.epoch !== epoch)
      throw new MachineStop(
        "mixed-epochs",
        `The page left the document that was "${name}", while it was getting ready.`,
      );
    wanted = answer.wanted;
    return wanted ? undefined : true;
  });
  if (!isReady) throw new MachineStop("timeout", `"${name}" was still waiting for ${wanted}.`);
}

/** The effect that a handler gives must be that of the one action that it has just performed on this page. */
async function act(page: Page, { state: { name, handler, ready } }: ObservedState<string>): Promise<Effect> {
  const runner = Page.runnerOf(page);
  const before = runner.ledger.count;
  const effect = await handler?.({ scope: page, ready });
  await runner.drain();
  const count = runner.ledger.count - before;
  if (effect && effect === runner.ledger.last && count === 1) return effect;
  throw new MachineStop(
    "foreign-receipt",
    `The handler of "${name}" must perform one action and return its effect. It performed ${count}${count === 1 ? ", and returned something else" : ""}.`,
  );
}

function requireCleanEffect(
  { ok, dispatchPhase, message = "", epoch: actedIn }: Effect,
  { epoch, state }: ObservedState<string>,
): void {
  if (dispatchPhase === "uncertain") throw new MachineStop("uncertain-dispatch", message);
  if (actedIn !== undefined && actedIn !== epoch)
    throw new MachineStop("mixed-epochs", `The action was in another document than the one that was "${state.name}".`);
  if (!ok) throw new MachineStop("action-failed", message);
}
