import { ACTING } from "./acting.ts";
import { BEYOND } from "./beyond.ts";
import { BINDING } from "./binding.ts";
import { BROWSERS } from "./browsers.ts";
import { CHECKING } from "./checking.ts";
import { CLOUD } from "./cloud.ts";
import { COMMANDS } from "./commands.ts";
import { CONSOLE } from "./console.ts";
import { DATA } from "./data.ts";
import { DEPLOYING } from "./deploying.ts";
import { DEVICES } from "./devices.ts";
import { ENGINES } from "./engines.ts";
import { FILES } from "./files.ts";
import { FITTING } from "./fitting.ts";
import { HELP } from "./help.ts";
import { MODELS } from "./models.ts";
import { PLANNING } from "./planning.ts";
import { PLATFORM } from "./platform.ts";
import { READING } from "./reading.ts";
import { REPORTING } from "./reporting.ts";
import { RUNNING } from "./running.ts";
import { SECRETS } from "./secrets.ts";
import { SETTINGS } from "./settings.ts";
import { SHEETS } from "./sheets.ts";
import { STARTING } from "./starting.ts";
import { STUDIO } from "./studio.ts";
import { TERMINAL } from "./terminal.ts";
import { WAITING } from "./waiting.ts";

export const MESSAGES = {
  text: (text: string) => text,
  sentences: (first: string, second: string) => `${first}${second}`,
  lines: (first: string, second: string) => `${first}\n${second}`,
  comma: (first: string, second: string) => `${first}，${second}`,
  at: (place: string, cause: string) => `${place}：${cause}`,
  translated: (_english: string, chinese: string) => chinese,
  ...ACTING,
  ...BEYOND,
  ...BINDING,
  ...CHECKING,
  ...DATA,
  ...MODELS,
  ...FITTING,
  ...PLATFORM,
  ...READING,
  ...REPORTING,
  ...RUNNING,
  ...SECRETS,
  ...STARTING,
  ...STUDIO,
  ...WAITING,
  ...CONSOLE,
  ...ENGINES,
  ...DEVICES,
  ...BROWSERS,
  ...DEPLOYING,
  ...CLOUD,
  ...SHEETS,
  ...FILES,
  ...PLANNING,
  ...SETTINGS,
  ...TERMINAL,
  ...COMMANDS,
  ...HELP,
};
