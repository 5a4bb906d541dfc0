// What lets a request into the app. None of it may reach another origin.

import { unescape as unescapeUrl } from "node:querystring";
import type { Job } from "../core/test/job.ts";
import { inputError } from "../locales/input-errors.ts";
import type { Access } from "../surface/web/access.ts";
import type { Settings } from "./settings.ts";
import { fillVariables, isSecretName, type Variables } from "./variables.ts";

const KEYS = ["httpCredentials", "httpHeaders", "clientCertificate"] as const;

const SECRET_HEADER = /auth|cookie|key|bypass|signature/i;

export const secretsOfHeaders = (headers: Record<string, string>): string[] =>
  Object.entries(headers).flatMap(([name, value]) =>
    SECRET_HEADER.test(name) || isSecretName(name) ? value.replace(/^(Bearer|Basic|Token) +/i, "") : [],
  );

/** As they are written, with any variables still in them. */
export const secretsOfAccess = ({ httpCredentials, httpHeaders = {}, clientCertificate }: Settings): string[] => [
  httpCredentials?.password ?? "",
  clientCertificate?.passphrase ?? "",
  ...secretsOfHeaders(httpHeaders),
];

/** Refuses, before a run starts, what could not be sent. */
export function checkAccess(settings: Settings, { baseUrl, venue, cases }: Job): void {
  for (const key of KEYS.filter((each) => settings[each] && !venue)) {
    const [missing] = fillVariables(settings[key], cases[0]?.variables ?? settings.variables).missing;
    if (missing) throw inputError("config.noVariable", key, missing);
    if (!baseUrl) throw inputError("config.needsBaseUrl", key);
  }
  // Firefox 157, driven over BiDi, lets the login reach another origin.
  if (settings.browserName === "firefox" && !venue && accessOf(settings, baseUrl, settings.variables).login)
    throw inputError("config.loginInFirefox");
}

/** A `user:password@` in the base URL comes before the config's. */
export function accessOf(settings: Settings, baseUrl: string | undefined, variables: Variables): Access {
  const { ignoreHttpsErrors, tunnel, certificate } = settings;
  const url = URL.parse(baseUrl ?? "");
  if (!url) return { ignoreHttpsErrors };
  const { httpCredentials, httpHeaders, clientCertificate } = settings;
  const [login, headers, passphrase] = fillVariables(
    [httpCredentials, httpHeaders, clientCertificate?.passphrase] as const,
    variables,
  ).filled;
  const inUrl = { username: unescapeUrl(url.username), password: unescapeUrl(url.password) };
  const files = Object.entries(certificate ?? {}).map(([part, bytes]) => [part, Buffer.from(bytes, "base64")]);
  return {
    ignoreHttpsErrors,
    origin: url.origin === tunnel?.local ? tunnel.public : url.origin,
    login: url.username || url.password ? inUrl : login,
    headers,
    certificate: certificate && { ...Object.fromEntries(files), passphrase },
  };
}
