#!/usr/bin/env node
import { Console } from "node:console";
import { isatty } from "node:tty";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { releaseLogs } from "../execute/session/user-logs.ts";
import { whyOf } from "../locales/input-errors.ts";
import { supplySdk } from "../project/sdk-loader.ts";
import { say } from "../report/say.ts";
import { listenForInterrupts } from "../util/interrupt.ts";
import { runCli } from "./program.ts";
import { maskStream } from "./streams.ts";

supplySdk(() => import("../sdk/api.ts"));
listenForInterrupts();

const { argv, env } = process;
const [stdout, stderr] = [maskStream(process.stdout), maskStream(process.stderr)];

// On Node 20, the AWS SDK would warn at every command of releases that the pinned versions keep out.
env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";

// What custom steps log must not get into the command's product.
globalThis.console = new Console(process.stderr);
process.on("exit", releaseLogs);

let productLost = false;
stderr.on("error", () => {});
stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, such as `head`, is no fault.
  if (error.code === "EPIPE" || productLost) return;
  productLost = true;
  console.error(say("cli.outputLost", whyOf(error)));
});

const stdin = isatty(0) ? process.stdin : undefined;
const code = await runCli(argv.slice(2), { cwd: process.cwd(), env, stdin, stdout, stderr }).catch((error: unknown) => {
  console.error(error);
  return EXIT_CODES.notPassed;
});
for (const stream of [stdout, stderr]) await new Promise((flushed) => stream.write("", () => setImmediate(flushed)));
process.exitCode = productLost && code === EXIT_CODES.passed ? EXIT_CODES.notPassed : code;
// A custom step may have left a timer or a connection open. On Windows, Node 24 aborts if it exits just after a fetch.
if (process.platform === "win32") setTimeout(() => process.exit(), 500).unref();
else process.exit();
