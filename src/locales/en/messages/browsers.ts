// What can go wrong with a browser, a remote one, a tunnel or a profile.
export const BROWSERS = {
  "browser.noRegion": (region: string, known: string) =>
    `There is no region "${region}". Use one of ${known}, or give locale, timeZone, latitude and longitude.`,
  "browser.badRegion": (locale: string, timeZone: string) =>
    `The region's locale "${locale}" or time zone "${timeZone}" does not exist.`,
  "browser.noDevice": (name: string, list: string) => `There is no device "${name}". Try: ${list}.`,
  "browser.sharedProfile": (profile: string) =>
    `The profile "${profile}" has one user at a time. Run with --max-concurrency 1.`,
  "browser.onlyChromium": (unfit: string) =>
    `${unfit} works only with Chromium. Leave it out, or leave out --browser firefox.`,
  "browser.closed": "The browser has closed, or its last tab has.",
  "browser.crashed": "The browser's tab crashed.",
  "browser.hugePage": (maxNodes: string) => `The page has over ${maxNodes} elements, which is more than Sayso reads.`,
  "browser.badSelector": (badSelector: string) => `${badSelector} is not a valid CSS selector.`,
  "browser.noAws": (cause: string) => `AgentCore needs an AWS region and credentials (--region, --profile): ${cause}`,
  "browser.notStarted": (cause: string) => `AgentCore did not start a browser: ${cause}`,
  "browser.noStream": "AgentCore started a browser that has no automation stream.",
  "browser.stillBilled": (cause: string, command: string) =>
    `warning: an AgentCore browser did not stop, and is still billed: ${cause}\n  ${command}`,
  "browser.unreachable": (host: string, cause: string) => `The remote browser at ${host} cannot be reached: ${cause}`,
  "browser.profileFormat": (formatVersion: string, otherFormatVersion: string) =>
    `its format, ${formatVersion}, is not ${otherFormatVersion}`,
  "browser.profileDamaged": "it is damaged",
  "browser.profileUnread": (path: string, cause: string) =>
    `The profile ${path} cannot be read: ${cause}. Upgrade Sayso, or delete it to start afresh.`,
  "browser.profileInUse": (name: string) =>
    `The profile "${name}" is in use. Close its other browser, or use another name.`,
  "browser.profileTaken": (name: string) => `The profile "${name}" was taken over by another run, and was not saved.`,
  "tunnel.notThrough": (local: string, code: string) =>
    `ngrok answered in place of ${local}, with ${code}. Check that the app is running, that --tunnel-ttl has not run out, and your ngrok plan's limits.`,
  "tunnel.noCookies": (local: string) =>
    `The tunnel to ${local} turned a request away, as it came without cookies. They hold the tunnel's key.`,
  "tunnel.notOpened": (cause: string) => `ngrok did not open a tunnel: ${cause}`,
  "tunnel.origin": "expected an origin, such as http://localhost:3000",
  "tunnel.seconds": "expected seconds",
  "tunnel.late": (seconds: string) => `ngrok did not open a tunnel within ${seconds} s. Check the network.`,
  "tunnel.keeperEnded": "The process that holds the tunnel ended before it was open.",
};
