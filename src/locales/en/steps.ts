import type { Action } from "../../core/op/action.ts";
import type { Check, State } from "../../core/op/check.ts";
import { isCheck, type Op } from "../../core/op/op.ts";
import type { Kind, Target } from "../../core/op/target.ts";
import { quoteIn } from "../quoting.ts";

const NOUNS: Partial<Record<Kind, string>> = {
  radio: "radio button",
  menuitem: "menu item",
  columnheader: "header",
  region: "section",
  main: "main content",
  searchbox: "search box",
};
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const ORDINAL_RULES = new Intl.PluralRules("en", { type: "ordinal" });
const STATES: Partial<Record<State, [is: string, isNot: string]>> = {
  checked: ["be checked", "not be checked"],
  enabled: ["be enabled", "be disabled"],
  empty: ["be empty", "not be empty"],
  selected: ["be selected", "not be selected"],
};

const quoted = (text: string) => quoteIn(['""', "''", "「」"], text);
const ordinalOf = (place: number) =>
  place < 0 ? "last" : (ORDINALS[place - 1] ?? `${place}${SUFFIXES[ORDINAL_RULES.select(place)] ?? "th"}`);

function thing({ kind, name, ordinal, within }: Target): string {
  const scope = within ? ` in ${thing(within)}` : "";
  if (kind === "row" && name) return `the row for ${quoted(name.text)}${scope}`;
  const words = [ordinal && ordinalOf(ordinal), name && quoted(name.text), kind && (NOUNS[kind] ?? kind)];
  return `${kind || ordinal ? "the " : ""}${words.filter(Boolean).join(" ")}${scope}`;
}

/** With its noun, and without. */
const things = (target: Target) => [thing(target), ...(target.name ? [thing({ ...target, kind: undefined })] : [])];

function ofAction(action: Action): string[] {
  const each = (say: (thing: string) => string) =>
    "target" in action && action.target ? things(action.target).map(say) : [];
  switch (action.do) {
    case "goto":
      return [`I go to ${quoted(action.url)}`];
    case "open":
      return [`I go to the ${quoted(action.page.text)} page`];
    case "loginAs":
      return [`I log in as ${quoted(action.account ?? "default")}`];
    case "history":
      return [action.move === "reload" ? "I reload the page" : `I go ${action.move}`];
    case "click":
      return each((it) => `I ${action.how ? `${action.how}-` : ""}click ${it}`);
    case "hover":
      return each((it) => `I hover over ${it}`);
    case "fill":
      if (action.value.includes("\n")) return each((it) => `I fill in ${it} with:`);
      if (action.value === "") return each((it) => `I clear ${it}`);
      return [
        ...each((it) => `I enter ${quoted(action.value)} in ${it}`),
        ...each((it) => `I set ${it} to ${quoted(action.value)}`),
      ];
    case "select":
      return each((it) => `I select ${quoted(action.option.text)} from ${it}`);
    case "tick":
      return each((it) => `I ${action.on ? "check" : "uncheck"} ${it}`);
    case "press":
      return [`I press ${action.key}`];
    case "upload":
      return each((it) => `I attach ${action.files.map(quoted).join(" and ")} to ${it}`);
    case "drag":
      return each((it) => `I drag ${it} to ${thing(action.to)}`);
    case "answer":
      return [`I ${action.accept ? "accept" : "dismiss"} the dialog`];
    case "switchTab":
      return typeof action.to === "number" ? [`I switch to the ${ordinalOf(action.to)} tab`] : [];
    default:
      return [];
  }
}

function ofCheck(check: Check): string[] {
  const not = check.not ? "not " : "";
  switch (check.check) {
    case "see":
      return [`I should ${not}see ${quoted(check.text.text)}${check.within ? ` in ${thing(check.within)}` : ""}`];
    case "shown":
      return [`I should ${not}see ${thing(check.target)}`];
    case "reads":
      return things(check.target).map((it) => `${it} should ${not}be ${quoted(check.value.text)}`);
    case "state": {
      const state = STATES[check.state]?.[check.not ? 1 : 0];
      return state ? things(check.target).map((it) => `${it} should ${state}`) : [];
    }
    case "count": {
      const rows = `${check.count} ${check.count === 1 ? "row" : "rows"}`;
      return check.target.within ? [`${thing(check.target.within)} should have ${rows}`] : [];
    }
    case "page":
      return [`I should be on ${quoted(check.value.text)}`];
    default:
      return [];
  }
}

export const wordingsInEnglish = (op: Op): string[] => (isCheck(op) ? ofCheck(op) : ofAction(op));
