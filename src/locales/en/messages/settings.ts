// Why settings, custom steps, flows and this machine's browser cannot be used.
export const SETTINGS = {
  "config.place": "expected a country's code, or locale, timeZone, latitude and longitude",
  "config.profileName": "expected a name of up to 64 letters, digits, dots and dashes",
  "config.proxyUrl": "expected a URL that begins with http://, https:// or socks5://",
  "config.appId": "expected letters, digits, dots and underscores",
  "config.certificate": "expected either certPath and keyPath, or pfxPath",
  "config.oneLine": "expected one line",
  "config.browser": "expected chromium, which is also Chrome and Edge, or firefox. Sayso does not drive WebKit",
  "config.remoteBrowser":
    "expected agentcore, agentcore:ID, or a CDP endpoint that begins with ws://, wss://, http:// or https://",
  "config.value": "expected text, a number, true or false",
  "config.model": "expected openai-compatible/NAME, openai/NAME, anthropic/NAME, bedrock/NAME or agent",
  "config.boolean": "expected true or false",
  "config.workbookPath": "expected the workbook's absolute path",
  "config.absolute": "must be an absolute path",
  "config.controlCharacter": "holds a control character: write each backslash twice",
  "config.blank": "must not be blank",
  "config.object": "expected an object",
  "config.noName": "must name at least one",
  "config.noRange": "must hold at least one range",
  "config.httpUrl": "expected a URL that begins with http:// or https://",
  "config.exportIt": 'Export each definition: export const name = step("…", async ({ page }) => { … }).',
  "config.notLoaded": (file: string, cause: string) => `${file} does not load: ${cause}`,
  "config.theStep": (pattern: string) => `the step "${pattern}"`,
  "config.notExported": (where: string, what: string, exportIt: string) =>
    `${where} defines ${what} and does not export it. ${exportIt}`,
  "config.foreignSteps": (path: string) =>
    `${path} cannot be run: steps are .ts, .mts, .js or .mjs files. Rewrite it, or move it out of this folder.`,
  "config.emptyFlow": (place: string) => `${place}: this flow has no steps. Add some, or remove it.`,
  "config.untitledFlow": (place: string) => `${place}: a flow needs a title, which is how steps call it.`,
  "config.backslashes": "Write each backslash twice",
  "config.punctuation": "Check the quotes, commas and brackets",
  "config.badJson": (cause: string, advice: string) => `this is not valid JSON (${cause}). ${advice}.`,
  "config.longNumber": "this number is too long to be kept exactly. Put it in quotes.",
  "config.keyTwice": (value: string) => `the key "${value}" is given twice. Keep one.`,
  "config.noFolder": (kind: string, named: string) =>
    `The ${kind} folder ${named} does not exist. Create it, or correct --${kind}-dir.`,
  "config.definedTwice": (pattern: string, twin: string, place: string) =>
    `"${pattern}" is defined twice, at ${twin} and at ${place}. Keep one.`,
  "config.notNumber": (place: string, given: string) => `${place}: "${given}" is not a number.`,
  "config.nameTwice": (place: string, name: string) => `${place}: "${name}" is given twice, spaces aside. Keep one.`,
  "config.shortGrace": (grace: string, leastBilledGraceS: string) =>
    `--grace ${grace} is too short to be sure of closing a billed browser. Give ${leastBilledGraceS} or more.`,
  "config.noBrowser": (install: string) =>
    `No Chrome, Edge or Chromium was found. Run \`${install}\`, or set SAYSO_BROWSER_PATH.`,
  "config.browserFailed": (executablePath: string, cause: string) =>
    `The browser ${executablePath} did not start. Set SAYSO_BROWSER_PATH to another, or mend this:\n${cause}`,
  "config.noBrowserAt": (browserPath: string) =>
    `There is no browser at ${browserPath}. Correct --browser-path, or leave it out.`,
  "config.installing": "No Chrome, Edge or Chromium was found, so Chromium is being installed.",
  "config.notInstalled":
    "Chromium could not be installed; the reason is above. Install Chrome, Edge or Chromium yourself (on Debian: sudo apt-get install chromium-headless-shell), or set SAYSO_BROWSER_PATH to one.",
  "config.aHook": (kind: string) => `a hook (${kind})`,
  "config.noFunction": (advice: string) => `it has no function to run. ${advice}`,
  "config.notXlsx":
    'must name a .xlsx file. Open it in your spreadsheet program and save it as an "Excel Workbook (.xlsx)".',
  "config.noFirefox":
    "No Firefox was found. Install it (on Debian: sudo apt-get install firefox-esr), or set SAYSO_BROWSER_PATH.",
};
