// Sayso's grammar, Driver and browser in this process, from any build. A check then takes milliseconds.
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export async function loadSayso(dist) {
  const load = (path) => import(pathToFileURL(join(resolve(dist), path)).href);
  const paths = ["language/parse.js", "surface/driver.js", "surface/web/browsers.js", "surface/web/open-surface.js"];
  const { parseStep, Driver, Browsers, openSurface } = Object.assign({}, ...(await Promise.all(paths.map(load))));
  const browsers = new Browsers({ browserPath: process.env.SAYSO_BROWSER_PATH || undefined });
  /** A new one remembers no earlier step. */
  const driverOf = (surface, stepTimeoutMs) =>
    new Driver(surface, { stepTimeoutMs, signal: new AbortController().signal, onSecret() {} });
  return {
    load,
    driverOf,
    openSurface: async () => openSurface(await browsers.borrow({}), {}, ""),
    close: () => browsers.close(5000),
    /** Undefined if the sentence is not understood. */
    opsOf: (sentence) => parseStep(sentence)?.clauses.flatMap(({ ops }) => ops),
    /** The outcome of the first Op that does not pass, or else of the last. */
    async perform(surface, ops, stepTimeoutMs) {
      const driver = driverOf(surface, stepTimeoutMs);
      let outcome;
      for (const op of ops) {
        outcome = await driver.perform(op);
        if (outcome.status !== "passed") break;
      }
      return outcome;
    },
  };
}
