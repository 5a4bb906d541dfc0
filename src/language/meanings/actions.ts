import type { Action } from "../../core/op/action.ts";
import type { Check } from "../../core/op/check.ts";
import type { Target } from "../../core/op/target.ts";
import { BACKS_OUT, PURPOSE_DIALOG, PURPOSE_PAGE, PURPOSES, REMOVES } from "../../locales/action-words.ts";
import { variableOfDay } from "../../locales/day-words.ts";
import { PASSWORDS, QUANTITY, QUERIES, USERNAMES } from "../../locales/field-words.ts";
import { DIRECTIONS } from "../../locales/model-words.ts";
import type { MatchContext, Meaning } from "../language.ts";
import { defined, type Parts } from "../parts.ts";
import { hasOnly, inside } from "./scopes.ts";
import { isContainer, isField, isToggle } from "./targets.ts";
import { datumFor, fieldsOfTable, literal, namesASort, namesOf } from "./values.ts";

const MOST_REPEATS = 50;

type Actions = Action | (Action | undefined)[] | undefined;

/** One refused action refuses them all, and "twice" repeats them. */
export const acts =
  (build: (parts: Parts, context: MatchContext) => Actions): Meaning =>
  (parts, context) => {
    const { times = 1 } = parts;
    const actions = [build(parts, context)].flat();
    if (parts.not || parts.indefinite || !Number.isInteger(times) || times < 1 || times > MOST_REPEATS)
      return undefined;
    if (actions.length === 0 || !actions.every((action) => action !== undefined)) return undefined;
    // A form that is sent "successfully" has an outcome which no Op checks.
    if (parts.mustSucceed && actions.some((action) => ["click", "submit", "press", "answer"].includes(action.do)))
      return undefined;
    const aside = parts.asides?.map(({ text }) => text).join(", ");
    return {
      ops: Array.from({ length: times }, () =>
        actions.map((action) => defined({ ...action, aside: aside ?? action.aside })),
      ).flat(),
    };
  };

export const targetsOf = ({ target, targets = [], scope }: Parts): Target[] =>
  [...(target ? [target] : []), ...targets].map((each) => inside(each, scope));

const onEach = (build: (target: Target, parts: Parts, context: MatchContext) => Action | undefined) =>
  acts((parts, context) => targetsOf(parts).map((target) => build(target, parts, context)));

export const does = (action: Action) => acts(() => action);

export const goto = acts(({ value }) => value && { do: "goto", url: value.text });
const openPages = acts(({ value, values = value && [value] }) => values?.map((page) => ({ do: "open", page })));
export const open: Meaning = ({ record, ...parts }, context) =>
  openPages({ ...parts, asides: record ? [record] : parts.asides }, context);

function promiseOf(purpose = ""): Parts["outcome"] {
  const [outcome] = PURPOSES.find(([, words]) => words.test(purpose)) ?? [];
  if (outcome !== "sorted") return outcome;
  return (["descending", "ascending"] as const).find((way) => DIRECTIONS[way].test(purpose.toLowerCase())) ?? outcome;
}

const clickEach = onEach((target, { how, outcome, asides }) => ({
  do: "click",
  target: target.kind === "column" && !target.within ? { ...target, kind: "columnheader" } : target,
  how,
  outcome: outcome ?? (how ? undefined : promiseOf(asides?.[0]?.text)),
}));

/** A purpose that names a dialog or a page promises that very one. */
function objectOf(purpose = ""): Check[] {
  const [dialog, page] = [PURPOSE_DIALOG, PURPOSE_PAGE].map((words) => words.exec(purpose)?.slice(1).find(Boolean));
  if (dialog) return [{ check: "shown", target: { kind: "dialog", name: { text: dialog, literal: false } } }];
  return page ? [{ check: "onPage", page: { text: page, literal: false } }] : [];
}

/** "Settings > Users", in one pair of quotes. */
export const quotedPath: Meaning = ({ value }) => {
  const values = value?.text.split(/ [>→»] |(?<=\p{sc=Han})(?:>|→|->)(?=\p{sc=Han})/u).map(literal) ?? [];
  return values.length > 1 ? { values } : undefined;
};

export const click: Meaning = (parts, context) => {
  const ops = clickEach(parts, context)?.ops;
  return ops && { ops: [...ops, ...objectOf(parts.asides?.[0]?.text)] };
};

/** A label that stands as the verb: "Publish", 删除“张三”. The `scope` is the record that it is for. */
export const clickOffered = acts(({ name, scope }) => {
  const isRemoval = scope && REMOVES.test(name?.text ?? "");
  return {
    do: "click",
    target: defined({ name, near: scope }),
    outcome: isRemoval ? "removed" : promiseOf(name?.text),
  };
});

/** "Finish the order", where the page offers Finish. A Cancel or a Close may be the form's own, and not the order's. */
export const clickForGoal = acts(({ name }) =>
  BACKS_OUT.test(name?.text ?? "") ? undefined : { do: "click", target: { name }, outcome: "effect" },
);

/** Only a page that is given by its number can be told to have been reached. Of any other, only that it turned. */
export const turnTo = onEach((target) => ({
  do: "click",
  target,
  outcome: target.name?.literal ? "current" : "effect",
}));

export const expand = onEach((target, { on }) => ({ do: "click", target, expand: on }));
export const hover = onEach((target) => ({ do: "hover", target }));
export const focus = onEach((target) => ({ do: "focus", target }));
export const scrollTo = onEach((to) => ({ do: "scroll", to }));
export const tick = onEach((target, { on = true }) => ({
  do: "tick",
  target: target.kind === "field" ? { ...target, kind: "checkbox" } : target,
  on,
}));
export const submit = acts(({ target }) => ({
  do: "submit",
  target: target && hasOnly(target, "kind") && target.kind === "form" ? undefined : target,
}));
export const drag = acts(({ target, anchor }) => target && anchor && { do: "drag", target, to: anchor });
export const answer = acts(({ on = true, value }) => ({ do: "answer", accept: on, text: value?.text }));
/** A bare "I confirm" does not say that a dialog asked. */
export const reply = acts(({ on = true }) => ({ do: "answer", accept: on, orPage: true }));
export const wait = acts(({ count = 1, unit = 1000 }) => ({ do: "wait", ms: count * unit }));

/** "Settings > Users": each name in turn. A submenu may open outside the scope. */
export const clickPath = acts(({ values, scope, outcome }) =>
  values?.map((name, index) => ({
    do: "click",
    target: inside({ name }, index === 0 ? scope : undefined),
    outcome: index === values.length - 1 ? outcome : undefined,
  })),
);

export const press = acts((parts) => ({ do: "press", key: (parts.keys ?? []).join("+"), target: targetsOf(parts)[0] }));

const fillable = (target: Target) => !target.kind || isField(target) || isToggle(target) || target.kind === "cell";

function setField(target: Target, value: string | undefined, append?: true): Action | undefined {
  if (value === undefined) return undefined;
  if (fillable(target)) return { do: "fill", target, value, append };
  if (target.kind === "row" && target.record)
    return { do: "fill", target: { kind: "field", within: target }, value, append };
  // Nothing is typed into a message or a link, so a bare "Message" or "Link" is a field's label.
  const { name, phrase, ordinal, within } = target;
  if (name || !phrase || ordinal || /\s/.test(phrase)) return undefined;
  return { do: "fill", target: defined({ name: { text: phrase, literal: false }, within }), value, append };
}

function asDay(action: Action | undefined): Action | undefined {
  const day = action?.do === "fill" ? variableOfDay(action.value) : undefined;
  return day && action?.do === "fill" ? { ...action, day } : action;
}

export const fill = acts(({ pairs = [], scope, append }, context) =>
  pairs.map(({ target, value }) => {
    if (value.literal) return setField(inside(target, scope), value.text, append);
    // "Enter city in the City field" names the value; it does not give it.
    const namesField = target.name?.text.toLowerCase().includes(value.text.toLowerCase());
    const text = datumFor([value.text], context, false) ?? (namesField ? undefined : value.text);
    return asDay(setField(inside(target, scope), text, append));
  }),
);

export const fillOne: Meaning = (parts, context) => {
  const { value } = parts;
  return (
    value && fill({ ...parts, scope: undefined, pairs: targetsOf(parts).map((target) => ({ target, value })) }, context)
  );
};

/** A value that is set is final, while one that is typed may be the start of a search. */
const asWhole = (parts?: Parts): Parts | undefined =>
  parts && { ops: parts.ops?.map((op) => ({ ...op, whole: true })) };

/** "Change the price of "Jug" to 5" is a goal: it does not say where the price is edited. */
export const change: Meaning = (parts, context) => {
  const targets = [...targetsOf(parts), ...(parts.pairs ?? []).map((pair) => pair.target)];
  const isGoal = targets.some(
    ({ kind, name, within }) =>
      !kind &&
      !name?.literal &&
      !QUANTITY.test(name?.text ?? "") &&
      within &&
      (!within.kind || within.record) &&
      !within.css,
  );
  return isGoal ? undefined : asWhole((parts.pairs ? fill : fillOne)(parts, context));
};

/** With no field named, text goes where the cursor is. */
export const typeHere: Meaning = (parts, context) => fillOne({ ...parts, target: { ref: "focused" } }, context);

/** 'Enter "Oslo"' does not say where, but test data with that value does. */
export const typeAsInData: Meaning = (parts, context) => {
  const [datum, rival] = context.step.data?.filter(({ value }) => value === parts.value?.text) ?? [];
  const name = rival ? undefined : datum?.name;
  return name ? fillOne({ ...parts, target: { name: { text: name, literal: false } } }, context) : undefined;
};

export const clear = onEach((target) => setField(target, ""));

/** "Enter the postcode": the value is in the test data. A described value ("a valid email") must be there by name. */
export const fillFromData = onEach((target, parts, context) => {
  const mayBeBare = targetsOf(parts).length === 1 && !parts.exactly;
  const said = parts.asides?.[0]?.text;
  return setField(target, datumFor([said, ...namesOf(target)], context, mayBeBare));
});

export const fillForm: Meaning = (parts, context) => asWhole(fillFields(parts, context));

const fillFields = acts(({ rows = [], scope }) =>
  fieldsOfTable(rows)?.map(([name, value]) =>
    name ? setField(inside({ name: literal(name) }, scope), value) : undefined,
  ),
);

export const select = acts((parts, context) => {
  const { value, values = value && [value] } = parts;
  const [target] = targetsOf(parts);
  return values?.map((option) => {
    if (!option.literal && /^\p{Ll}/u.test(option.text) && namesASort(option.text, context)) return undefined;
    if (target && (target.kind === "option" || (isToggle(target) && !target.name))) return undefined;
    // In a table or a dialog there is no dropdown to choose from: the thing itself is picked.
    if (target && isContainer(target) && target.kind !== "list" && !(target.kind === "menu" && target.name))
      return { do: "click", target: { name: option, within: target } };
    return { do: "select", option, target };
  });
});

/** With no `kind`, the words may be a column's header or an option of a sorting dropdown. */
export const sortBy = acts(({ value: name, kind, scope, direction }) => {
  const target = defined<Target>({ kind: kind ?? (scope?.kind === "table" ? "columnheader" : undefined), name });
  return { do: "click", target: inside(target, scope), outcome: direction ?? "sorted" };
});

export const selectPairs = acts(({ pairs = [], scope }) =>
  pairs.map(({ target, value }) => ({ do: "select", option: value, target: inside(target, scope) })),
);

export const selectFromData = onEach((target, _, context) => {
  const option = datumFor(namesOf(target), context, false);
  return option ? { do: "select", option: literal(option), target } : undefined;
});

/** "Select X" ticks a box or a row, chooses an option, and clicks anything else. */
export const pick = onEach((target, _, context) => {
  // "Select the "Tea" category" is "select the category "Tea"".
  if (target.record && target.name && hasOnly(target, "kind", "name", "record") && (target.kind ?? "row") === "row")
    return { do: "select", option: target.name, target: { name: target.record } };
  if (isToggle(target) || (target.kind === "row" && target.within?.kind !== "list"))
    return { do: "tick", target, on: true };
  if (target.kind === "row" || isField(target) || (target.ordinal && target.within && isField(target.within)))
    return undefined;
  const { name, within, near, ordinal, kind = "option" } = target;
  if ((kind === "option" && near) || (name && !name.literal && !target.kind && namesASort(name.text, context)))
    return undefined;
  const isOption = name && kind === "option" && !near && !ordinal && !(within && isContainer(within));
  if (isOption) return { do: "select", option: name, target: within, aside: target.noun?.text };
  return { do: "click", target, outcome: kind === "tab" ? "opened" : undefined };
});

export const upload = acts((parts) => {
  const { value, values = value && [value] } = parts;
  return values && { do: "upload", files: values.map((file) => file.text), target: targetsOf(parts)[0] };
});

export const search = acts(({ value }, context) => {
  const query = value?.text ?? datumFor(QUERIES, context);
  return query === undefined ? undefined : { do: "search", query };
});

export const switchTab = acts(({ value, ordinal }) => ({
  do: "switchTab",
  to: value ?? (ordinal === -1 ? "new" : ordinal) ?? "new",
}));

export const resize = acts(({ value, count, ordinal }) => {
  const [width = 0, height = 0] = value ? value.text.split(/[x×*]/i).map(Number) : [count, ordinal];
  return [width, height].every((side) => Number.isInteger(side) && side > 0)
    ? { do: "resize", width, height }
    : undefined;
});

export const login = acts(({ name, password, value, mustSucceed }) => {
  const [username, secret, extra] = value ? value.text.split("/") : [name?.text.replace(/\/$/, ""), password?.text];
  return username !== undefined && secret !== undefined && !extra
    ? { do: "login", username, password: secret, mustSucceed }
    : undefined;
});

/** A login that is told at length, perhaps with its address as the one of the `values`. */
export const loginAt: Meaning = ({ values: [url] = [], ...parts }, context) => {
  // In "fill the login form", no one logs in.
  if (parts.asides?.some(({ text }) => /\b(?:the|an?)$/i.test(text))) return undefined;
  const mustSucceed = parts.mustSucceed ?? (context.step.kind === "precondition" || undefined);
  const ops = login({ ...parts, mustSucceed }, context)?.ops;
  return ops && { ops: url ? [{ do: "goto", url: url.text }, ...ops] : ops };
};

/** A login whose verb, account and password come in any order, among words that only describe it. */
export const loginInPieces: Meaning = ({ logsIn, ...parts }, context) => (logsIn ? loginAt(parts, context) : undefined);

/** Credentials from the step's table or test data, else an account from the config. */
export const loginAs = acts(({ name, actor, rows, mustSucceed }, context) => {
  const data = rows ? fieldsOfTable(rows)?.map(([name, value]) => ({ name, value })) : context.step.data;
  const [username, password] = [USERNAMES, PASSWORDS].map((names) =>
    datumFor(names, { ...context, step: { ...context.step, data } }, false),
  );
  if (username && password !== undefined && !name && (!rows || data?.length === 2))
    return { do: "login", username, password, mustSucceed };
  return rows ? undefined : { do: "loginAs", account: (name ?? actor)?.text };
});

export const clickDay = acts(({ count, ordinal = count }) =>
  ordinal === undefined
    ? undefined
    : { do: "click", target: { name: literal(String(ordinal)), within: { kind: "calendar" } } },
);

export const tickAll = acts(({ on = true }) => ({
  do: "tick",
  target: { kind: "checkbox", name: { text: "select all", literal: false } },
  on,
}));

/** "Add "Mug" to the cart": the button with this label is beside the thing, or alone on its page. */
export const clickBeside = (label: string) =>
  onEach((near, { outcome = "effect" }) =>
    near.name || near.where
      ? { do: "click", target: { name: { text: label, literal: false }, near }, outcome }
      : undefined,
  );

/** Closes a dialog by name, having made sure that it is the one that is open. */
export const closeDialog: Meaning = ({ target }) =>
  target?.name && {
    ops: [
      { check: "shown", target },
      { do: "answer", accept: false },
    ],
  };

/** The new tab need not be the one in front. */
export const closeNewTab = acts(() => [{ do: "switchTab", to: "new" }, { do: "closeTab" }]);

export const fillAndEnter: Meaning = (parts, context) => {
  const ops = fillOne(parts, context)?.ops;
  return ops && { ops: [...ops, { do: "press", key: "Enter" }] };
};

export const fillAndSubmit: Meaning = (parts, context) => {
  const ops = fill(parts, context)?.ops;
  return ops && { ops: [...ops, { do: "submit" }] };
};

/** Values with no labels go into the form's fields in turn, so it must have just so many. */
export const fillInTurn: Meaning = (parts, context) => {
  const { values = [] } = parts;
  const fields: Target = { kind: "field", within: { kind: "form" } };
  const pairs = values.map((value, index) => ({ target: { ...fields, ordinal: index + 1 }, value }));
  const ops = asWhole(fill({ ...parts, values: undefined, pairs }, context))?.ops;
  return (
    ops && { ops: [{ check: "count", target: fields, compare: "is", count: values.length }, ...ops], expected: true }
  );
};

/** Each datum goes into the field that it names. */
export const fillAllData: Meaning = (parts, context) =>
  asWhole(
    acts(() =>
      context.step.data?.map(({ name }) =>
        name ? setField({ name: { text: name, literal: false } }, datumFor([name], context, false)) : undefined,
      ),
    )(parts, context),
  );
