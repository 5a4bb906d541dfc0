import type { Action, ActionOf } from "../../core/op/action.ts";
import { isBeyondAction, isBeyondCheck } from "../../core/op/beyond.ts";
import type { Check, CheckOf, Comparison } from "../../core/op/check.ts";
import { isCheck, type Op } from "../../core/op/op.ts";
import type { Condition, Kind, Side, Target, Words } from "../../core/op/target.ts";
import { describeBeyondAction, describeBeyondCheck } from "./describe-beyond.ts";
import { quote, sentence } from "./phrasing.ts";

/** What sets the words for a tester apart from the notation for a program. */
interface Style {
  say(words: Words): string;
  /** Puts a thing's position with what it is called. */
  ranked(thing: string, ordinal: number): string;
  isPlain?: boolean;
}

const KIND_NAMES: Partial<Record<Kind, string>> = {
  searchbox: "search box",
  radio: "radio button",
  menuitem: "menu item",
  columnheader: "column header",
  tableheader: "table header",
  error: "error message",
  success: "success message",
};

const COMPARISONS: Record<Comparison, [holds: string, doesNot: string]> = {
  is: ["is", "is not"],
  contains: ["contains", "does not contain"],
  startsWith: ["starts with", "does not start with"],
  endsWith: ["ends with", "does not end with"],
  matches: ["matches the pattern", "does not match the pattern"],
  above: ["is above", "is not above"],
  below: ["is below", "is not below"],
  atLeast: ["is at least", "is not at least"],
  atMost: ["is at most", "is not at most"],
};

const SIDES: Record<Side, string> = { above: "above", below: "below", left: "left of", right: "right of" };

const OUTCOMES: Record<NonNullable<ActionOf<"click">["outcome"]>, string> = {
  sorted: "to sort",
  ascending: "to sort ascending",
  descending: "to sort descending",
  removed: "to remove it",
  closed: "to close it",
  current: "to go to that page",
  opened: "to open it",
  effect: "with effect",
};

function asMessage({ whole, tone, notice, styled }: CheckOf<"see">): string | undefined {
  if (styled) return `in the style of ${tone === "error" ? "an error" : "a success"}`;
  if (whole) return sentence("as a whole", tone, "message");
  if (tone) return tone === "error" ? "as an error message" : "as a success message";
  return notice ? "as a message" : undefined;
}

const TIMINGS = { still: "(still)", stays: "(and stays so)", immediately: "(at once)" };

function describePiece({ after, before, number, pattern }: ActionOf<"remember">): string {
  if (pattern) return `the match of ${quote(pattern)} in `;
  const ends = [after && ` after ${quote(after)}`, before && ` before ${quote(before)}`].filter(Boolean).join(" and");
  return number || ends ? `the ${number ? "number" : "text"}${ends} in ` : "";
}

const pluralEnding = ({ kind = "text" }: Target) => (/(x|ch)$/.test(kind) ? "es" : "s");

function describer({ say, ranked, isPlain }: Style) {
  const describeCondition = ({ column, value, partial }: Condition) =>
    `${say(column)} ${partial ? "contains" : "is"} ${say(value)}`;

  function describeTarget(target: Target, ending = ""): string {
    const { kind, name, ordinal, ref } = target;
    const called = sentence(
      target.look && `(${target.look.text})`,
      target.styled && "coloured",
      target.record && say(target.record),
      target.noun ? say(target.noun) : kind ? (KIND_NAMES[kind] ?? kind) + ending : !name && `element${ending}`,
    );
    return sentence(
      target.part && `${target.part} of`,
      ref && (ref === "focused" ? "the focused" : "the same"),
      ordinal === undefined ? called : ordinal === -1 ? sentence("last", called) : ranked(called, ordinal),
      target.partial && "containing",
      name && say(name),
      target.where && `where ${target.where.map(describeCondition).join(" and ")}`,
      target.css && `matching ${target.css}`,
      target.place && `at the ${target.place}`,
      target.near && `${target.side ? SIDES[target.side] : "next to"} ${the(target.near)}`,
      target.within && `in ${the(target.within)}`,
    );
  }

  /** A thing that is pointed out by neither its name nor "the same" takes an article. */
  function the(target: Target): string {
    const { name, noun, ordinal, ref, part } = target;
    const hasArticle = isPlain && (part || (!ref && (ordinal !== undefined || (!name && !noun))));
    return sentence(hasArticle && "the", describeTarget(target));
  }

  const isHome = ({ text, literal }: Words) => isPlain && !literal && text === "home";

  const withTarget = (preposition: string, target?: Target) => target && `${preposition} ${the(target)}`;

  function describeAction(action: Action): string {
    if (isBeyondAction(action)) return describeBeyondAction(action);
    switch (action.do) {
      case "goto":
        return `go to ${action.url}`;
      case "open":
        return sentence(
          "open",
          isHome(action.page) ? "the home page" : `the page ${say(action.page)}`,
          action.ifFound && "if a menu leads there",
        );
      case "history":
        return action.move === "reload" ? "reload the page" : `go ${action.move}`;
      case "click":
        if (action.expand !== undefined) return `${action.expand ? "expand" : "collapse"} ${the(action.target)}`;
        return sentence(
          action.how ? `${action.how}-click` : "click",
          the(action.target),
          action.outcome &&
            (isPlain && action.outcome === "effect" ? "so that it takes effect" : OUTCOMES[action.outcome]),
        );
      case "hover":
      case "focus":
        return `${action.do} ${the(action.target)}`;
      case "fill":
        if (action.append) return `type ${quote(action.value)} at the end of ${the(action.target)}`;
        if (action.value === "") return `clear ${the(action.target)}`;
        return `set ${the(action.target)} to ${quote(action.value)}`;
      case "select":
        return sentence("choose", say(action.option), withTarget("from", action.target));
      case "tick":
        return `${action.on ? "tick" : "untick"} ${the(action.target)}`;
      case "press":
        return sentence("press the key", action.key, withTarget("in", action.target));
      case "upload":
        return sentence("upload", action.files.map(quote).join(", "), withTarget("to", action.target));
      case "drag":
        return `drag ${the(action.target)} to ${the(action.to)}`;
      case "scroll":
        return typeof action.to === "string" ? `scroll: ${action.to}` : `scroll to ${the(action.to)}`;
      case "submit":
        return `submit ${the(action.target ?? { kind: "form" })}`;
      case "search":
        return `search for ${quote(action.query)}`;
      case "answer":
        return sentence(
          action.accept ? "accept" : "dismiss",
          "the dialog",
          action.text && `with ${quote(action.text)}`,
        );
      case "switchTab":
        return `switch to browser tab: ${typeof action.to === "object" ? say(action.to) : action.to}`;
      case "closeTab":
        return "close the browser tab";
      case "resize":
        return `resize the window to ${action.width}×${action.height}`;
      case "wait":
        return action.rule ? `skip, as the rule says ${quote(action.rule)}` : `wait ${action.ms / 1000} s`;
      case "login":
        return `log in as ${quote(action.username)} with a password`;
      case "loginAs":
        return `log in with the ${action.account ? quote(action.account) : "default"} account`;
      case "logout":
        return "log out";
      case "remember":
        return `remember ${describePiece(action)}${describeSource(action)} as ${quote(action.as)}`;
    }
  }

  function describeCheck(check: Check): string {
    const is = check.not ? "is not" : "is";
    const has = check.not ? "does not have" : "has";
    const compares = (comparison: Comparison) => COMPARISONS[comparison][check.not ? 1 : 0];
    if (isBeyondCheck(check)) return describeBeyondCheck(check, compares, the);
    switch (check.check) {
      case "see": {
        const times = check.times !== undefined && `${check.times} times`;
        const where = [withTarget(check.side ? SIDES[check.side] : "by", check.near), withTarget("in", check.within)];
        return sentence(check.noun && say(check.noun), say(check.text), is, "seen", asMessage(check), times, ...where);
      }
      case "shown":
        return `${the(check.target)} ${is} shown`;
      case "reads":
        return sentence(
          check.every && (isPlain && check.target.kind === "column" ? "each value in" : "each"),
          check.every ? describeTarget(check.target) : the(check.target),
          compares(check.compare),
          say(check.value),
          check.was && `and was ${say(check.was)}`,
        );
      case "state":
        return `${the(check.target)} ${is} ${check.state}`;
      case "count": {
        const extent = check.extent && (check.extent === "all" ? "in all" : "as shown");
        return sentence(
          "the number of",
          describeTarget(check.target, isPlain ? pluralEnding(check.target) : ""),
          extent,
          compares(check.compare),
          `${check.count}`,
        );
      }
      case "order":
        return sentence("the order", withTarget("in", check.within), is, check.texts.map(say).join(", "));
      case "sorted":
        return sentence(the(check.target), is, "sorted", check.direction);
      case "entries":
      case "table": {
        const lines = check.check === "table" ? check.rows.map((row) => row.join(" | ")) : check.entries;
        const subject = the(check.target ?? { kind: "table" });
        return sentence(
          subject,
          has,
          check.exactly && "exactly",
          check.ordered && "in order",
          lines.map(quote).join(", "),
        );
      }
      case "page":
        return `the ${{ url: "URL", path: "path", title: "title", tabTitle: "tab's title" }[check.part]} ${compares(check.compare)} ${say(check.value)}`;
      case "onPage":
        return sentence(
          "the page",
          is,
          check.record && `that of ${say(check.record)}`,
          isHome(check.page) ? "the home page" : say(check.page),
        );
      case "download": {
        const contents = check.contains !== undefined && `containing ${quote(check.contains)}`;
        return sentence("a file", check.name && quote(check.name), contents, is, "downloaded");
      }
      case "outcome":
        if (isPlain) return `the last action ${check.succeeded ? "succeeded" : "failed"} (${check.text.text})`;
        return `${say(check.text)}: the last action ${check.succeeded ? "succeeded" : "failed"}`;
      case "loggedOut":
        return "no one is logged in";
      case "loaded":
        return "the page has loaded";
      case "tabs":
        return `the number of ${check.opened ? "newly opened " : ""}browser tabs ${compares(check.compare)} ${check.count}`;
    }
  }

  function describeOp(op: Op): string {
    if (!isCheck(op)) return sentence(describeAction(op), op.aside && `(${op.aside})`);
    const deadline = op.timeoutMs !== undefined && `within ${op.timeoutMs / 1000} s`;
    return sentence(
      op.eventually ? "wait until" : "check that",
      describeCheck(op),
      op.timing && TIMINGS[op.timing],
      deadline,
      op.or && "(or the next)",
    );
  }

  function describeSource({ target, from, field, code }: ActionOf<"remember">): string {
    if (code) return "the code in the email";
    if (from) return field ? `the ${from}'s field ${quote(field)}` : `the ${from}`;
    return target ? the(target) : "the address";
  }

  return { target: (target: Target) => describeTarget(target), check: describeCheck, op: describeOp };
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/** What testers read. */
export const PLAIN_ENGLISH = describer({
  say: ({ text }) => quote(text),
  ranked: (thing, ordinal) =>
    ORDINALS[ordinal - 1] ? sentence(ORDINALS[ordinal - 1], thing) : sentence(thing, `number ${ordinal}`),
  isPlain: true,
});

/**
 * For programs: JSON's `meaning`, a model's prompt and the grammar's examples. Literal words are in "quotes", and
 * words that may be a paraphrase in ‹angles›.
 */
export const { target: describeTarget, op: describeOp } = describer({
  say: ({ text, literal }) => (literal ? quote(text) : `‹${text}›`),
  ranked: (thing, ordinal) => sentence(thing, `#${ordinal}`),
});
