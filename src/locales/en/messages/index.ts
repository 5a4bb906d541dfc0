import { ACTING } from "./acting.ts";
import { BEYOND } from "./beyond.ts";
import { BINDING } from "./binding.ts";
import { CHECKING } from "./checking.ts";
import { DATA } from "./data.ts";
import { MODELS } from "./models.ts";
import { PLATFORM } from "./platform.ts";
import { READING } from "./reading.ts";
import { REPORTING } from "./reporting.ts";
import { RUNNING } from "./running.ts";
import { SECRETS } from "./secrets.ts";
import { STARTING } from "./starting.ts";
import { STUDIO } from "./studio.ts";
import { WAITING } from "./waiting.ts";

export const MESSAGES = {
  text: (text: string) => text,
  sentences: (first: string, second: string) => `${first} ${second}`,
  ...ACTING,
  ...BEYOND,
  ...BINDING,
  ...CHECKING,
  ...DATA,
  ...MODELS,
  ...PLATFORM,
  ...READING,
  ...REPORTING,
  ...RUNNING,
  ...SECRETS,
  ...STARTING,
  ...STUDIO,
  ...WAITING,
};
