// The process that `author start` leaves behind. It runs code, so it answers its owner alone.
import { randomUUID, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { messageOf } from "../util/text.ts";
import { type Answer, type Call, CONTRACT, METHODS, type Method, mismatchWith } from "./contract.ts";
import { addressPath, jsonLines } from "./wire.ts";
import { type Opening, Workbench } from "./workbench.ts";

const IDLE_MS = 4 * 60 * 60 * 1000;
const ADDRESS_CHECK_MS = 1000;
const STOP: Call = { method: "stop", params: {} };
const requestSchema = z.object({
  token: z.string().length(36),
  contract: z.unknown(),
  method: z.string(),
  params: z.unknown(),
});

function callIn(message: unknown, token: string): Call | string {
  const request = requestSchema.safeParse(message).data;
  const given = Buffer.from(request?.token ?? "");
  if (!request || given.length !== token.length || !timingSafeEqual(given, Buffer.from(token)))
    return "The request does not bear this controller's token.";
  const { contract, method } = request;
  const params = Object.hasOwn(METHODS, method)
    ? METHODS[method as Method].params.safeParse(request.params).data
    : undefined;
  return (
    mismatchWith(contract) ??
    (params ? ({ method, params } as Call) : `The request for "${method}" does not fit the contract.`)
  );
}

async function serve(opening: Opening): Promise<void> {
  const workbench = await Workbench.open(opening);
  const [folder, token] = [mkdtempSync(join(tmpdir(), "sayso-author-")), randomUUID()];
  const path = process.platform === "win32" ? `\\\\.\\pipe\\sayso-${randomUUID()}` : join(folder, "socket");
  const addressFile = addressPath(opening.runDir);
  const address = JSON.stringify({ pid: process.pid, socket: path, token });
  // Another controller may have been started in a new folder of the same name.
  const isAddressed = () => existsSync(addressFile) && readFileSync(addressFile, "utf8") === address;
  const cleanUp = () => {
    rmSync(folder, { recursive: true, force: true });
    if (isAddressed()) rmSync(addressFile);
  };
  const stop = () => workbench.answer(STOP).finally(() => process.exit());
  process.on("exit", cleanUp).on("SIGTERM", stop).on("SIGINT", stop);
  const idle = setTimeout(stop, IDLE_MS);

  let queue: Promise<unknown> = Promise.resolve();
  async function handleConnection(socket: Socket): Promise<void> {
    const { send, receive } = jsonLines(socket);
    send(CONTRACT);
    const call = callIn(await receive(), token);
    if (typeof call === "string") {
      send({ ok: false, message: call } satisfies Answer);
      return void socket.end();
    }
    idle.refresh();
    // Stopping does not wait for a command that hangs.
    const answered = (call.method === "stop" ? Promise.resolve() : queue)
      .then(() => workbench.answer(call))
      .catch((error: unknown) => ({ ok: false, message: messageOf(error) }));
    queue = answered;
    send(await answered);
    if (call.method === "stop") cleanUp();
    socket.end(() => call.method === "stop" && process.exit());
  }
  await once(createServer(handleConnection).listen(path), "listening");
  writeFileSync(addressFile, address, { mode: 0o600, flag: "wx" });
  // Once its run folder has been deleted, no one could tell it to stop.
  setInterval(() => isAddressed() || workbench.close().finally(() => process.exit()), ADDRESS_CHECK_MS);
}

const [opening] = await once(process, "message");
const fault = await serve(opening).catch(messageOf);
process.send?.({ fault }, () => (fault ? process.exit() : process.disconnect()));
