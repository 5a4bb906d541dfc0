import type { LanguageModel } from "ai";
import { InputError } from "../../../util/input-error.ts";

export interface ProviderSettings {
  /** `PROVIDER/NAME`. */
  model: string;
  modelBaseUrl?: string;
  region?: string;
  profile?: string;
}

type Env = Record<string, string | undefined>;
type Provider = (name: string, settings: ProviderSettings, env: Env) => Promise<LanguageModel>;

const OPENAI_URL = "https://api.openai.com/v1";
const AWS_CREDENTIALS = "@aws-sdk/credential-provider-node";

function refuse(message: string): never {
  throw new InputError(message);
}

const openaiCompatible: Provider = async (name, { model, modelBaseUrl }, env) => {
  const baseURL =
    modelBaseUrl ||
    env.OPENAI_BASE_URL ||
    (model.startsWith("openai/") && OPENAI_URL) ||
    refuse(`${model} needs the address of its server. Set SAYSO_MODEL_BASE_URL, such as http://127.0.0.1:11434/v1.`);
  // A key goes only to the service that it is for, never to whichever server happens to be named.
  const usualKey = /^dashscope[\w-]*\.aliyuncs\.com$/.test(URL.parse(baseURL)?.hostname ?? "")
    ? env.DASHSCOPE_API_KEY
    : (baseURL.startsWith(OPENAI_URL) || baseURL === env.OPENAI_BASE_URL || model.startsWith("openai/")) &&
      env.OPENAI_API_KEY;
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const apiKey = env.SAYSO_MODEL_API_KEY || usualKey || undefined;
  return createOpenAICompatible({ name: "compatible", baseURL, apiKey, supportsStructuredOutputs: true })(name);
};

const anthropic: Provider = async (name, { model, modelBaseUrl }, env) => {
  const apiKey =
    env.SAYSO_MODEL_API_KEY ||
    env.ANTHROPIC_API_KEY ||
    refuse(`${model} needs a key. Set SAYSO_MODEL_API_KEY or ANTHROPIC_API_KEY.`);
  const { createAnthropic } = await import("@ai-sdk/anthropic");
  return createAnthropic({ baseURL: modelBaseUrl, apiKey })(name);
};

async function awsCredentials(profile: string | undefined) {
  const { defaultProvider } = await import("@aws-sdk/credential-provider-node").catch(() =>
    refuse(`Bedrock with a profile or a role needs one more package: npm install ${AWS_CREDENTIALS}`),
  );
  return defaultProvider({ profile });
}

const bedrock: Provider = async (name, { model, modelBaseUrl, profile, ...settings }, env) => {
  const region =
    settings.region ||
    env.AWS_REGION ||
    env.AWS_DEFAULT_REGION ||
    refuse(`${model} needs a region. Pass --region, or set AWS_REGION.`);
  const apiKey = env.SAYSO_MODEL_API_KEY || env.AWS_BEARER_TOKEN_BEDROCK || undefined;
  const isInEnvironment = apiKey || (env.AWS_ACCESS_KEY_ID && !profile && !env.AWS_PROFILE);
  const credentialProvider = isInEnvironment ? undefined : await awsCredentials(profile);
  const { createAmazonBedrock } = await import("@ai-sdk/amazon-bedrock");
  return createAmazonBedrock({ baseURL: modelBaseUrl, region, apiKey, credentialProvider })(name);
};

const PROVIDERS: Record<string, Provider> = {
  "openai-compatible": openaiCompatible,
  openai: openaiCompatible,
  anthropic,
  bedrock,
};

/** Calls nothing yet. Throws an InputError if something that the provider needs is missing. */
export function openModel(settings: ProviderSettings, env: Env): Promise<LanguageModel> {
  const [provider = "", ...name] = settings.model.split("/");
  return (PROVIDERS[provider] ?? refuse(`There is no provider "${provider}".`))(name.join("/"), settings, env);
}

/** The variables whose values a provider's error might repeat. */
export const KEY_VARIABLES = [
  "SAYSO_MODEL_API_KEY",
  "OPENAI_API_KEY",
  "DASHSCOPE_API_KEY",
  "ANTHROPIC_API_KEY",
  "AWS_BEARER_TOKEN_BEDROCK",
  "AWS_SESSION_TOKEN",
];
