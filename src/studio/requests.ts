// What the studio's page may ask of it.
import * as z from "zod";
import { SCOPES } from "./views.ts";

const one = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.strictObject({ is: z.literal(name), ...shape });

const words = z.string().trim().min(1).max(4000);
const line = words.regex(/^[^\r\n]*$/);
const index = z.int().nonnegative();
const point = { x: z.number(), y: z.number() };
const locale = z.enum(["en", "zh"]);
const press = { ...point, button: z.enum(["left", "right"]), count: z.int().positive() };

const gestureSchema = z.discriminatedUnion("is", [
  one("move", point),
  one("down", press),
  one("up", press),
  one("wheel", { ...point, across: z.number(), down: z.number() }),
  one("text", { text: z.string().min(1) }),
  one("key", { key: words }),
  /** With no option, the list is closed. */
  one("choose", { option: z.string().optional() }),
  one("files", { files: z.array(z.strictObject({ name: line, content: z.base64() })) }),
  one("answer", { accept: z.boolean(), reply: z.string().optional() }),
  one("goto", { url: line }),
  one("history", { move: z.enum(["back", "forward", "reload"]) }),
  one("tab", { index }),
]);
export type Gesture = z.infer<typeof gestureSchema>;

export const commandSchema = z.discriminatedUnion("is", [
  /** With no key, no case is open. `through` is a step to run up to, and to take. */
  one("open", { key: z.string().optional(), through: index.optional() }),
  /** It stops before the step `to`. */
  one("run", { to: index.optional() }),
  one("step", {}),
  one("restart", {}),
  one("runAll", {}),
  one("stop", {}),
  /** `from` is the sentence that the tester began to edit, which the file may have lost since. */
  one("try", { index, from: z.string().optional(), text: line }),
  one("save", {}),
  one("discard", {}),
  /** With an `index`, it is a step that passed by doing the wrong thing. */
  one("teach", { index: index.optional(), locale }),
  one("assume", {}),
  one("loginFirst", { account: line }),
  one("leaveOut", { reason: line, scope: z.enum(SCOPES) }),
  one("forget", { index }),
  one("record", { title: line, file: line, account: line.optional(), locale }),
  one("say", { text: line }),
  one("reword", { index, text: line }),
  one("takeOffer", { index }),
  one("remove", { index }),
  one("keep", { scope: z.enum(SCOPES).optional() }),
  one("cancel", {}),
  one("address", { url: line }),
  /** With no name, the login is not kept. */
  one("account", { name: line.optional() }),
  one("page", { name: line }),
  one("gesture", { gesture: gestureSchema }),
]);
export type Command = z.infer<typeof commandSchema>;

export const querySchema = z.discriminatedUnion("is", [
  /** `index` is the step of the open case that the sentence is for. */
  one("complete", { text: z.string().max(4000), index: index.optional(), locale }),
  one("preview", { text: z.string().max(4000), index: index.optional() }),
  one("point", { at: z.strictObject(point).optional(), withOffers: z.boolean() }),
]);
export type Query = z.infer<typeof querySchema>;
