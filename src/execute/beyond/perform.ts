// Gives each Op beyond the screen to what performs it.

import type { ActionOf } from "../../core/op/action.ts";
import { type BeyondAction, type BeyondCheck, isBeyondAction, isBeyondCheck } from "../../core/op/beyond.ts";
import { isAction, isCheck, type Op } from "../../core/op/op.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import { because, message } from "../../locales/messages.ts";
import { failed, unverifiable } from "../../locales/results.ts";
import type { Finding } from "../../screen/checks/finding.ts";
import { pieceOf } from "../../surface/actions/remembering.ts";
import { browserOf, stepTimeoutMs } from "../session/session.ts";
import { examineArrival, examineEmail, followLink, textOfEmail } from "./email.ts";
import { type OpContext, outcomeOf } from "./op-context.ts";
import { examineProblems } from "./problems.ts";
import { examineResponse, sendRequest, textOfResponse } from "./requests.ts";
import { addStub, removeStubs } from "./stubs.ts";

async function act(action: BeyondAction, context: OpContext): Promise<Outcome> {
  const { driver, signal } = context.session;
  // What the last action began may still set a cookie or send a request. A page that hangs must not stop a clean-up.
  await driver.peek(stepTimeoutMs(context.session)).catch(() => {});
  signal.throwIfAborted();
  switch (action.do) {
    case "request":
      return sendRequest(action, context);
    case "stub":
      return addStub(action, context);
    case "followLink":
      return followLink(action, context);
    case "unstub":
      return removeStubs(context.session);
  }
}

async function examine(check: BeyondCheck, context: OpContext): Promise<Finding> {
  switch (check.check) {
    case "fileCell":
    case "fileRows":
    case "fileLength":
      return (await import("./files.ts")).examineFile(check, context);
    case "noProblems":
      return examineProblems(check, context);
    case "accessible":
      return (await import("./accessibility.ts")).examineAccessibility(check, context);
    case "looks":
      return (await import("./looks.ts")).examineLooks(check, context);
    case "email":
      return examineArrival(check, context);
    case "emailReads":
      return examineEmail(check, context);
    case "response":
      return examineResponse(check, context);
  }
}

function read(action: ActionOf<"remember">, { session }: OpContext): Outcome {
  const text =
    action.from === "email"
      ? textOfEmail(session, action.code)
      : textOfResponse(session.caseState.response, action.field);
  if (typeof text !== "string")
    return text.doubt ? unverifiable(text.doubt) : failed(message("check.seen", text.seen ?? ""));
  const piece = pieceOf(text, action);
  return typeof piece === "string"
    ? { status: "passed", remembered: piece, seen: piece }
    : { status: piece.status, ...because(piece.why) };
}

export async function performBeyond(op: Op, around: Omit<OpContext, "web">): Promise<Outcome> {
  const web = browserOf(around.session);
  if (!web) return unverifiable(message("beyond.needsBrowser"));
  const context = { ...around, web };
  if (isBeyondAction(op)) return act(op, context);
  if (isCheck(op) && isBeyondCheck(op)) return outcomeOf(op, await examine(op, context));
  if (isAction(op, "remember")) return read(op, context);
  throw new TypeError("The Driver performs this Op.");
}
