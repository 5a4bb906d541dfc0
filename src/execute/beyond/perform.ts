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
import { examineProblems } from "./problems.ts";
import { examineResponse, sendRequest, textOfResponse } from "./requests.ts";
import { outcomeOf, type Scene } from "./scene.ts";
import { addStub, removeStubs } from "./stubs.ts";

async function act(action: BeyondAction, scene: Scene): Promise<Outcome> {
  const { driver, signal } = scene.session;
  // What the last action began may still set a cookie or send a request. A page that hangs must not stop a clean-up.
  await driver.peek(stepTimeoutMs(scene.session)).catch(() => {});
  signal.throwIfAborted();
  switch (action.do) {
    case "request":
      return sendRequest(action, scene);
    case "stub":
      return addStub(action, scene);
    case "followLink":
      return followLink(action, scene);
    case "unstub":
      return removeStubs(scene.session);
  }
}

async function examine(check: BeyondCheck, scene: Scene): Promise<Finding> {
  switch (check.check) {
    case "fileCell":
    case "fileRows":
    case "fileLength":
      return (await import("./files.ts")).examineFile(check, scene);
    case "noProblems":
      return examineProblems(check, scene);
    case "accessible":
      return (await import("./accessibility.ts")).examineAccessibility(check, scene);
    case "looks":
      return (await import("./looks.ts")).examineLooks(check, scene);
    case "email":
      return examineArrival(check, scene);
    case "emailReads":
      return examineEmail(check, scene);
    case "response":
      return examineResponse(check, scene);
  }
}

function read(action: ActionOf<"remember">, { session }: Scene): Outcome {
  const text =
    action.from === "email" ? textOfEmail(session, action.code) : textOfResponse(session.kept.response, action.field);
  if (typeof text !== "string")
    return text.doubt ? unverifiable(text.doubt) : failed(message("check.seen", text.seen ?? ""));
  const piece = pieceOf(text, action);
  return typeof piece === "string"
    ? { status: "passed", remembered: piece, seen: piece }
    : { status: piece.status, ...because(piece.why) };
}

export async function performBeyond(op: Op, around: Omit<Scene, "web">): Promise<Outcome> {
  const web = browserOf(around.session);
  if (!web) return unverifiable(message("beyond.needsBrowser"));
  const scene = { ...around, web };
  if (isBeyondAction(op)) return act(op, scene);
  if (isCheck(op) && isBeyondCheck(op)) return outcomeOf(op, await examine(op, scene));
  if (isAction(op, "remember")) return read(op, scene);
  throw new TypeError("The Driver performs this Op.");
}
