// Breaks what one passing check claims, in each way that is certain, and asks Sayso again each time.
import { buildSync } from "esbuild";
import { here } from "../support.mjs";

const [{ text: SCRIPT }] = buildSync({
  entryPoints: [here("mutations/page/falsify.mjs")],
  bundle: true,
  write: false,
  globalName: "falsify",
}).outputFiles;
const SETTLING_MS = 2000;

/** One result for each mutation. There are none if the check does not pass by itself, both before them and after. */
export async function mutate(sayso, surface, written) {
  const { page } = surface;
  const { timeoutMs: _, ...check } = written;
  // As a new action begins, messages that have come and gone are forgotten, and only the page as it stands counts.
  async function ask() {
    await surface.beginAction();
    return sayso.perform(surface, [check], 1);
  }
  async function passesUntouched() {
    await sayso.driverOf(surface, SETTLING_MS).look();
    return (await ask()).status === "passed";
  }
  if (!(await passesUntouched())) return [];

  const falsify = await page.evaluateHandle(`(() => { ${SCRIPT}; return falsify; })()`);
  const mutations = await falsify.evaluateHandle(({ mutationsOf }, op) => mutationsOf(op), check);
  const results = [];
  for (const way of await mutations.evaluate((all) => Object.keys(all))) {
    if (await mutations.evaluate((all, name) => all[name]() !== false, way)) {
      // On a page that is not at rest Sayso may decline to pass, which would be no credit to it.
      await sayso.driverOf(surface, SETTLING_MS).look();
      results.push({ way, status: (await ask()).status });
    }
    await falsify.evaluate(({ undo }) => undo());
  }
  return results.length > 0 && (await passesUntouched()) ? results : [];
}
