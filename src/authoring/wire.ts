// One line of JSON for each message: the controller's contract, the client's request, the controller's answer.
import type { Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import * as z from "zod";

/** What a run folder says of its controller. Only its owner can read it, or enter the folder of the socket. */
export const addressSchema = z.object({ pid: z.int(), socket: z.string(), token: z.string() });
export const addressPath = (runDir: string) => join(runDir, "controller.json");

export function jsonLines(socket: Socket) {
  const lines = createInterface({ input: socket })
    .on("error", () => {})
    [Symbol.asyncIterator]();
  socket.on("error", () => socket.destroy());
  const closed = new Promise<{ value: undefined }>((resolve) =>
    socket.once("close", () => resolve({ value: undefined })),
  );
  return {
    send: (message: unknown) => socket.write(`${JSON.stringify(message)}\n`),
    /** Nothing, if the other side has gone or does not speak JSON. */
    receive: (): Promise<unknown> =>
      Promise.race([lines.next(), closed])
        .then(({ value }) => JSON.parse(value))
        .catch(() => undefined),
  };
}
