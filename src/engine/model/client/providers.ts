import { defaultSettingsMiddleware, type JSONValue, type LanguageModel, wrapLanguageModel } from "ai";
import type { Message } from "../../../core/message.ts";
import { errorSaying } from "../../../locales/input-errors.ts";
import { message } from "../../../locales/messages.ts";
import { fetchWithin } from "../../../util/fetch.ts";

export interface ProviderSettings {
  /** `PROVIDER/NAME`. */
  model: string;
  modelBaseUrl?: string;
  modelFields?: Record<string, unknown>;
  region?: string;
  profile?: string;
}

type Env = Record<string, string | undefined>;
type Provider = (name: string, settings: ProviderSettings, env: Env) => Promise<LanguageModel>;

const OPENAI_URL = "https://api.openai.com/v1";
const AWS_CREDENTIALS = "@aws-sdk/credential-provider-node";
const AZURE = /\.(?:openai\.azure|cognitiveservices\.azure|services\.ai\.azure)\.com$/;

/** A key goes only to the service that it is for, never to whichever server happens to be named. */
const KEYS_BY_HOST: [host: RegExp, variable: string][] = [
  [/^api\.openai\.com$/, "OPENAI_API_KEY"],
  [/(?:^dashscope[\w-]*|\.maas)\.aliyuncs\.com$/, "DASHSCOPE_API_KEY"],
  [/^generativelanguage\.googleapis\.com$/, "GEMINI_API_KEY"],
  [AZURE, "AZURE_OPENAI_API_KEY"],
];

function refuse(why: Message): never {
  throw errorSaying(why);
}

/** How an OpenAI-compatible server is addressed, and given its key. */
export function endpointOf({ model, modelBaseUrl }: ProviderSettings, env: Env) {
  const isOpenAi = model.startsWith("openai/");
  const given = modelBaseUrl || env.OPENAI_BASE_URL || (isOpenAi ? OPENAI_URL : "");
  const { origin, hostname, pathname, searchParams } = URL.parse(given) ?? refuse(message("model.noAddress", model));
  const own = KEYS_BY_HOST.find(([host]) => host.test(hostname))?.[1];
  const isForOpenAiKey = given === env.OPENAI_BASE_URL || (isOpenAi && !own);
  const apiKey = env.SAYSO_MODEL_API_KEY || (own && env[own]) || (isForOpenAiKey && env.OPENAI_API_KEY) || undefined;
  // Azure takes a key in a header of its own, and a bearer for an Entra token.
  const isAzure = AZURE.test(hostname) || searchParams.has("api-version");
  return {
    baseURL: origin + pathname.replace(/\/chat\/completions\/?$/, ""),
    queryParams: Object.fromEntries(searchParams),
    ...(isAzure && apiKey && !apiKey.startsWith("eyJ") ? { headers: { "api-key": apiKey } } : { apiKey }),
  };
}

/** Adds the config's fields to each request. One that is null is taken out. */
const withFields = ({ modelFields = {} }: ProviderSettings, env: Env): typeof fetch => {
  const send = fetchWithin(env);
  if (Object.keys(modelFields).length === 0) return send;
  return (url, init) => {
    const fields = Object.entries({ ...JSON.parse(String(init?.body)), ...modelFields });
    const body = JSON.stringify(Object.fromEntries(fields.filter(([, value]) => value !== null)));
    return send(url, { ...init, body });
  };
};

const openaiCompatible: Provider = async (name, settings, env) => {
  const options = { ...endpointOf(settings, env), fetch: withFields(settings, env) };
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({ name: "compatible", ...options, supportsStructuredOutputs: true })(name);
};

const anthropic: Provider = async (name, settings, env) => {
  const apiKey = env.SAYSO_MODEL_API_KEY || env.ANTHROPIC_API_KEY;
  const key = apiKey
    ? { apiKey }
    : { authToken: env.ANTHROPIC_AUTH_TOKEN || refuse(message("model.noKey", settings.model)) };
  // Anthropic's own tools add /v1 to this variable, and this SDK does not.
  const usual = env.ANTHROPIC_BASE_URL ? env.ANTHROPIC_BASE_URL.replace(/(?:\/v1)?\/*$/, "/v1") : undefined;
  const { createAnthropic } = await import("@ai-sdk/anthropic");
  return createAnthropic({ baseURL: settings.modelBaseUrl ?? usual, ...key, fetch: withFields(settings, env) })(name);
};

async function awsCredentials(profile: string | undefined) {
  const { defaultProvider } = await import("@aws-sdk/credential-provider-node").catch(() =>
    refuse(message("model.noAwsPackage", AWS_CREDENTIALS)),
  );
  return defaultProvider({ profile });
}

const bedrock: Provider = async (name, { model, modelBaseUrl, profile, ...settings }, env) => {
  const region =
    settings.region || env.AWS_REGION || env.AWS_DEFAULT_REGION || refuse(message("model.noRegion", model));
  const apiKey = env.SAYSO_MODEL_API_KEY || env.AWS_BEARER_TOKEN_BEDROCK || undefined;
  const isInEnvironment = apiKey || (env.AWS_ACCESS_KEY_ID && !profile && !env.AWS_PROFILE);
  const credentialProvider = isInEnvironment ? undefined : await awsCredentials(profile);
  const { createAmazonBedrock } = await import("@ai-sdk/amazon-bedrock");
  const options = { baseURL: modelBaseUrl, region, apiKey, credentialProvider, fetch: fetchWithin(env) };
  // A signed request cannot be changed afterwards, so the fields go in through the SDK.
  const providerOptions = { bedrock: { additionalModelRequestFields: settings.modelFields as JSONValue } };
  const middleware = defaultSettingsMiddleware({ settings: { providerOptions } });
  return wrapLanguageModel({ model: createAmazonBedrock(options)(name), middleware });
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
  return (PROVIDERS[provider] ?? refuse(message("model.noProvider", provider)))(name.join("/"), settings, env);
}

/** The variables whose values a provider's error might repeat. */
export const KEY_VARIABLES = [
  "SAYSO_MODEL_API_KEY",
  ...KEYS_BY_HOST.map(([, variable]) => variable),
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_AUTH_TOKEN",
  "AWS_BEARER_TOKEN_BEDROCK",
  "AWS_SESSION_TOKEN",
];
