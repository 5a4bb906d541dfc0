import { isCheck } from "../../core/op/op.ts";
import { opsOfSteps, withSetUpAndCleanUp } from "../../core/test/job.ts";
import { fillVariables } from "../../project/variables.ts";
import { resolveUrl } from "../../surface/actions/navigation.ts";
import type { OpContext } from "./op-context.ts";

/** An address that was read from a page, a response or an email may lead anywhere. One that the author gave is meant. */
export function isOriginOfTest(url: URL, { step, test, session: { job, project } }: OpContext): boolean {
  const written = opsOfSteps([step, ...withSetUpAndCleanUp(test)]).flatMap((op) =>
    !isCheck(op) && "url" in op ? op.url : [],
  );
  const named = fillVariables([...written, ...Object.values(project.settings.pages)], test.variables).filled;
  return [job.baseUrl ?? "", ...named].some((each) => URL.parse(resolveUrl(each.trim()) ?? "")?.origin === url.origin);
}
