import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import type { Env } from "../project/settings.ts";
import { say } from "../report/say.ts";

/** notify-send waits, and prints the action that was chosen. One too old to have actions exits with 1. */
const LINUX = `
notify() { timeout 3600 notify-send --app-name=Sayso --hint=boolean:suppress-sound:true "$@" -- "$SAYSO_TEXT"; }
chosen=$(notify --action="default=$SAYSO_BUTTON" --action="open=$SAYSO_BUTTON")
[ $? = 1 ] && notify
[ -n "$chosen" ] && [ -f "$SAYSO_FILE" ] && xdg-open "$SAYSO_FILE"`;

const POWERSHELL_MS = 5000;
const WINDOWS = `
$manager = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime];
$toast = $manager::GetTemplateContent('ToastText01');
$toast.SelectSingleNode('//text').InnerText = $env:SAYSO_TEXT;
$toast.DocumentElement.SetAttribute('activationType', 'protocol');
$toast.DocumentElement.SetAttribute('launch', $env:SAYSO_URL);
$toast.DocumentElement.AppendChild($toast.CreateElement('audio')).SetAttribute('silent', 'true');
$manager::CreateToastNotifier('{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\\WindowsPowerShell\\v1.0\\powershell.exe').Show($toast)`;

function commandFor(text: string): [string, ...string[]] {
  if (process.platform === "win32") return ["powershell.exe", "-NoProfile", "-Command", WINDOWS.replaceAll("\n", " ")];
  if (process.platform === "darwin") return ["osascript", "-e", `display notification "${text}"`];
  return ["sh", "-c", LINUX];
}

/** Shows one silent notification that opens the workbook. Its failure is no one's concern. */
export async function notifyDone(workbookPath: string, env: Env): Promise<void> {
  const text = say("notice.done");
  const [command, ...args] = commandFor(text);
  // The path travels as a variable, so that no shell reads it as code.
  const values = {
    SAYSO_TEXT: text,
    SAYSO_BUTTON: say("notice.open"),
    SAYSO_FILE: workbookPath,
    SAYSO_URL: pathToFileURL(workbookPath).href,
  };
  const options = { env: { ...env, ...values }, stdio: "ignore", windowsHide: true } as const;
  // A detached PowerShell runs nothing, and one that is not detached ends with this process.
  if (process.platform === "win32")
    await once(spawn(command, args, { ...options, timeout: POWERSHELL_MS }), "exit").catch(() => {});
  else
    spawn(command, args, { ...options, detached: true })
      .on("error", () => {})
      .unref();
}
