// Secrets that their form gives away, whoever wrote them: the test, the app or the browser.

const SURE_PARAMETER =
  /(?:pass[_-]?(?:word|wd|code|phrase)s?|pwd|(?<![a-z])(?:pass|pin)|secret|token|(?:api|access|private|subscription)[_-]?key|signature|credential|密码|口令)$/i;
/** `?key=name` sorts a list, so these hold a secret only if the value is no word or small number. */
const LIKELY_PARAMETER = /^(?:key|app_?key|sig|sign|auth|authorization|jwt|hmac|sid|session_?id)$/i;
/** `?show_password=1` gives no password. */
export const SWITCH = /^(?:[01]|true|false|yes|no|on|off|null)$/i;
const PLAIN = /^(?:[A-Z]?[a-z_]{1,15}|\d{1,5}|\p{Script=Han}+)$/u;

const SIGN = /=|@|eyJ|b(?:earer|asic) /i;
const FORMS = new RegExp(
  [
    String.raw`(?<=://[^\s/:@]{0,200}:)[^\s/]{1,500}(?=@)`,
    String.raw`(?<=[?&#](?:amp;)?([\w.\p{Script=Han}-]{1,80})=)[^\s&#"'”’，。；<>\\]*[^\s&#"'”’，。；<>\\.,;)]`,
    // "Bearer token" and "Basic settings" are prose.
    String.raw`(?<=\b[Bb]earer )(?=[\w.~+/-]{0,200}(?:\d|[a-z][A-Z])|[\w.~+/-]{16})[\w.~+/-]{5,}[\w+/]=*`,
    String.raw`(?<=Authorization\W{1,4}Basic )[\w+/]{8,}=*`,
    String.raw`\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`,
  ].join("|"),
  "gu",
);

function isCredential(value: string, parameter?: string): boolean {
  if (/^(?:\{\{|\$\{)/.test(value)) return false;
  if (parameter === undefined) return true;
  return (
    !SWITCH.test(value) && (SURE_PARAMETER.test(parameter) || (LIKELY_PARAMETER.test(parameter) && !PLAIN.test(value)))
  );
}

/** The password and the signature of an address, and bearer tokens. */
export const credentialsIn = (text: string): string[] =>
  SIGN.test(text)
    ? [...text.matchAll(FORMS)].flatMap(([value, parameter]) => (isCredential(value, parameter) ? value : []))
    : [];

export const replaceCredentials = (text: string, mask: string): string =>
  SIGN.test(text)
    ? text.replace(FORMS, (value, parameter?: string) => (isCredential(value, parameter) ? mask : value))
    : text;
