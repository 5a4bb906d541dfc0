// The flags that several commands share. A setting's default is in the config's schema and is only named here, so that a
// flag which is left out does not override the config.

import type { Command } from "commander";
import { DEVICES } from "../core/test/devices.ts";
import type { Io } from "./io.ts";

/** The parser of a flag that may be given more than once. */
export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const JSON_OPTION = ["--json", "print JSON"] as const;
export const BASE_URL_OPTION = ["--base-url <url>", "the address of the app"] as const;
export const STEPS_DIR_OPTION = ["--steps-dir <dir>", "the folder of custom steps (default: steps)"] as const;
export const FLOWS_DIR_OPTION = ["--flows-dir <dir>", "the folder of flows (default: flows)"] as const;
export const PAUSE_AFTER_OPTION = [
  "--pause-after <seconds>",
  "the longest wait through which a case keeps its browser (default: 60)",
] as const;
const TAGS_OPTION = ["--tags <expression>", 'only cases with these tags: "@smoke and not @slow"', repeatable] as const;
const VAR_OPTION = ["--var <name=value>", "a value for {{name}} (repeatable)", repeatable] as const;
const STEP_TIMEOUT_OPTION = [
  "--step-timeout <seconds>",
  "how long a step waits for its target or check (default: 5)",
] as const;
export const PRINT_OPTION = ["-p, --print", "ask no questions, even at a terminal"] as const;
export const QUIET_OPTION = ["--quiet", "print no progress"] as const;

/** Where the cloud backend is. Keys have no flags, as an argument shows in the list of processes. */
export const withCloudOptions = (command: Command): Command =>
  command
    .option("--temporal-address <host:port>", "the Temporal server")
    .option("--temporal-namespace <name>", "its namespace (default: default)")
    .option("--temporal-tls", "connect to it with TLS, as an API key or a certificate implies")
    .option("--s3-bucket <name>", "the bucket that holds runs")
    .option("--prefix <prefix>", "the environment, and the start of its resources' names (default: sayso-)");

export const withAwsOptions = (command: Command): Command =>
  command.option("--region <region>", "the AWS region").option("--profile <name>", "the AWS profile");

export const withBackendOptions = (command: Command): Command =>
  withCloudOptions(command.option("--backend <local|cloud>", "where runs live and advance (default: local)"));

export const withStoreOptions = (command: Command): Command =>
  command.option("--state-dir <dir>", "where runs are stored, apart from their reports (default: .sayso)");

/** For a command that finds runs, on either backend. */
export const withFindOptions = (command: Command): Command =>
  withAwsOptions(withBackendOptions(withStoreOptions(command)));

export const withModelOptions = (command: Command): Command =>
  withAwsOptions(
    command
      .option("--model <provider/name>", "the model for steps that the grammar cannot do, or agent (default: none)")
      .option("--model-base-url <url>", "the address of its API")
      .option("--model-vision <auto|on|off>", "whether it is sent screenshots (default: auto)")
      .option("--model-timeout <seconds>", "the time for one answer (default: 120)")
      .option("--model-screen-tokens <tokens>", "about how much of a request the screen may take (default: 6000)")
      .option("--max-model-calls <calls>", "the most model calls that the run may make")
      .option("--assertion-votes <votes>", "how many times it judges what no check can express (default: 1)")
      .option("--judging", "let it judge such expectations (the default)")
      .option("--no-judging", "forbid that")
      .option("--lock <update|frozen|off>", "what to do with lock files (default: frozen in CI, else update)"),
  );

export const USUAL_PATHS = ["features"];

const withPlanOptions = (command: Command): Command =>
  command
    .argument("[paths...]", "test files, folders of feature files, or file:line", USUAL_PATHS)
    .option(...BASE_URL_OPTION)
    .option(...TAGS_OPTION)
    .option("--scenario <title>", "only cases whose title contains this (repeatable)", repeatable)
    .option("--last-failed", "only the cases that did not pass in the last run")
    .option("--shard <index/total>", "only this part of the cases, as in 2/3; merge-reports joins the parts")
    .option("--repeat-each <times>", "run every case so many times")
    .option(...VAR_OPTION)
    .option(...STEPS_DIR_OPTION)
    .option(...FLOWS_DIR_OPTION)
    .option("--default-job-timeout <seconds>", "the time for a job; 0 or less for no limit (default: 300)")
    .option("--default-engine <name>", "the engine for a case with no @engine: tag (default: builtin)")
    .option(
      "--device <kind>",
      `web, ${DEVICES.slice(0, -1).join(", ")} or ${DEVICES.at(-1)}, for a case with no @device: tag (default: web)`,
    )
    .option("--app <name>", "which of the config's apps such a case runs in")
    .option(...JSON_OPTION);

export const withBrowserOptions = (command: Command): Command =>
  command
    .option("--headed", "show the browser's window")
    .option(
      "--browser, --browser-name <name>",
      "chromium, which is also Chrome and Edge, or firefox (default: chromium)",
    )
    .option("--browser-path <path>", "the browser to use")
    .option("--ignore-https-errors", "accept a certificate that is self-signed, expired or for another name")
    .option("--remote-browser <url|agentcore>", "a browser elsewhere: a CDP endpoint, or AWS AgentCore Browser");

export const withKeepOptions = (command: Command): Command =>
  withStoreOptions(command)
    .option("--report-dir <dir>", "where each run gets its folder (default: reports)")
    .option("--keep-reports <runs>", "how many ended runs keep their report; 0 for all (default: 50)")
    .option("--keep-copies <copies>", "how many copies of a workbook are kept beside its oldest (default: 10)")
    .option("--keep-runs <runs>", "how many ended runs keep their results in the store (default: 1000)");

export const withRunOptions = (command: Command): Command =>
  withKeepOptions(withModelOptions(withBrowserOptions(withPlanOptions(command))))
    .option("--max-concurrency <jobs>", "how many jobs run at once (default: 1)")
    .option(...STEP_TIMEOUT_OPTION)
    .option("--page-timeout <seconds>", "how long a page may take to arrive, or stay frozen (default: 25)")
    .option("--retry <times>", "how many more times to try a job after a failure or error (default: 0)")
    .option("--fail-fast", "stop at the first job that does not pass")
    .option("--grace <seconds>", "the time that a stopped job has to clean up (default: 10)")
    .option(...PAUSE_AFTER_OPTION)
    .option(...PRINT_OPTION)
    .option("--screenshots <misses|all>", "which steps get a screenshot; all gives a filmstrip (default: misses)")
    .option("--no-report", "write no report")
    .option(...QUIET_OPTION);

export const PORT_OPTION = ["--port <number>", "the port on 127.0.0.1 (default: any free one)"] as const;

export const withStudioOptions = (command: Command): Command =>
  withStoreOptions(withBrowserOptions(command))
    .argument("[paths...]", "test files or folders (default: features, and the workbooks here)")
    .option(...PORT_OPTION)
    .option(...BASE_URL_OPTION)
    .option(...TAGS_OPTION)
    .option(...VAR_OPTION)
    .option(...STEPS_DIR_OPTION)
    .option(...FLOWS_DIR_OPTION)
    .option(...STEP_TIMEOUT_OPTION)
    .option(...JSON_OPTION);

export const withStartOptions = (command: Command): Command =>
  withBackendOptions(command)
    .option("--worker-variant <name>", "the custom steps of a cloud run (default: base, none)")
    .option("--expose-local <origin>", "let a remote browser reach this local app, through ngrok")
    .option("--tunnel-ttl <seconds>", "the longest that the tunnel stays open (default: 86400)");

/** `testcase` has a `--config` of its own, and the others read no settings. */
const WITHOUT_CONFIG = ["init", "unseal", "testcase"];

/** These two are put in the environment, where every reader of the settings finds them, in this process or one that it starts. */
export function addConfigOptions(parent: Command, io: Io): void {
  for (const command of parent.commands.filter((each) => !WITHOUT_CONFIG.includes(each.name()))) {
    addConfigOptions(command, io);
    if (command.commands.length > 0) continue;
    command
      .option("--config <path>", "the file of settings (default: sayso.config.json)")
      .option("--env <name>", "which of its environments to use")
      .hook("preAction", () => {
        const { config, env } = command.opts();
        Object.assign(
          io.env,
          config !== undefined && { SAYSO_CONFIG: config },
          env !== undefined && { SAYSO_ENV: env },
        );
      });
  }
}
