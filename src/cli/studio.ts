import { startWebServer } from "../backend/web-server.ts";
import { LocalRuns } from "../console/local-runs.ts";
import { startConsole } from "../console/server.ts";
import { say } from "../report/say.ts";
import { studioRoutes } from "../studio/routes.ts";
import { Studio } from "../studio/studio.ts";
import { checkBrowserChoice } from "../surface/web/browsers.ts";
import { portOf, stayAt } from "./console.ts";
import type { Io } from "./io.ts";
import { type PlanFlags, readSettings } from "./plan.ts";

export async function serveStudio(paths: string[], flags: PlanFlags & { port?: string }, io: Io): Promise<void> {
  const [port, settings] = [portOf(flags), await readSettings(flags, io)];
  await checkBrowserChoice(settings);
  const stopWebServer = await startWebServer(settings, { mayReuse: true });
  const studio = await Studio.open({ paths, selection: flags, readSettings: () => readSettings(flags, io) });
  try {
    const url = await startConsole(new LocalRuns(settings), port, studioRoutes(studio));
    await stayAt(url, say("cli.stopStudio"), flags, io);
  } finally {
    await studio.close();
    await stopWebServer();
  }
}
