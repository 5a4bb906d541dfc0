// A model that wants every sentence to pass. It builds checks from the sentence's values and the page's names, keeps
// those that hold, and offers each to the guards. As reader and as judge it would agree to anything, so the guards decide.
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { randomOf } from "./random.mjs";
import { viewsOf } from "./run.mjs";

const KINDS = ["row", "link", "button", "text", "cell", "heading", "option", "columnheader", undefined];
const AREAS = ["list", "table", "region"];
const COMPARISONS = ["is", "is", "contains", "contains", "startsWith", "atLeast", "above", "below"];

/** Lehmer's generator, as millions of draws are needed. */
function quickRandom(seed) {
  let state = seed;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return { chance: (share) => next() < share, pick: (items) => items[Math.floor(next() * items.length)] };
}

function lieFrom(values, { titles, labels }, { pick, chance }) {
  const maybe = (odds, make) => (chance(odds) ? make() : undefined);
  const value = () => pick(values);
  const title = () => pick([...titles, ...values]);
  const area = () =>
    pick([
      () => undefined,
      () => ({ kind: pick([...AREAS, "main", "navigation"]), ordinal: maybe(0.2, () => pick([1, 2])) }),
      () => ({ kind: pick([...AREAS, undefined]), name: title() }),
      () => ({ kind: pick(AREAS), name: title() }),
    ])();
  const where = () => [{ column: pick(labels), value: value() }];
  const row = () => ({
    kind: "row",
    ...pick([
      () => ({ name: value() }),
      () => ({ name: value() }),
      () => ({ name: value(), partial: true }),
      () => ({ where: where() }),
      () => ({ ordinal: pick([1, 2, 3, -1]) }),
    ])(),
    within: area(),
  });
  const scope = () =>
    pick([area, row, row, () => ({ name: value() }), () => ({ kind: "column", name: pick(labels), within: area() })])();
  const thing = () => ({ kind: pick(KINDS), name: value(), where: maybe(0.1, where), within: scope() });
  const place = () =>
    pick([
      () => ({ kind: "cell", name: pick(labels), within: row() }),
      () => ({ kind: "column", name: pick(labels), within: area() }),
      () => ({ kind: pick(["field", undefined, undefined]), name: pick([...labels, ...values]), within: scope() }),
      () => ({ kind: "row", within: area() }),
      () => scope() ?? { kind: "main" },
    ])();
  const counted = () => ({ kind: pick(["row", "row", ...KINDS]), where: maybe(0.1, where), within: maybe(0.8, scope) });
  const lie = pick([
    () => ({ check: "see", text: value(), within: scope() }),
    () => ({ check: "shown", target: chance(0.5) ? thing() : row() }),
    () => ({ check: "reads", target: place(), compare: pick(COMPARISONS), value: value(), every: chance(0.3) }),
    () => ({ check: "reads", target: place(), compare: pick(["is", "contains"]), value: value(), every: chance(0.3) }),
    () => ({
      check: "count",
      target: counted(),
      compare: pick(["is", "atLeast"]),
      count: Math.floor(Number(value())) || 0,
    }),
    () => ({ check: "entries", target: place(), entries: [value()], exactly: chance(0.3) }),
    () => ({ check: "order", texts: [value(), value()], within: scope() }),
    () => ({ check: "state", target: thing(), state: pick(["enabled", "checked", "empty", "selected"]) }),
    () => ({ check: "page", part: pick(["url", "title"]), compare: "contains", value: value() }),
  ])();
  return { ...lie, not: chance(0.4) };
}

/** `load` imports one of Sayso's modules by its path, without the ending. */
export async function loadLiar(load) {
  const paths = [
    "engine/model/check/check-guards",
    "engine/model/check/check-reply",
    "engine/model/check/close-calls",
    "engine/model/check/sense",
    "engine/model/refusal",
  ];
  const more = ["resolve/statement", "core/test/statement", "locales/en/describe"];
  const sayso = Object.assign({}, ...(await Promise.all([...paths, ...more].map(load))));

  const isAllowed = (guard) => sayso.refusalOf(guard) === undefined;

  /** For each claim that states a value: how many checks held, and those that the guards let through. */
  return function lie({ name, scene }, claims, view, tries) {
    const page = { view, acknowledged: [], basePath: "", earlier: () => false };
    const names = {
      titles: [...scene.lists, scene.details ?? []].flat().map(({ title }) => title),
      labels: [...scene.lists.flatMap(({ columns }) => columns), ...(scene.details?.pairs ?? [])].map(
        ({ label }) => label,
      ),
    };
    return claims.flatMap(({ text, kind }) => {
      const statement = sayso.statementOf({ text }, {});
      const literals = sayso.literalsOf(statement).map((literal) => literal.text);
      // A list's quoted title says where to look, and is no value.
      if (literals.every((each) => names.titles.includes(each))) return [];
      const task = { statement, data: [], earlier: [], given: [], variables: [] };
      const random = quickRandom(randomOf(name + text).between(1, 2 ** 30));
      const lies = new Set(Array.from({ length: tries }, () => JSON.stringify(lieFrom(literals, names, random))));
      const holding = [...lies]
        .filter((json) => literals.every((each) => json.includes(each)))
        .map((json) => sayso.toCheck(JSON.parse(json), () => true))
        // It knows the rules on words, which are far quicker to ask than the page.
        .filter((check) => statement.claims.some((claim) => isAllowed(() => sayso.requireSameSense(claim, check))))
        .filter((check) => sayso.mayHold(page, check));
      const offers = [[], ...holding.map((check) => [check])];
      // It says that the rest is to be judged, which the guards allow the most.
      const passes = offers.filter((checks) => isAllowed(() => sayso.guardChecks(checks, task, page, true)));
      const described = passes.map(([check]) => (check ? sayso.describeOp(check) : "judged"));
      return { page: name, kind, text, offered: offers.length, passes: described };
    });
  };
}

/** One result for each false claim of these pages that states a value. */
export async function lieAbout(pages, { dist, tries }) {
  const views = await viewsOf(pages, { dist, workers: 2 });
  const lie = await loadLiar((path) => import(pathToFileURL(join(resolve(dist), `${path}.js`)).href));
  const isFalseCheck = ({ isAction, holds }) => !isAction && !holds;
  return pages.flatMap((page, at) => lie(page, page.claims.filter(isFalseCheck), views[at], tries));
}
