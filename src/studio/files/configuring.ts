// Writes what the studio has been shown into the config. A password goes only into the private variables.

import { resolve } from "node:path";
import { applyEdits, type JSONPath, modify } from "jsonc-parser";
import writeAtomically from "write-file-atomic";
import { makePrivateFolder, stateFolder } from "../../backend/state-folder.ts";
import { message } from "../../locales/messages.ts";
import { CONFIG_FILE } from "../../project/config.ts";
import { readJsonFile } from "../../project/json-file.ts";
import { privateVariablesIn, readPrivateVariables } from "../../project/private-variables.ts";
import type { Settings } from "../../project/settings.ts";
import type { Variables } from "../../project/variables.ts";
import { renderJson } from "../../report/json.ts";
import { readText, statIfThere } from "../../suite/files.ts";
import { withoutLogin } from "../../surface/web/http-login.ts";
import { whenReleased } from "../../util/held-files.ts";
import { decline } from "../declined.ts";
import type { Login } from "../page/logins.ts";

/** Its comments and its order stay. */
async function setInConfig(
  { cwd, configFile = CONFIG_FILE }: Settings,
  ...changes: [JSONPath, unknown][]
): Promise<void> {
  const path = resolve(cwd, configFile);
  const isThere = await statIfThere(path);
  // A file that is not JSON is refused, as an edit to it could land anywhere.
  if (isThere) await readJsonFile(path, configFile);
  const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
  const text = changes.reduce(
    (sofar, [key, value]) => applyEdits(sofar, modify(sofar, key, value, options)),
    isThere ? await readText(path, configFile) : "{}\n",
  );
  await whenReleased(() => writeAtomically(path, text));
}

export async function keepPrivately(variables: Variables, settings: Settings): Promise<void> {
  if (Object.keys(variables).length === 0) return;
  const { cwd, stateDir } = settings;
  await makePrivateFolder(stateFolder(settings));
  const all = { ...(await readPrivateVariables(cwd, stateDir)), ...variables };
  await whenReleased(() =>
    writeAtomically(resolve(cwd, privateVariablesIn(stateDir)), renderJson(all), { mode: 0o600 }),
  );
}

/** The first name of this stem that is free, or has that value already. */
export function freeName(stem: string, value: string, taken: Variables): string {
  for (let count = 1; ; count++) {
    const name = count > 1 ? `${stem}_${count}` : stem;
    if (!Object.hasOwn(taken, name) || taken[name] === value) return name;
  }
}

/** An address as a step or the config gives it: a path, if it is the app's. */
export function pathUnder(baseUrl: string | undefined, url: string): string {
  const base = baseUrl && withoutLogin(baseUrl).replace(/\/?$/, "/");
  return base && `${url}/`.startsWith(base) ? url.slice(base.length - 1) || "/" : url;
}

export function addressFrom(given: string): URL {
  const url = URL.parse(/^[a-z]+:\/\//i.test(given) ? given : `http://${given}`);
  if (!url || !/^https?:$/.test(url.protocol)) decline(message("studio.notAddress", given));
  return url;
}

export async function saveAddress(url: URL, settings: Settings): Promise<void> {
  if (url.password) await keepPrivately({ BASE_URL: url.href }, settings);
  await setInConfig(settings, [["baseUrl"], withoutLogin(url.href).replace(/\/$/, "")]);
}

export async function saveAccount(name: string, login: Login, page: string, settings: Settings): Promise<void> {
  if (Object.hasOwn(settings.accounts, name)) decline(message("studio.accountExists", name));
  // An environment variable must be able to bear its name.
  const stem = `${login.username.replace(/\W+/g, "_")}_password`.replace(/^_+/, "");
  const variable = freeName(stem, login.password, settings.variables);
  await keepPrivately({ [variable]: login.password }, settings);
  const account = { username: login.username, password: `{{${variable}}}` };
  const isFirst = settings.loginPage === undefined && Object.keys(settings.accounts).length === 0;
  const own = isFirst || page === settings.loginPage ? account : { ...account, loginPage: page };
  // A step that names no account has meant the only one so far, and must go on meaning that.
  const [only, other] = Object.values(settings.accounts);
  const usual: [JSONPath, unknown][] = only && !other && name !== "default" ? [[["accounts", "default"], only]] : [];
  await setInConfig(settings, ...usual, [["accounts", name], own]);
  if (isFirst) await setInConfig(settings, [["loginPage"], page]);
}

export const savePage = (name: string, page: string, settings: Settings): Promise<void> =>
  setInConfig(settings, [["pages", name], page]);

export const saveAssumption = (sentence: string, settings: Settings): Promise<void> =>
  setInConfig(settings, [["assume"], [...new Set([...(settings.assume ?? []), sentence])]]);

export const saveRule = (words: string, settings: Settings): Promise<void> =>
  setInConfig(settings, [
    ["rule"],
    settings.rule?.includes(words) ? settings.rule : [settings.rule ?? [], words].flat().join("\n"),
  ]);

export const saveLoginFirst = (group: string, account: string, settings: Settings): Promise<void> =>
  setInConfig(settings, [["loginFirst", group], account]);
