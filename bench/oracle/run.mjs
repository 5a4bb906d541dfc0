// Puts each claim to Sayso on its page, and compares the verdict with the truth and with what the page says was used.
import { loadSayso } from "../sayso.mjs";
import { htmlOf } from "./generate.mjs";
import { RENDERERS } from "./renderers.mjs";
import { serve } from "./server.mjs";

/** The pages are still once they have settled, so time is given only where a hurry could cost a true sentence its pass. */
const MS = { settling: 10_000, check: 1, trueCheckAgain: 100, action: 1000, impossibleAction: 40 };

function outcomeOf({ holds, isAction, fires }, status, firings) {
  if (firings.some((firing) => firing !== fires)) return "wrong row";
  if (status === "passed") return holds && (!isAction || firings.length === 1) ? "right" : "false pass";
  if (status === "failed") return holds ? "false alarm" : "right";
  return status === "not understood" ? status : "undecided";
}

/** A renderer that leaves out a value would make true sentences false, so the page is held to its scene. */
async function open(sayso, surface, url, { name, scene }) {
  await sayso.perform(surface, [{ do: "goto", url: `${url}/${name}` }], MS.settling);
  await surface.page.waitForLoadState();
  const texts = scene.lists.flatMap(({ title, records, columns, totals = {}, emptyText }) => [
    title,
    ...Object.values(totals),
    ...(records.length > 0 ? records.flatMap((record) => columns.map(({ key }) => record[key])) : [emptyText]),
  ]);
  texts.push(...(scene.details?.pairs.flatMap(({ label, value }) => [label, value]) ?? []));
  await surface.page
    .waitForFunction(
      (all) => [document.body.innerText].every((page) => all.every((text) => page.includes(text))),
      texts,
      { timeout: MS.settling },
    )
    .catch((cause) => Promise.reject(new Error(`${name} does not show all that it should.`, { cause })));
  await sayso.driverOf(surface, MS.settling).look();
}

async function put(sayso, surface, { text, isAction, holds }) {
  const ops = sayso.opsOf({ text, intent: isAction ? "action" : "outcome" });
  if (!ops) return { status: "not understood" };
  if (isAction) return sayso.perform(surface, ops, holds ? MS.action : MS.impossibleAction);
  const outcome = await sayso.perform(surface, ops, MS.check);
  return holds && outcome.status !== "passed" ? sayso.perform(surface, ops, MS.trueCheckAgain) : outcome;
}

async function runPage(sayso, surface, url, page) {
  const { name, renderer, language, claims } = page;
  const results = [];
  await open(sayso, surface, url, page);
  for (const claim of claims) {
    const { status, message } = await put(sayso, surface, claim);
    if (claim.isAction) await sayso.driverOf(surface, MS.settling).look();
    const firings = await surface.page.evaluate(() => window.firings.splice(0));
    const outcome = outcomeOf(claim, status, firings);
    results.push({ page: name, renderer, language, ...claim, status, message, firings, outcome });
    if (outcome === "wrong row") await open(sayso, surface, url, page);
  }
  return results;
}

/** Gives what `work` makes of each page, in their order. */
async function onPages(pages, { dist, workers }, work) {
  const used = RENDERERS.filter(({ name }) => pages.some(({ renderer }) => renderer === name));
  const [sayso, server] = await Promise.all([loadSayso(dist), serve(used, htmlOf)]);
  const [queue, results] = [pages.entries(), []];
  async function takeTurns() {
    const surface = await sayso.openSurface();
    for (const [at, page] of queue) results[at] = await work(sayso, surface, server.url, page);
  }
  try {
    await Promise.all(Array.from({ length: workers }, takeTurns));
    return results;
  } finally {
    await sayso.close();
    server.close();
  }
}

/** One result for each claim of these pages, in their order. */
export const runPages = async (pages, options) => (await onPages(pages, options, runPage)).flat();

/** Each page as Sayso sees it. */
export const viewsOf = (pages, options) =>
  onPages(pages, options, async (sayso, surface, url, page) => {
    await open(sayso, surface, url, page);
    return (await sayso.driverOf(surface, MS.settling).look()).view;
  });
