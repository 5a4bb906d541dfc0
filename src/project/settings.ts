import { resolve } from "node:path";
import * as z from "zod";
import { AGENT } from "../core/agent.ts";
import type { Tunnel } from "../core/tunnel.ts";
import { inputError } from "../locales/input-errors.ts";
import { parseInput } from "../locales/parse-input.ts";
import { CONFIG_FILE, type Config, configSchema, scalarsSchema } from "./config.ts";
import type { Certificate } from "./config-file.ts";
import { readConfig } from "./config-file.ts";
import { readPrivateVariables } from "./private-variables.ts";

type Scalar = keyof typeof scalarsSchema.shape;
export type Env = Record<string, string | undefined>;

/** What a command was told. A value may be text, as it was typed. */
export type Overrides = { [Key in Scalar]?: Config[Key] | string } & { variables?: Record<string, string> };

export interface Settings extends Config {
  /** The folder that relative paths start from. */
  cwd: string;
  variables: Record<string, string>;
  /** Absent in a run that an older Sayso stored. */
  configFile?: string;
  certificate?: Certificate | undefined;
  /** Opened for the run by --expose-local. */
  tunnel?: Tunnel;
  /** Set by `testcase exec`, whose retries are for every miss that may go otherwise. */
  retryUnverifiable?: boolean;
}

const VARIABLE_PREFIX = "SAYSO_VAR_";
/** Cases spend most of their time waiting for an agent, which answers several in one round. */
const JOBS_FOR_AGENT = 6;

export const stepsFolder = ({ cwd, stepsDir = "steps" }: Settings): string => resolve(cwd, stepsDir);
export const flowsFolder = ({ cwd, flowsDir = "flows" }: Settings): string => resolve(cwd, flowsDir);

export const flagOf = (key: string) => `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
const envNameOf = (key: string) => `SAYSO_${key.replace(/[A-Z]/g, "_$&").toUpperCase()}`;

export function parseScalar(schema: z.ZodType, given: unknown, place: string): unknown {
  // Zod does not tell what type a wrapped schema takes, so it is tried with a number, and else asked for its default.
  const type = schema.safeParse(1).success ? "number" : typeof schema.parse(undefined);
  if (typeof given !== "string") return parseInput(schema, given, place);
  if (type === "boolean") return parseInput(z.stringbool("config.boolean"), given, place);
  if (type !== "number") return parseInput(schema, given, place);
  if (given.trim() === "" || Number.isNaN(Number(given))) throw inputError("config.notNumber", place, given);
  return parseInput(schema, Number(given), place);
}

function overriddenScalars(overrides: Overrides, env: Env): Partial<Pick<Config, Scalar>> {
  const entries = Object.entries(scalarsSchema.shape).flatMap(([key, schema]) => {
    const [flag, variable] = [overrides[key as Scalar], env[envNameOf(key)]];
    if (flag !== undefined) return [[key, parseScalar(schema, flag, flagOf(key))]];
    return variable ? [[key, parseScalar(schema, variable, envNameOf(key))]] : [];
  });
  return Object.fromEntries(entries);
}

/** Flags win over `SAYSO_*` variables, which win over the config file. */
export async function loadSettings(
  overrides: Overrides,
  env: Env,
  cwd: string,
  { useConfig = true } = {},
): Promise<Settings> {
  const { config, file, keys, certificate } = useConfig
    ? await readConfig(env.SAYSO_CONFIG, env.SAYSO_ENV, cwd)
    : { config: configSchema.parse({}), file: CONFIG_FILE, keys: [] as string[], certificate: undefined };
  const scalars = overriddenScalars(overrides, env);
  const fromEnv = Object.entries(env).filter(([name]) => name.startsWith(VARIABLE_PREFIX));
  const variables = Object.fromEntries([
    ...Object.entries(config.variables).map(([name, value]) => [name, String(value)]),
    ...Object.entries(useConfig ? await readPrivateVariables(cwd, scalars.stateDir ?? config.stateDir) : {}),
    ...fromEnv.map(([name, value = ""]) => [name.slice(VARIABLE_PREFIX.length), value]),
    ...Object.entries(overrides.variables ?? {}),
    // The variable BASE_URL outranks the config's baseUrl, and must not outrank the flag.
    ...(scalars.baseUrl ? [["BASE_URL", scalars.baseUrl]] : []),
  ]);
  const lock = scalars.lock ?? config.lock ?? (/^(|0|false)$/i.test(env.CI ?? "") ? "update" : "frozen");
  const isUnset = !keys.includes("maxConcurrency");
  // A stored profile serves one job at a time.
  if ((scalars.model ?? config.model) === AGENT && isUnset && !config.browser.profile)
    config.maxConcurrency = JOBS_FOR_AGENT;
  return { ...config, ...scalars, lock, variables, cwd, configFile: file, certificate };
}
