import type Axe from "axe-core";
import type { CheckOf } from "../../core/op/check.ts";
import { message } from "../../locales/messages.ts";
import { decided, type Finding, unknown } from "../../screen/checks/finding.ts";
import { installCommandFor } from "../../util/peers.ts";
import type { OpContext } from "./op-context.ts";
import { doubtOfPage } from "./settled-page.ts";

/** WCAG 2.2 at levels A and AA. */
const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const PLACES_SHOWN = 3;

const describeViolation = ({ id, help, nodes }: Axe.Result) =>
  `${id}: ${help} (${nodes
    .slice(0, PLACES_SHOWN)
    .map(({ target }) => target.join(" "))
    .join(", ")}${nodes.length > PLACES_SHOWN ? ", …" : ""})`;

export async function examineAccessibility(
  { except = [] }: CheckOf<"accessible">,
  context: OpContext,
): Promise<Finding> {
  const command = installCommandFor(["axe-core"]);
  if (command) return unknown(message("axe.missing", command));
  const { default: axe } = await import("axe-core");
  const unknownRule = except.find((id) => !axe.getRules().some(({ ruleId }) => ruleId === id));
  const doubt = unknownRule === undefined ? await doubtOfPage(context) : message("axe.noRule", unknownRule);
  if (doubt) return unknown(doubt);
  const { web } = context;
  const install = `${axe.source};axe.configure({ allowedOrigins: ["<unsafe_all_origins>"] })`;
  await web.whenFree(Promise.all(web.page.frames().flatMap((frame) => (frame.url() ? frame.evaluate(install) : []))));
  const options: Axe.RunOptions = {
    runOnly: TAGS,
    rules: Object.fromEntries(except.map((id) => [id, { enabled: false }])),
    resultTypes: ["violations"],
  };
  const { violations, passes, incomplete } = await web.whenFree(
    web.page.evaluate<Axe.AxeResults>(`axe.run(${JSON.stringify(options)})`),
  );
  if (violations.length > 0) return decided(false, violations.map(describeViolation));
  return decided(true, message("axe.passed", passes.length, incomplete.map(({ id }) => id).join(", ")));
}
