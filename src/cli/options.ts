// The flags that several commands share. A setting's default is in the config's schema and is only named here, so that a
// flag which is left out does not override the config.

import type { Command } from "commander";
import { DEVICES } from "../core/test/devices.ts";
import { say } from "../report/say.ts";
import type { Io } from "./io.ts";

/** The parser of a flag that may be given more than once. */
export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const JSON_OPTION = ["--json", say("help.json")] as const;
export const BASE_URL_OPTION = ["--base-url <url>", say("help.baseUrl")] as const;
export const STEPS_DIR_OPTION = ["--steps-dir <dir>", say("help.stepsDir")] as const;
export const FLOWS_DIR_OPTION = ["--flows-dir <dir>", say("help.flowsDir")] as const;
export const PAUSE_AFTER_OPTION = ["--pause-after <seconds>", say("help.pauseAfter")] as const;
const TAGS_OPTION = ["--tags <expression>", say("help.tags"), repeatable] as const;
const VAR_OPTION = ["--var <name=value>", say("help.var"), repeatable] as const;
const STEP_TIMEOUT_OPTION = ["--step-timeout <seconds>", say("help.stepTimeout")] as const;
export const PRINT_OPTION = ["-p, --print", say("help.print")] as const;
export const QUIET_OPTION = ["--quiet", say("help.quiet")] as const;

/** Where the cloud backend is. Keys have no flags, as an argument shows in the list of processes. */
export const withCloudOptions = (command: Command): Command =>
  command
    .option("--temporal-address <host:port>", say("help.temporal"))
    .option("--temporal-namespace <name>", say("help.namespace"))
    .option("--temporal-tls", say("help.tls"))
    .option("--s3-bucket <name>", say("help.bucket"))
    .option("--prefix <prefix>", say("help.prefix"));

export const withAwsOptions = (command: Command): Command =>
  command.option("--region <region>", say("help.region")).option("--profile <name>", say("help.awsProfile"));

export const withBackendOptions = (command: Command): Command =>
  withCloudOptions(command.option("--backend <local|cloud>", say("help.backend")));

export const withStoreOptions = (command: Command): Command =>
  command.option("--state-dir <dir>", say("help.stateDir"));

/** For a command that finds runs, on either backend. */
export const withFindOptions = (command: Command): Command =>
  withAwsOptions(withBackendOptions(withStoreOptions(command)));

export const withModelOptions = (command: Command): Command =>
  withAwsOptions(
    command
      .option("--model <provider/name>", say("help.model"))
      .option("--model-base-url <url>", say("help.modelUrl"))
      .option("--model-vision <auto|on|off>", say("help.vision"))
      .option("--model-timeout <seconds>", say("help.modelTimeout"))
      .option("--model-screen-tokens <tokens>", say("help.screenTokens"))
      .option("--max-model-calls <calls>", say("help.maxCalls"))
      .option("--assertion-votes <votes>", say("help.votes"))
      .option("--judging", say("help.judging"))
      .option("--no-judging", say("help.noJudging"))
      .option("--lock <update|frozen|off>", say("help.lock")),
  );

export const USUAL_PATHS = ["features"];

const withPlanOptions = (command: Command): Command =>
  command
    .argument("[paths...]", say("help.paths"), USUAL_PATHS)
    .option(...BASE_URL_OPTION)
    .option(...TAGS_OPTION)
    .option("--scenario <title>", say("help.scenario"), repeatable)
    .option("--last-failed", say("help.lastFailed"))
    .option("--shard <index/total>", say("help.shard"))
    .option("--repeat-each <times>", say("help.repeatEach"))
    .option(...VAR_OPTION)
    .option(...STEPS_DIR_OPTION)
    .option(...FLOWS_DIR_OPTION)
    .option("--default-job-timeout <seconds>", say("help.jobTimeout"))
    .option("--default-engine <name>", say("help.engine"))
    .option("--device <kind>", say("help.device", DEVICES.slice(0, -1).join(", "), DEVICES.slice(-1)))
    .option("--app <name>", say("help.app"))
    .option(...JSON_OPTION);

export const withBrowserOptions = (command: Command): Command =>
  command
    .option("--headed", say("help.headed"))
    .option("--browser, --browser-name <name>", say("help.browser"))
    .option("--browser-path <path>", say("help.browserPath"))
    .option("--ignore-https-errors", say("help.ignoreHttpsErrors"))
    .option("--remote-browser <url|agentcore>", say("help.remoteBrowser"));

export const withKeepOptions = (command: Command): Command =>
  withStoreOptions(command)
    .option("--report-dir <dir>", say("help.reportDir"))
    .option("--keep-reports <runs>", say("help.keepReports"))
    .option("--keep-copies <copies>", say("help.keepCopies"))
    .option("--keep-runs <runs>", say("help.keepRuns"));

export const withRunOptions = (command: Command): Command =>
  withKeepOptions(withModelOptions(withBrowserOptions(withPlanOptions(command))))
    .option("--max-concurrency <jobs>", say("help.concurrency"))
    .option(...STEP_TIMEOUT_OPTION)
    .option("--page-timeout <seconds>", say("help.pageTimeout"))
    .option("--retry <times>", say("help.retry"))
    .option("--fail-fast", say("help.failFast"))
    .option("--grace <seconds>", say("help.grace"))
    .option(...PAUSE_AFTER_OPTION)
    .option(...PRINT_OPTION)
    .option("--screenshots <misses|all>", say("help.screenshots"))
    .option("--update-snapshots", say("help.updateSnapshots"))
    .option("--no-report", say("help.noReport"))
    .option(...QUIET_OPTION);

export const PORT_OPTION = ["--port <number>", say("help.port")] as const;

export const withStudioOptions = (command: Command): Command =>
  withStoreOptions(withBrowserOptions(command))
    .argument("[paths...]", say("help.studioPaths"))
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
    .option("--worker-variant <name>", say("help.runVariant"))
    .option("--expose-local <origin>", say("help.exposeLocal"))
    .option("--tunnel-ttl <seconds>", say("help.tunnelTtl"));

/** `testcase` has a `--config` of its own, and the others read no settings. */
const WITHOUT_CONFIG = ["init", "unseal", "testcase"];

/** These two are put in the environment, where every reader of the settings finds them, in this process or one that it starts. */
export function addConfigOptions(parent: Command, io: Io): void {
  for (const command of parent.commands.filter((each) => !WITHOUT_CONFIG.includes(each.name()))) {
    addConfigOptions(command, io);
    if (command.commands.length > 0) continue;
    command
      .option("--config <path>", say("help.config"))
      .option("--env <name>", say("help.env"))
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
