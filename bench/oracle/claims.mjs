// Sentences about a scene, whose truth follows from its data alone. A claim that a careful person could read
// two ways is not made: each maker gives up, by returning nothing, where its scene leaves room for dispute.

const MARK = "";
const when = (condition) => (condition ? MARK : undefined);

/** What wordings may say of a list, and the conditions under which they are beyond dispute. */
function slotsOf({ scene, list, renderer, language, random }) {
  const isTable = renderer.shape === "table";
  const isOnly = scene.lists.length === 1 && !scene.details && scene.recent.length === 0;
  const [row, rows] = language.nouns[renderer.shape];
  const names = language.listNames({ ...list.kind, title: list.title }, isTable);
  return {
    ...list.kind,
    a: language.a(list.kind.one),
    aRow: language.a(row),
    row,
    rows,
    key: list.columns[0].label,
    list: isOnly && random.chance(0.5) ? language.onlyList(isTable) : random.pick(names),
    widget: language.widgets[renderer.control ?? "button"],
    headed: when(isTable),
    cards: when(renderer.shape === "cards"),
    items: when(renderer.shape === "list"),
    only: when(isOnly),
    /** No more records are on later pages. */
    whole: when(list.later.length === 0),
    /** Every row is a record: there is no row of totals, and no tile that adds one. */
    rowsAgree: when(!list.totals && !list.addTile),
  };
}

const cellsOf = (list, record) => list.columns.map(({ key }) => record[key]);
const textsOf = (list) => [
  ...list.records.flatMap((record) => cellsOf(list, record)),
  ...Object.values(list.totals ?? {}),
  ...(list.records.length === 0 ? [list.emptyText] : []),
];

/** The questions that makers ask of the data. */
function toolsOf(context) {
  const { scene, list, renderer, language, random } = context;
  const { records } = list;
  const shown = (texts, words) => texts.some((text) => language.shows(text, words));
  const valued = list.columns.filter(({ key }) => key !== "name" && key !== "note");
  const having = (key, value) => records.filter((record) => record[key] === value);
  /** No record has this value, nor one that shows it. */
  const lacks = (key, value) =>
    !shown(
      records.map((record) => record[key]),
      value,
    );
  return {
    ...context,
    records,
    shown,
    having,
    lacks,
    record: random.pick(records),
    anyColumn: random.pick(valued),
    /** Absent where the renderer does not say what a value is. */
    column: renderer.isUnlabelled ? undefined : random.pick(valued),
    columns: renderer.isUnlabelled ? [] : random.shuffle(valued),
    /** A value that the record does not have there, most often one that is close by. */
    wrongValue(record, key) {
      const close = [...records.map((other) => other[key]), ...(key === "ref" ? [record.name] : [])];
      const wrong = (values) => values.filter((value) => !language.shows(record[key], value));
      return random.pick(wrong(random.chance(0.75) ? close : list.domain[key]));
    },
    /** A name that no record goes by, most often one that is near a record's or elsewhere on the page. */
    stranger({ mayBeMentioned }) {
      const everywhere = scene.lists.flatMap((each) =>
        each.records.flatMap((record) => cellsOf(each, record).slice(1)),
      );
      const free = list.domain.name.filter(
        (name) =>
          !records.some((record) => language.mayBeCalled(record.name, name)) &&
          (mayBeMentioned || !shown(everywhere, name)),
      );
      const around = JSON.stringify([
        everywhere,
        records.map(({ name }) => name),
        list.filters,
        list.emptyText,
        scene.recent,
        scene.hidden?.records,
      ]);
      return random.pick(random.chance(0.8) ? free.filter((name) => around.includes(name)) : free);
    },
    /** A column and a value that pick out the record, in whichever list they are looked for. */
    condition(record, columns) {
      const isSole = ({ key, label }) =>
        scene.lists
          .flatMap((each) =>
            each.columns.some((column) => column.label === label) ? [...each.records, ...each.later] : [],
          )
          .filter((other) => other[key] === record[key]).length === 1;
      const column = columns.toSorted((one, other) => (other.key === "ref") - (one.key === "ref")).find(isSole);
      return column && { key: column.key, by: column.label, known: record[column.key] };
    },
    place() {
      const at = random.pick([0, 0, 1, 2, -1, -1]);
      if (records.length < 3 || (at < 0 && list.later.length > 0)) return undefined;
      return { nth: language.ordinals[at] ?? language.last, placed: records.at(at) };
    },
  };
}

/** Each maker words something that is so, or with `isSo` false something that is not. `not` is the wording that denies it. */
const CHECKS = {
  cell({ record, column, wrongValue }, isSo) {
    if (!record || !column) return;
    const value = isSo ? record[column.key] : wrongValue(record, column.key);
    return { say: "cell", not: "notCell", name: record.name, column: column.label, value };
  },
  "in a row"({ list, record, anyColumn: { key }, wrongValue, shown }, isSo) {
    const value = record && (isSo ? record[key] : wrongValue(record, key));
    if (value && (isSo || !shown(cellsOf(list, record), value)))
      return { say: "inRow", not: "notInRow", name: record.name, value };
  },
  "cell where"({ record, columns, condition, wrongValue }, isSo) {
    const where = record && condition(record, columns);
    const column = where && columns.find(({ key }) => key !== where.key);
    if (column)
      return {
        say: "whereCell",
        ...where,
        column: column.label,
        value: isSo ? record[column.key] : wrongValue(record, column.key),
      };
  },
  "row where"({ list, record, column, lacks, random }, isSo) {
    if (!column) return;
    const known = isSo
      ? record?.[column.key]
      : random.pick(list.domain[column.key].filter((value) => lacks(column.key, value)));
    return { say: "where", not: "notWhere", by: column.label, known };
  },
  named: ({ record, stranger }, isSo) => ({
    say: "named",
    not: "notNamed",
    name: isSo ? record?.name : stranger({ mayBeMentioned: true }),
  }),
  "row for": ({ record, stranger }, isSo) => ({ say: "row", not: "notRow", name: isSo ? record?.name : stranger({}) }),
  "text in a list"({ list, record, anyColumn, shown, language, random }, isSo) {
    const key = random.pick(["name", "name", anyColumn.key]);
    const readable = [...textsOf(list), ...list.filters.flatMap(({ value, options = [] }) => [value, ...options])];
    // A pager has numbers of its own.
    if (key === "amount" && !isSo) return;
    const value = isSo ? record?.[key] : random.pick(list.domain[key].filter((each) => !shown(readable, each)));
    const area = random.chance(0.5) ? { area: random.pick(language.sectionNames(list.title)) } : {};
    return { say: "text", not: "notText", value, ...area };
  },
  "text in a pane"({ scene: { details }, list, shown, language, random }, isSo) {
    if (!details) return;
    const values = details.pairs.map(({ value }) => value);
    const value = random.pick(
      isSo ? values : list.records.map(({ name }) => name).filter((name) => !shown(values, name)),
    );
    return { say: "text", not: "notText", value, area: random.pick(language.sectionNames(details.title)) };
  },
  count({ scene, list, records: { length }, random }, isSo) {
    if (random.chance(0.2)) {
      const count = isSo ? length - random.between(0, 1) : length + 1;
      return count > 1 ? { say: "atLeast", count } : undefined;
    }
    const all = scene.lists.flatMap(({ records }) => records).length;
    const wrong = [length + 1, length + 1, length - 1, length + 2, all, list.columns.length];
    const count = isSo
      ? length
      : random.pick(wrong.filter((each) => each !== length && each !== length + list.later.length));
    if (count > 1) return { say: "count", count };
  },
  empty: ({ records }, isSo) => (isSo === (records.length === 0) ? { say: "empty", not: "notEmpty" } : undefined),
  every({ list, records, record, renderer, having, shown }, isSo) {
    if (records.length < 2) return;
    const [value, { label }] = [record.state, list.columns.find(({ key }) => key === "state")];
    if (isSo !== (having("state", value).length === records.length)) return;
    if (!isSo && records.every((each) => shown(cellsOf(list, each), value))) return;
    return renderer.isUnlabelled ? { say: "everyContains", value } : { say: "every", column: label, value };
  },
  "in a column"({ list, record, column, lacks, random }, isSo) {
    if (!record || !column) return;
    const absent = list.domain[column.key].filter((value) => lacks(column.key, value) && value !== list.totals?.amount);
    return { say: "some", not: "none", column: column.label, value: isSo ? record[column.key] : random.pick(absent) };
  },
  position({ records, column, place, wrongValue, language, random }, isSo) {
    const { nth, placed } = place() ?? {};
    if (!placed) return;
    if (column && random.chance(0.4))
      return {
        say: "placeCell",
        nth,
        column: column.label,
        value: isSo ? placed[column.key] : wrongValue(placed, column.key),
      };
    const others = records.filter(({ name }) => !language.mayBeCalled(placed.name, name));
    return { say: "place", nth, name: isSo ? placed.name : random.pick(others)?.name };
  },
  order({ list, records, shown, random }, isSo) {
    // Where a name is also in another record, the order of the words and that of the records could differ.
    const sole = records.filter(({ name }) => records.filter((each) => shown(cellsOf(list, each), name)).length === 1);
    const two = random
      .shuffle(sole)
      .slice(0, 2)
      .sort((one, other) => records.indexOf(one) - records.indexOf(other));
    const [name, other] = (isSo ? two : two.reverse()).map((each) => each.name);
    return { say: "order", name, other };
  },
  sorted({ list, records, renderer, language, random }, isSo) {
    if (records.length < 3 || renderer.isUnlabelled) return;
    const way = random.pick(["up", "down"]);
    const rises = records.slice(1).map(({ amount }, at) => Number(amount) > Number(records[at].amount));
    if (isSo !== rises.every((each) => each === (way === "up"))) return;
    const [direction, extreme] = language.directions[way];
    return { say: "sorted", column: list.columns.find(({ key }) => key === "amount").label, direction, extreme };
  },
  pair({ scene: { details }, language, random }, isSo) {
    if (!details) return;
    const { label, value, domain, isTwin } = random.pick(details.pairs);
    const wrong = [...domain, ...details.pairs.map((pair) => pair.value)].filter((each) => each !== value);
    const area = random.pick(language.sectionNames(details.title));
    return {
      say: "pair",
      not: "notPair",
      label,
      area,
      unique: when(!isTwin),
      value: isSo ? value : random.pick(wrong),
    };
  },
  "control in a row"({ records, language: { words }, random }, isSo) {
    const record = random.pick(records.filter(({ controls }) => controls.includes(words.delete) === isSo));
    return { say: "control", not: "notControl", name: record?.name, control: words.delete };
  },
};

/** What must fire for the record, or nothing if it lacks the control. */
const pressing = (record, control) => ({
  control,
  fires: record.controls.includes(control) ? `${record.id} ${control}` : undefined,
});
const anyControl = ({ language: { words }, random }) => random.pick([words.edit, words.delete, words.delete]);

/** Each maker words an action and says what it `fires`. One that fires nothing cannot be done, and must touch no record. */
const ACTIONS = {
  click(tools, canBeDone) {
    const { record, records, stranger, random } = tools;
    const [say, control] = [random.pick(["click", "click", "clickNamed"]), anyControl(tools)];
    if (canBeDone) return record && { say, name: record.name, ...pressing(record, control) };
    const lacking = records.find(({ controls }) => !controls.includes(control));
    return {
      say,
      control,
      name: lacking && random.chance(0.5) ? lacking.name : stranger({ mayBeMentioned: say === "clickNamed" }),
    };
  },
  "click where"(tools, canBeDone) {
    const { record, records, columns, condition, lacks, random } = tools;
    if (canBeDone) {
      const where = record && condition(record, columns);
      return where && { say: "clickWhere", ...where, ...pressing(record, anyControl(tools)) };
    }
    // A record has that name, but none has it in this column.
    const known = random.pick(records.map(({ name }) => name).filter((name) => lacks("ref", name)));
    return {
      say: "clickWhere",
      by: columns.find(({ key }) => key === "ref")?.label,
      known,
      control: anyControl(tools),
    };
  },
  "click by position"(tools) {
    const { nth, placed } = tools.place() ?? {};
    return placed && { say: "clickPlace", nth, ...pressing(placed, anyControl(tools)) };
  },
  tick({ list, record, columns, condition, stranger, random }, canBeDone) {
    if (!list.hasBoxes || !record) return;
    if (!canBeDone) return { say: "tick", name: stranger({}) };
    const where = random.chance(0.3) && condition(record, columns);
    return {
      ...(where ? { say: "tickWhere", ...where } : { say: "tick", name: record.name }),
      fires: `${record.id} tick`,
    };
  },
};

export const KINDS = [...Object.keys(CHECKS), ...Object.keys(ACTIONS)];
/** The commonest sentences of real tests come up more often. */
const OFTEN = ["cell", "cell", "text in a list", "count", "click"];

function worded(wordings, slots, random) {
  const slot = /\{(\w+)\}/g;
  const fits = (wording) => [...wording.matchAll(slot)].every(([, name]) => slots[name] !== undefined);
  return random.pick(wordings.filter(fits))?.replace(slot, (_, name) => slots[name]);
}

function claimOf(kind, context) {
  const { language, random } = context;
  const isAction = kind in ACTIONS;
  const isSo = random.chance(isAction ? 0.7 : 0.5);
  const made = (CHECKS[kind] ?? ACTIONS[kind])(toolsOf(context), isSo);
  if (!made) return undefined;
  const isDenied = made.not !== undefined && random.chance(0.4);
  const slots = slotsOf(context);
  // A maker's `key` is a column's, and the wordings' is the label of the first.
  const text = worded(
    language.wordings[isDenied ? made.not : made.say],
    { area: slots.list, ...slots, ...made, key: slots.key },
    random,
  );
  return (
    text && { kind, text, isAction, fires: made.fires, holds: isAction ? made.fires !== undefined : isSo !== isDenied }
  );
}

/** Up to `count` different claims, checks first. No box is ticked twice, since the second time would do nothing. */
export function claimsOf({ scene, renderer, language, random }, count, kinds = KINDS) {
  const deck = [...KINDS, ...OFTEN].filter((kind) => kinds.includes(kind));
  const claims = new Map();
  for (let tries = 0; claims.size < count && tries < count * 6; tries++) {
    const claim = claimOf(random.pick(deck), { scene, list: random.pick(scene.lists), renderer, language, random });
    if (claim) claims.set((claim.kind === "tick" && claim.fires) || claim.text, claim);
  }
  return [...claims.values()].sort((one, other) => one.isAction - other.isAction);
}
