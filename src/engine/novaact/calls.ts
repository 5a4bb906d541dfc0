// The calls that Nova Act asks for. The API model leaves them open; their forms are those that AWS's Python SDK accepts.
import * as z from "zod";

const option = <Value extends z.ZodType>(name: string, value: Value) =>
  z.preprocess((given) => (typeof given === "object" && given ? Reflect.get(given, name) : given), value);
const click = option("clickType", z.enum(["left", "left-double", "right"]).nullish());
const pressEnter = option("pressEnter", z.boolean().nullish());
const call = <Name extends string, Input extends z.ZodType>(name: Name, input: Input) =>
  z.object({ name: z.literal(name), input });

/** `<box>top,left,bottom,right</box>` in pixels, or `<bbox>left,top,right,bottom</bbox>` in thousandths of the window. */
const box = z.string().regex(/^\s*(<b?box>)?\s*(-?[\d.]+\s*,\s*){3}-?[\d.]+\s*(<\/b?box>)?\s*$/);

/** As in AWS's SDK, `\uXXXX` is a character, with one backslash or two, and two backslashes are one. */
const text = z
  .string()
  .transform((given) =>
    given.replace(/\\{1,2}u([\da-fA-F]{4})|\\\\/g, (_, code) =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : "\\",
    ),
  );

export const callSchema = z.discriminatedUnion("name", [
  call("agentClick", z.tuple([box, click.optional()])),
  call("agentHover", z.tuple([box])),
  call("agentType", z.tuple([text, box, pressEnter.optional()])),
  call("agentScroll", z.tuple([z.enum(["up", "down", "left", "right"]), box])),
  call("goToUrl", z.tuple([text])),
  call("wait", z.tuple([z.coerce.number().nonnegative()])),
  call("think", z.unknown()),
  call("waitForPageToSettle", z.unknown()),
  call("takeObservation", z.unknown()),
  call("return", z.array(z.unknown())),
  call("throw", z.array(text.or(z.unknown()))),
  call("throwAgentError", z.array(text.or(z.unknown()))),
]);
export type NovaCall = z.output<typeof callSchema>;

export function centreOf(written: string, { width, height }: { width: number; height: number }) {
  const [first = 0, second = 0, third = 0, fourth = 0] = written.match(/-?[\d.]+/g)?.map(Number) ?? [];
  const [one, other] = [(first + third) / 2, (second + fourth) / 2];
  return written.includes("<box>") ? { x: other, y: one } : { x: (one * width) / 1000, y: (other * height) / 1000 };
}
