import * as z from "zod";
import type { Action } from "../../../core/op/action.ts";
import type { Target } from "../../../core/op/target.ts";
import type { Use } from "../../../screen/bind/query.ts";
import { useOf } from "../../targets.ts";
import { remark, text } from "../client/read-reply.ts";
import type { Question } from "../client/transport.ts";
import { ACTING } from "../prompt/instructions.ts";
import { refuse } from "../refusal.ts";
import { exactly } from "../words.ts";

const LONGEST_WAIT_S = 30;

/** A number on the screen, or words. */
const pointer = z.union([z.int(), z.string()]);
export type Pointer = z.infer<typeof pointer>;

const proposalSchema = z.strictObject({
  do: z.enum([
    "click",
    "doubleClick",
    "rightClick",
    "hover",
    "tick",
    "untick",
    "fill",
    "select",
    "press",
    "upload",
    "drag",
    "scroll",
    "goto",
    "back",
    "reload",
    "closeTab",
    "switchTab",
    "loginAs",
    "remember",
    "wait",
  ]),
  target: pointer.optional(),
  value: text.optional(),
  to: pointer.optional(),
});
export type Proposal = z.infer<typeof proposalSchema>;

const replySchema = z.object({
  thought: remark,
  actions: z.array(proposalSchema).max(40).default([]),
  status: z.enum(["continue", "done", "holds", "skip", "cannot", "ask"]),
  sign: text.optional(),
  back: z.boolean().optional(),
  message: remark,
});

export const ACTIONS: Question<z.infer<typeof replySchema>> = {
  name: "actions",
  instructions: ACTING,
  schema: replySchema,
};

/** `aim` turns a number on the screen, or words, into a Target. */
export function toAction(proposal: Proposal, aim: (pointer: Pointer, use: Use) => Target): Action {
  const value = () => proposal.value ?? refuse(`"${proposal.do}" needs a "value".`);
  const target = (verb: Action["do"], how?: string) =>
    aim(proposal.target || refuse(`"${proposal.do}" needs a "target".`), useOf({ do: verb, how }));
  const oneOf = <Word extends string>(...words: Word[]) =>
    words.find((word) => word === proposal.value) ??
    refuse(`The "value" of "${proposal.do}" is one of ${words.join(", ")}.`);
  switch (proposal.do) {
    case "click":
    case "hover":
      return { do: proposal.do, target: target(proposal.do) };
    case "doubleClick":
    case "rightClick": {
      const how = proposal.do === "doubleClick" ? "double" : "right";
      return { do: "click", target: target("click", how), how };
    }
    case "tick":
    case "untick":
      return { do: "tick", target: target("tick"), on: proposal.do === "tick" };
    case "fill":
      return { do: "fill", target: target("fill"), value: value() };
    case "select":
      return { do: "select", option: exactly(value()), target: target("select") };
    case "press":
      if (!/^((Control|Shift|Alt|Meta)\+)*([A-Z][a-z]+([A-Z][a-z]+)?|F\d\d?|\w)$/.test(value()))
        refuse(`"${value()}" is not a key.`);
      return { do: "press", key: value(), target: proposal.target ? target("press") : undefined };
    case "upload":
      return { do: "upload", files: [value()], target: target("upload") };
    case "drag":
      return { do: "drag", target: target("drag"), to: aim(proposal.to ?? refuse('"drag" needs a "to".'), "point") };
    case "scroll":
      return { do: "scroll", to: oneOf("top", "bottom", "up", "down") };
    case "goto":
      return { do: "goto", url: value() };
    case "back":
    case "reload":
      return { do: "history", move: proposal.do };
    case "closeTab":
      return { do: "closeTab" };
    case "switchTab":
      return { do: "switchTab", to: oneOf("new", "previous") };
    case "loginAs":
      return { do: "loginAs", account: value() };
    case "wait": {
      const seconds = Number(value());
      if (!(seconds > 0 && seconds <= LONGEST_WAIT_S)) refuse(`A wait is for up to ${LONGEST_WAIT_S} seconds.`);
      return { do: "wait", ms: seconds * 1000 };
    }
    case "remember":
      return { do: "remember", target: target("remember"), as: value() };
  }
}
