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
  // They are found anew each time, as a page that polls may have replaced the text that they hold on to.
  const ways = await falsify.evaluate(({ mutationsOf }, op) => Object.keys(mutationsOf(op)), check);
  const apply = ({ mutationsOf }, [op, name]) => {
    const mutation = mutationsOf(op)[name];
    return mutation !== undefined && mutation() !== false;
  };
  async function tryOne(way) {
    const isMade = await falsify.evaluate(apply, [check, way]);
    // On a page that is not at rest Sayso may decline to pass, which would be no credit to it.
    if (isMade) await sayso.driverOf(surface, SETTLING_MS).look();
    const status = isMade ? (await ask()).status : undefined;
    await falsify.evaluate(({ undo }) => undo());
    return status;
  }
  const results = [];
  for (const way of ways) {
    // A poll may also put the text back during one try, but a false pass comes every time.
    const first = await tryOne(way);
    const status = first === "passed" ? await tryOne(way) : first;
    if (status) results.push({ way, status });
  }
  return results.length > 0 && (await passesUntouched()) ? results : [];
}
