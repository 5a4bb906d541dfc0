// Runs one of Sayso's commands for a call of an MCP tool.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { CallToolResult, ServerNotification, ServerRequest } from "@modelcontextprotocol/sdk/types.js";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { interrupt } from "../util/interrupt.ts";

const CLI = fileURLToPath(new URL("../cli/main.js", import.meta.url));
const PROGRESS_MS = 5000;

export const textResult = (text: string, isError = false): CallToolResult => ({
  content: [{ type: "text", text }],
  isError,
});

/** Progress must rise within a call, which may take two commands. */
let reports = 0;

export interface ToolCall {
  cwd: string | undefined;
  call: RequestHandlerExtra<ServerRequest, ServerNotification>;
  input?: string;
}

/**
 * Each command gets a process of its own, so that it loads the custom steps as they are now. A client gives up on a
 * call that is silent for a minute or so, so it is told of the command's latest line, and that the command lives.
 */
export async function runCommand(args: string[], { cwd, call, input }: ToolCall): Promise<CallToolResult> {
  const progressToken = call._meta?.progressToken;
  let latest: string | undefined;
  function tell(line = latest): void {
    latest = line;
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++reports, message: line };
    call.sendNotification({ method: "notifications/progress", params }).catch(() => {});
  }
  const timer = setInterval(tell, PROGRESS_MS);
  tell();
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd,
    stdio: ["pipe", "pipe", "pipe", "ipc"],
    windowsHide: true,
  });
  const stop = () => interrupt(child);
  if (call.signal.aborted) stop();
  call.signal.addEventListener("abort", stop);
  let [stdout, stderr] = ["", ""];
  child.stdout?.setEncoding("utf8").on("data", (text) => {
    stdout += text;
  });
  child.stderr?.setEncoding("utf8").on("data", (text) => {
    stderr += text;
  });
  child.stdin?.on("error", () => {}).end(input);
  if (child.stderr) createInterface({ input: child.stderr }).on("line", tell);
  // An error's own message is not given, as it may quote the variables.
  const [code] = await once(child, "close").catch(() => []);
  clearInterval(timer);
  call.signal.removeEventListener("abort", stop);
  // A test that did not pass is an answer.
  const isAnswer = stdout !== "" && (code === EXIT_CODES.passed || code === EXIT_CODES.notPassed);
  return isAnswer ? textResult(stdout) : textResult(stdout + stderr || "The command ended without an answer.", true);
}
