import { AssertionError } from "node:assert";
import type { Outcome } from "../../core/run/outcome.ts";
import { withCause } from "../../locales/input-errors.ts";
import { causeOf, message, sentences } from "../../locales/messages.ts";
import { failed, unverifiable } from "../../locales/results.ts";
import { nearMisses } from "../../screen/bind/near-misses.ts";
import { nameInPlace, nameThing } from "../../screen/describe.ts";
import type { PageState } from "../../screen/page-state.ts";
import type { Thing } from "../../screen/things.ts";
import type { Act } from "../actions/act.ts";
import { describeChain, type Query, resolveChain, selectorsOf, wordsSought } from "./query.ts";
import type { Runner } from "./runner.ts";

/** Two matches are never settled by taking the first. */
function theOne({ view }: PageState, chain: readonly Query[]): Thing | Outcome {
  const all = resolveChain(view.root, chain);
  const seen = all.filter(({ unseen, role }) => !unseen || role === "file");
  const wanted = describeChain(chain);
  if (seen[0] && seen.length === 1) return seen[0];
  if (seen.length > 1)
    return unverifiable(message("act.severalFit", seen.length, wanted, seen.slice(0, 4).map(nameInPlace)));
  if (all[0]?.unseen) return failed(message("miss.unseen", nameThing(all[0]), all[0].unseen));
  const words = wordsSought(chain);
  const similar = words ? nearMisses(view.root, words) : [];
  const why = sentences(message("miss.none", wanted), similar.length > 0 && message("act.thereIs", similar));
  return failed(why);
}

/** As `act.on`, for a chain of queries. */
export const onTheOne = (act: Act, chain: readonly Query[], attempt?: Parameters<Act["persist"]>[1]): Promise<Thing> =>
  act.persist((page) => theOne(page, chain), attempt);

/** Asks something of the page. Unlike an action it has no Effect in which to report a miss, so it throws. */
export function inquire<Answer>(
  runner: Runner,
  chain: readonly Query[],
  timeoutMs: number | undefined,
  ask: (act: Act) => Promise<Answer>,
): Promise<Answer> {
  const { driver, secrets } = runner.host;
  return runner.inTurn(async () => {
    const answers: Answer[] = [];
    const outcome = await driver.run({ selectors: selectorsOf(chain), timeoutMs }, async (act) => {
      answers.push(await ask(act));
      return {};
    });
    if (outcome.status === "passed") return answers[0] as Answer;
    const masked = secrets.redact(outcome);
    const { status, message: said } = masked;
    throw withCause(status === "failed" ? new AssertionError({ message: said }) : new Error(said), causeOf(masked));
  });
}
