import { json } from "node:stream/consumers";
import { serve } from "../../support/server.ts";

const SIGNED = /^AWS4-HMAC-SHA256 Credential=dummy\/\d{8}\/us-east-1\/nova-act\/aws4_request, /;
const PATH =
  /^\/workflow-definitions(\/sayso\/workflow-runs(?:\/(\d+)(\/sessions(\/s\/acts(?:\/(\d+)(\/invoke-step\/)?)?)?)?)?)?$/;

/**
 * Stands in for Nova Act, by its API model and the order of calls in AWS's Python SDK. `think(task, step)` gives the
 * calls of one step as `[name, ...input]`.
 */
export async function novaAct(think) {
  const stand = { isDefined: false, runs: [], acts: [], bodies: [] };

  async function step(act, { callResults, previousStepId }) {
    const ids = callResults.map(({ callId }) => callId);
    const isInOrder = String(ids) === String(act.awaited) && previousStepId === act.stepId;
    if (!isInOrder || !JSON.parse(callResults.at(-1).content[0].text).screenshotBase64.startsWith("data:image/jpeg"))
      return [400, { __type: "ValidationException", message: `Unexpected results: ${ids}` }];
    const asked = [...(await think(act.task, act.steps++)), ["waitForPageToSettle"], ["takeObservation"]];
    const calls = asked.map(([name, ...input], index) => ({ callId: `${act.steps}.${index}`, name, input }));
    Object.assign(act, { awaited: calls.map(({ callId }) => callId), stepId: `step-${act.steps}` });
    return [200, { calls, stepId: act.stepId }];
  }

  function answer([, runs, runId, sessions, acts, actId, invoke], body) {
    if (invoke) return step(stand.acts[actId], body);
    if (actId) return [200, Object.assign(stand.acts[actId], body)];
    if (acts)
      return [
        201,
        { actId: String(stand.acts.push({ ...body, steps: 0, awaited: ["initiateAct", "takeObservation"] }) - 1) },
      ];
    if (sessions) return [201, { sessionId: "s" }];
    if (runId) return [200, Object.assign(stand.runs[runId], body)];
    if (!runs) return [201, Object.assign(stand, { isDefined: body.name === "sayso" }) && { status: "ACTIVE" }];
    if (!stand.isDefined) return [404, { __type: "ResourceNotFoundException", message: "No such definition" }];
    return [201, { workflowRunId: String(stand.runs.push({ ...body, status: "RUNNING" }) - 1) }];
  }

  const server = await serve(async (request, response) => {
    const body = await json(request);
    stand.bodies.push(JSON.stringify(body));
    const isSigned = request.method === "PUT" && SIGNED.test(request.headers.authorization);
    const [status, reply] = isSigned
      ? await answer(PATH.exec(request.url), body)
      : [403, { __type: "AccessDeniedException" }];
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(reply));
  });
  return Object.assign(stand, { url: server.url, close: server.close });
}
