// What a generated page holds, as plain data: one or two lists of records, and decoys around them.

/** The columns, in the order of a kind's `labels`. */
const KEYS = ["name", "ref", "state", "group", "amount", "note"];
/** Their order as text is not their order as numbers, and some are the start of others. */
const AMOUNTS = [8, 9, 12, 45, 80, 95, 120, 125, 450, 800, 950];

/** Near names come together, and some of each family are left out, to be asked for in vain. */
function namesOf(kind, count, random) {
  const families = random.shuffle(kind.names).map((family) => random.shuffle(family).slice(0, random.between(2, 3)));
  return random.shuffle(families.flatMap((family) => family.slice(random.chance(0.3) ? 1 : 0)).slice(0, count));
}

function listOf(id, kind, { size, mentionable }, { words }, renderer, random) {
  const can = (feature, share) => renderer.draws.includes(feature) && random.chance(share);
  const names = namesOf(kind, size, random);
  const pool = kind.names.flat();
  const strangers = random.shuffle(pool.filter((name) => !names.includes(name)));
  const others = mentionable ?? [...names, ...strangers.slice(0, 2)];
  const amounts = random.shuffle(AMOUNTS).slice(0, size);
  const sign = random.pick([1, -1, 0]);
  amounts.sort((one, other) => sign * (one - other));
  // One state throughout, or throughout but for one record, gives "every" something to say.
  const [usual, evenness, odd] = [random.pick(kind.states), random.pick(["all", "most", "", ""]), random.pick(names)];
  const isUsual = (name) => evenness === "all" || (evenness === "most" && name !== odd);
  const cents = random.pick(["", ".00", ".50"]);
  const recordOf = (name, at) => {
    const mention = () => random.pick(others.filter((other) => other !== name));
    return {
      id: `${id}${at}`,
      name,
      ref: mention(),
      state: isUsual(name) ? usual : random.pick(kind.states),
      group: random.pick(kind.groups),
      amount: `${amounts[at]}${cents}`,
      note: random.pick(random.chance(0.4) ? words.notes(mention()) : words.plainNotes),
      controls: random.chance(0.15) ? [words.edit] : [words.edit, words.delete],
    };
  };
  const records = names.map(recordOf);
  const columnOf = (key) => ({ key, label: kind.labels[KEYS.indexOf(key)] });
  const middle = random.shuffle(["ref", "state", "group", "amount"]);
  const columns = ["name", ...middle, ...(random.chance(0.5) ? ["note"] : [])].map(columnOf);
  const later = size > 1 && can("pager", 0.25) ? random.between(7, 20) : 0;
  const sum = records.reduce((total, { amount }) => total + Number(amount), 0);
  const query = random.pick(strangers);
  const filters = [
    { ...columnOf("name"), value: size === 0 ? query : random.pick([query, "", ...names.slice(0, 1)]) },
    { ...columnOf("state"), value: random.pick([words.any, ...kind.states]), options: [words.any, ...kind.states] },
  ];
  return {
    id,
    kind: { one: kind.one, many: kind.many },
    title: random.pick(kind.titles),
    columns,
    records,
    /** The records of later pages. They repeat the last, so that what holds for all that is drawn holds for them too. */
    later: Array.from({ length: later }, (_, at) => ({
      ...records.at(-1),
      id: `${id}${size + at}`,
      name: words.later(at + 1),
    })),
    /** What each column could have held. */
    domain: {
      name: pool,
      ref: others,
      state: kind.states,
      group: kind.groups,
      amount: AMOUNTS.map((amount) => `${amount}${cents}`),
    },
    filters: random.chance(0.5) ? filters : [],
    emptyText: random.chance(0.6) ? words.noMatch(query) : words.nothing,
    totals:
      size > 0 && !later && can("totals", 0.3) ? { name: words.total, amount: sum.toFixed(cents ? 2 : 0) } : undefined,
    addTile: can("addTile", 0.4) ? words.add(kind.one) : undefined,
    hasBoxes: can("boxes", 0.5),
  };
}

function detailsOf([first], { words }, random) {
  const pairs = Object.entries(words.pairs).map(([label, domain]) => ({ label, domain }));
  const twins = first.columns.filter(({ key }) => key === "ref" || key === "state");
  pairs.push(...twins.map(({ key, label }) => ({ label, domain: first.domain[key], isTwin: true })));
  return {
    title: random.pick(words.details),
    pairs: random
      .shuffle(pairs)
      .slice(1)
      .map((pair) => ({ ...pair, value: random.pick(pair.domain) })),
  };
}

export function sceneOf(language, renderer, random) {
  const sizeOf = (most) => (random.chance(0.1) ? 0 : random.chance(0.08) ? 1 : random.between(3, most));
  const first = listOf("a", random.pick(language.kinds), { size: sizeOf(8) }, language, renderer, random);
  const lists = [first];
  if (random.chance(0.5)) {
    const more = { size: sizeOf(4), mentionable: first.domain.ref };
    lists.push(listOf("b", random.pick(language.dependents), more, language, renderer, random));
  }
  // A stale copy of the first list, as a closed tab or a layout for phones leaves in a page.
  const stale =
    random.chance(0.3) &&
    listOf(
      "h",
      language.kinds.find(({ one }) => one === first.kind.one),
      { size: 4 },
      language,
      renderer,
      random,
    );
  return {
    title: random.pick(language.words.pages),
    details: random.chance(0.5) ? detailsOf(lists, language, random) : undefined,
    /** Names in a sidebar, which belong to no list. */
    recent: random.chance(0.3) ? random.shuffle(first.domain.name).slice(0, 2) : [],
    lists: random.chance(0.25) ? lists.reverse() : lists,
    hidden: stale ? { ...stale, title: first.title, filters: [] } : undefined,
  };
}
