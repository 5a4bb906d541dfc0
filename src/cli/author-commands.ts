import { resolve } from "node:path";
import { type Command, Option } from "commander";
import type { Call } from "../authoring/contract.ts";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { inputError } from "../locales/input-errors.ts";
import { say } from "../report/say.ts";
import type { Io } from "./io.ts";

const withRunDir = (command: Command) => command.requiredOption("--run-dir <dir>", say("help.runDir"));

interface BrowserFlags {
  headed?: boolean;
  browserPath?: string;
  browserProfile?: string;
}

const withBrowser = (command: Command) =>
  command
    .option("--headed", say("help.headed"))
    .option("--browser-path <path>", say("help.browserPath"))
    .option("--browser-profile <name>", say("help.profile"));

function callOf({ code, step, timeout }: { code?: string; step?: string; timeout: string }): Call {
  if (!(Number(timeout) > 0 && Number(timeout) <= 86_400)) throw inputError("cli.badTimeout", timeout);
  if (step?.trim()) return { method: "step", params: { text: step } };
  if (code?.trim()) return { method: "code", params: { code, timeoutMs: Math.ceil(Number(timeout) * 1000) } };
  throw inputError("cli.nothingToExec");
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

  const author = program.command("author").description(say("help.author"));
  withBrowser(withRunDir(author.command("start").description(say("help.authorStart"))))
    .requiredOption("--url <url>", say("help.authorUrl"))
    .action(async (flags) => {
      const pid = await (await load()).startController({
        url: flags.url,
        runDir: resolve(io.cwd, flags.runDir),
        options: optionsOf(flags),
      });
      io.stderr.write(`${say("cli.pageOpen", String(pid), flags.runDir)}\n`);
    });
  withRunDir(author.command("exec").description(say("help.authorExec")))
    .option("--step <sentence>", say("help.authorStep"))
    .addOption(new Option("--code <javascript>", say("help.authorCode")).conflicts("step"))
    .option("--timeout <seconds>", say("help.authorTimeout"), "60")
    .action((flags) => ask(flags.runDir, callOf(flags)));
  withRunDir(author.command("checkpoint").description(say("help.checkpoint")))
    .requiredOption("--label <text>", say("help.checkpointName"))
    .action(({ runDir, label }) => ask(runDir, { method: "checkpoint", params: { label } }));
  withRunDir(author.command("stop").description(say("help.authorStop"))).action(({ runDir }) =>
    ask(runDir, { method: "stop", params: {} }),
  );

  withBrowser(program.command("mcp").description(say("help.mcp"))).action(async (flags) =>
    (await import("../authoring/mcp.ts")).serveMcp(program.version() ?? "", optionsOf(flags), io.stdout),
  );
}
