import * as z from "zod";
import { profileSchema } from "../core/profile.ts";
import { appSchema } from "../core/test/app.ts";
import { DEVICES } from "../core/test/devices.ts";
import { workbookSettingsSchema } from "../suite/workbook/settings.ts";
import { httpUrlSchema } from "../util/http-url.ts";
import { accessSettings } from "./access-settings.ts";
import { modelFieldsSchema, modelScalars, pricesSchema } from "./model-settings.ts";

export const CONFIG_FILE = "sayso.config.json";

const text = z.string().min(1);
const seconds = z.number().max(1_000_000);
const limit = z.int().min(0);

const accountSchema = z.strictObject({
  username: text,
  password: z.string().describe("Best a variable, such as {{editor_password}}, so that it stays out of the file"),
  loginPage: text.optional().describe("Where this account logs in, if not at the config's loginPage"),
  reuse: z.boolean().optional().describe("Log in once for each worker, and start later cases from that session"),
});

/** The settings that take one value, and so have a flag and a SAYSO_ variable as well. */
export const scalarsSchema = z.strictObject({
  baseUrl: httpUrlSchema.optional().describe("The address of the app. Paths in steps are taken under it"),
  maxConcurrency: z.int().min(1).default(1).describe("How many jobs run at once; 6 if not set and the model is agent"),
  defaultJobTimeout: seconds.default(300).describe("Seconds for a job with no @timeout: tag; 0 or less for no limit"),
  stepTimeout: seconds.positive().default(5).describe("Seconds that a step waits for its target or its check"),
  pageTimeout: seconds
    .min(1)
    .default(25)
    .describe("Seconds that a page may take to arrive, or may stay frozen; never less than stepTimeout"),
  retry: z.int().min(0).default(0).describe("How many more times a job is tried after a failure or an error"),
  failFast: z.boolean().default(false).describe("Stop the run at the first job that does not pass"),
  grace: seconds.min(0).default(10).describe("Seconds that a stopped job has for its after hooks and to close"),
  pauseAfter: seconds
    .min(0)
    .default(60)
    .describe("Seconds of waiting beyond which a case gives up its browser and slot"),
  hungAfter: seconds.min(2).default(20).describe("Seconds of silence after which a run's driver may be replaced"),
  headed: z.boolean().default(false).describe("Show the browser's window"),
  ignoreHttpsErrors: z
    .boolean()
    .default(false)
    .describe("Accept a certificate that is self-signed, expired or for another name"),
  browserName: z
    .enum(["chromium", "firefox"], "config.browser")
    .default("chromium")
    .describe("The kind of browser: chromium, which is also Chrome and Edge, or firefox"),
  browserPath: text.optional().describe("The browser's program, in place of the one found"),
  remoteBrowser: z
    .string()
    .refine((text) => /^agentcore(:[\w.-]+)?$/.test(text) || (/^(wss?|https?):/.test(text) && URL.canParse(text)), {
      error: "config.remoteBrowser",
    })
    .optional()
    .describe("A browser elsewhere: a CDP endpoint, or agentcore for AWS AgentCore Browser"),
  defaultEngine: z
    .enum(["builtin", "midscene", "novaact"])
    .default("builtin")
    .describe("The engine for a case with no @engine: tag"),
  device: z
    .enum(["web", ...DEVICES])
    .optional()
    .describe("What a case with no @device: or @app: tag runs on (default: web)"),
  app: text.optional().describe("Which of the apps such a case runs in"),
  stepsDir: text.optional().describe("The folder of custom steps and hooks (default: steps)"),
  flowsDir: text.optional().describe("The folder of flows (default: flows)"),
  reportDir: text.default("reports").describe("The folder in which each run gets a folder of its own"),
  screenshots: z.enum(["misses", "all"]).default("misses").describe("Which steps get a screenshot in the report"),
  updateSnapshots: z.boolean().default(false).describe("Save how pages look as their baselines, and compare nothing"),
  stateDir: text.default(".sayso").describe("The private folder in which runs are stored"),
  keepReports: limit.default(50).describe("How many ended runs keep their report and their events; 0 for all"),
  keepCopies: limit.default(10).describe("How many copies of a workbook are kept beside its oldest; 0 for all"),
  keepRuns: limit.default(1000).describe("How many ended runs keep their results in the store; 0 for all"),
  ...modelScalars,
});

/** For when the user's limits cannot be known. */
export const KEEP_ALL = { keepReports: 0, keepCopies: 0, keepRuns: 0 };

const environmentSchema = scalarsSchema.extend({
  ...accessSettings,
  mailpitUrl: httpUrlSchema.optional().describe("The address of the Mailpit that gets the app's email"),
  variables: z
    .record(text, z.union([z.string(), z.number(), z.boolean()], "config.value"))
    .default({})
    .describe("Values for {{name}} in steps"),
  secrets: z.array(text).default([]).describe("Names of variables to mask, beside those whose names say so"),
  pages: z.record(text, text).default({}).describe("A path or URL for each page that steps call by name"),
  loginPage: text.optional().describe("The path, URL or page name where accounts log in"),
  loginFirst: z
    .record(text, text)
    .optional()
    .describe("For a workbook's module, the account that its cases start logged in as, unless they log in themselves"),
  workbook: workbookSettingsSchema.optional().describe("How to read workbooks"),
  rule: text.optional().describe("Guidance for the model, on every step that it takes"),
  assume: z
    .array(text)
    .optional()
    .describe("Preconditions to take as true where they cannot be established. * stands for any words"),
  prices: pricesSchema,
  modelFields: modelFieldsSchema,
  browser: profileSchema.default({}).describe("A stored profile, a device, a proxy or a region for the browser"),
  apps: z.record(text, appSchema).default({}).describe("Desktop and phone apps, for @app:NAME"),
  accounts: z
    .record(text, accountSchema)
    .default({})
    .describe('Accounts for "I am logged in as NAME". "I am logged in" takes the only one, or the one named "default"'),
});

export const configSchema = environmentSchema.extend({
  $schema: z.string().optional(),
  environments: z
    .record(text, environmentSchema)
    .optional()
    .describe("For --env NAME: settings that replace those above. Those that are lists of names are merged with them"),
});

export type Config = z.output<typeof environmentSchema>;
