import { AssertionError } from "node:assert";
import type { Outcome } from "../../core/run/outcome.ts";
import { render } from "../../locales/messages.ts";
import { nearMisses } from "../../screen/bind/near-misses.ts";
import { describeInPlace } from "../../screen/describe.ts";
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
    return {
      status: "unverifiable",
      message: `${seen.length} things fit ${wanted}: ${seen.slice(0, 4).map(describeInPlace).join("; ")}. Narrow it, or use nth().`,
    };
  if (all[0]) return { status: "failed", message: `${wanted} is in the page, but is ${all[0].unseen}.` };
  const words = wordsSought(chain);
  const similar = words ? nearMisses(view.root, words) : [];
  return {
    status: "failed",
    message: `Found no ${wanted}.${similar.length > 0 ? ` There is: ${render(similar)}.` : ""}`,
  };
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
    const { status, message } = await driver.run({ selectors: selectorsOf(chain), timeoutMs }, async (act) => {
      answers.push(await ask(act));
      return {};
    });
    if (status === "passed") return answers[0] as Answer;
    const said = secrets.redact(message);
    throw status === "failed" ? new AssertionError({ message: said }) : new Error(said);
  });
}
