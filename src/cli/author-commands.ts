import { resolve } from "node:path";
import { type Command, Option } from "commander";
import type { Call } from "../authoring/contract.ts";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { InputError } from "../util/input-error.ts";
import type { Io } from "./io.ts";

const withRunDir = (command: Command) =>
  command.requiredOption("--run-dir <dir>", "the folder for the trace, the checkpoints and the feature file");

interface BrowserFlags {
  headed?: boolean;
  browserPath?: string;
  browserProfile?: string;
}

const withBrowser = (command: Command) =>
  command
    .option("--headed", "show the browser's window")
    .option("--browser-path <path>", "the browser to use")
    .option("--browser-profile <name>", "a profile whose cookies and storage are kept");

function callOf({ code, step, timeout }: { code?: string; step?: string; timeout: string }): Call {
  if (!(Number(timeout) > 0 && Number(timeout) <= 86_400))
    throw new InputError(`--timeout: "${timeout}" is not a number of seconds, up to a day.`);
  if (step?.trim()) return { method: "step", params: { text: step } };
  if (code?.trim()) return { method: "code", params: { code, timeoutMs: Math.ceil(Number(timeout) * 1000) } };
  throw new InputError("author exec needs --step <sentence> or --code <javascript>.");
}

/** The commands that keep a page open while a test is being written. */
export function addAuthorCommands(program: Command, io: Io, exitWith: (code: number) => void): void {
  const load = () => import("../authoring/client.ts");
  const optionsOf = ({ headed, browserPath, browserProfile }: BrowserFlags) => ({
    cwd: io.cwd,
    headed,
    browserPath,
    ...(browserProfile && { profile: browserProfile }),
  });
  async function ask(runDir: string, call: Call): Promise<void> {
    const { ok, value, message } = await (await load()).askController(resolve(io.cwd, runDir), call);
    if (value !== undefined)
      io.stdout.write(`${call.method === "code" || call.method === "step" ? JSON.stringify(value, null, 2) : value}\n`);
    if (message) io.stderr.write(`${message}\n`);
    exitWith(ok ? EXIT_CODES.passed : EXIT_CODES.notPassed);
  }

  const author = program.command("author").description("write a test against a page that stays open");
  withBrowser(withRunDir(author.command("start").description("open the page, and leave a controller with it")))
    .requiredOption("--url <url>", "the page to open")
    .action(async (flags) => {
      const pid = await (await load()).startController({
        url: flags.url,
        runDir: resolve(io.cwd, flags.runDir),
        options: optionsOf(flags),
      });
      io.stderr.write(
        `The page is open, in process ${pid}. End it with: sayso author stop --run-dir ${flags.runDir}\n`,
      );
    });
  withRunDir(author.command("exec").description("run a step or some code on the page, and print the result as JSON"))
    .option("--step <sentence>", "a plain-language step, which joins the feature file if it passes")
    .addOption(new Option("--code <javascript>", "code that has the SDK's `page`").conflicts("step"))
    .option("--timeout <seconds>", "how long to wait for the code", "60")
    .action((flags) => ask(flags.runDir, callOf(flags)));
  withRunDir(author.command("checkpoint").description("save a screenshot and a description of the page"))
    .requiredOption("--label <text>", "what to call it")
    .action(({ runDir, label }) => ask(runDir, { method: "checkpoint", params: { label } }));
  withRunDir(author.command("stop").description("close the page, and print the feature file's path")).action(
    ({ runDir }) => ask(runDir, { method: "stop", params: {} }),
  );

  withBrowser(program.command("mcp").description("serve a coding agent over standard input and output")).action(
    async (flags) =>
      (await import("../authoring/mcp.ts")).serveMcp(program.version() ?? "", optionsOf(flags), io.stdout),
  );
}
