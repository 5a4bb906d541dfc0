// What may come next in a sentence that is being typed.

import type { Op } from "../core/op/op.ts";
import type { Kind } from "../core/op/target.ts";
import type { PlannedCase } from "../core/test/job.ts";
import { namesOf } from "../engine/model/prompt/controls.ts";
import { exactly } from "../engine/model/words.ts";
import { listPhrases } from "../language/reference.ts";
import { tokenize } from "../language/tokens.ts";
import type { Locale } from "../locales/messages.ts";
import { wordingsOf } from "../locales/step-wording.ts";
import type { Project } from "../project/project.ts";
import { givesSecrets } from "../resolve/known-secrets.ts";
import { labelsIn } from "../screen/model/labels.ts";
import { isInFront } from "../screen/model/notices.ts";
import { fold } from "../screen/text/words.ts";
import { isControl, isEntry, isTickable, seenInside, type Thing, textOf, type View } from "../screen/things.ts";
import { byIdentity } from "../util/by-identity.ts";
import { withoutMarks } from "./take/phrasing.ts";
import type { Completion } from "./views.ts";

export interface Sources {
  locale: Locale;
  project: Project;
  cases: PlannedCase[];
  variables: string[];
  view: View | undefined;
}

const MOST = 8;
const LONGEST_NAME = 60;
const CLOSERS: Record<string, string> = { '"': '"', "'": "'", "“": "”", "‘": "’", "「": "」", "【": "】" };
const NAMED_KINDS: Kind[] = ["button", "link", "tab", "checkbox", "switch"];
const isChinese = (text: string) => /\p{Script=Han}/u.test(text.replace(/["“「【][^"”」】]*["”」】]?/g, ""));

const PHRASES = listPhrases().flatMap(({ example }) => (example.includes("\n") ? [] : example));

const namesOn = byIdentity((view: View) => {
  const root = view.modal ?? view.root;
  // The words of several controls that stand in a line name nothing.
  const bars = seenInside(root, ({ children }) => children.filter(isControl).length > 1);
  const joined = new Set(bars.flatMap((bar) => (isControl(bar) ? [] : textOf(bar))));
  const labels = labelsIn(root, LONGEST_NAME)
    .filter(([label, isPressed]) => isPressed || !joined.has(label))
    .toSorted(([, one], [, other]) => Number(other) - Number(one));
  return [...new Set(labels.map(([label]) => label.trim()))].filter(
    (label) => /^[^\n•]+$/.test(label) && /[\p{L}\d]/u.test(label),
  );
});

function opsOn(thing: Thing): Op[] {
  const name = namesOf(thing).find((each) => each.length <= LONGEST_NAME && !each.includes("\n"));
  if (!name) return [];
  const target = withoutMarks({ kind: NAMED_KINDS.find((kind) => kind === thing.role), name: exactly(name) });
  if (isTickable(thing)) return [{ do: "tick", target, on: !thing.checked }];
  if (!isEntry(thing)) return [{ do: "click", target }];
  if (thing.role === "file") return [{ do: "upload", files: ["…"], target }];
  return thing.hints?.type === "select"
    ? [{ do: "select", option: exactly("…"), target: { ...target, kind: "dropdown" } }]
    : [{ do: "fill", value: "…", target: { ...target, kind: "field" } }];
}

const opsOfPage = byIdentity((view: View) =>
  seenInside(view.root, (thing) => isControl(thing) && !thing.native && isInFront(view, thing)).flatMap(opsOn),
);

/** Lower is better. The words of what is typed must all be there, in their order. */
function rankOf(candidate: string, typed: string): number | undefined {
  const [text, start] = [fold(candidate), fold(typed)];
  if (text === start) return undefined;
  if (text.startsWith(start)) return 0;
  let at = 0;
  for (const word of start.match(/\p{Script=Han}|[^\s\p{Script=Han}\p{P}]+/gu) ?? []) {
    at = text.indexOf(word, at) + word.length;
    if (at < word.length) return undefined;
  }
  return text.includes(start) ? 1 : 2;
}

function best(typed: string, all: Completion[]): Completion[] {
  const ranked = all.flatMap((each) => {
    const rank = rankOf(each.label, typed);
    // The page's own come before an example that only begins alike.
    return rank === undefined ? [] : { each, rank: rank + (each.sort === "phrase" ? 3 : 0) };
  });
  const inOrder = ranked.sort((one, other) => one.rank - other.rank).map(({ each }) => each);
  return inOrder
    .filter(({ text }, at) => at < 200 && inOrder.findIndex((other) => other.text === text) === at)
    .slice(0, MOST);
}

function sentencesFor(text: string, { locale, project, cases, view }: Sources): Completion[] {
  const language = /\p{L}/u.test(text) && isChinese(text) ? "zh" : /[a-z] /i.test(text) ? "en" : locale;
  const as = (sort: Completion["sort"], texts: string[]) => texts.map((label) => ({ text: label, label, sort }));
  const word = (ops: Op[]) => ops.flatMap((op) => wordingsOf(op, language).slice(0, 1));
  const { accounts, pages } = project.settings;
  const named = [
    ...Object.keys(accounts).map((account): Op => ({ do: "loginAs", account })),
    ...Object.keys(pages).map((page): Op => ({ do: "open", page: exactly(page) })),
  ];
  const own = [...project.flows, ...project.steps].flatMap(({ pattern }) =>
    typeof pattern === "string" ? pattern : [],
  );
  return [
    ...as("flow", [...own, ...word(named)]),
    ...as("page", word(view ? opsOfPage(view) : [])),
    ...as("suite", sentencesIn(cases)),
    ...as(
      "phrase",
      PHRASES.filter((example) => isChinese(example) === (language === "zh")),
    ),
  ];
}

const sentencesIn = byIdentity((cases: PlannedCase[]) => {
  const steps = cases.flatMap((test) => (givesSecrets(test) ? [] : test.steps));
  return [...new Set(steps.flatMap(({ via, text, table }) => (via === "none" || table ? [] : text)))];
});

/** `text` is the sentence up to the caret. */
export function completionsOf(text: string, sources: Sources): Completion[] {
  const finishing = (start: number, labels: string[], end: string, sort: Completion["sort"]) =>
    labels.map((label) => ({ text: text.slice(0, start) + label + end, label, sort }));
  const variable = /\{\{([^{}]*)$/.exec(text)?.[1];
  if (variable !== undefined)
    return best(variable, finishing(text.length - variable.length, sources.variables, "}}", "variable"));
  const open = tokenize(text).find(({ type, start }) => type === "broken" && CLOSERS[text.charAt(start)]);
  if (!open) return best(text, sentencesFor(text, sources));
  const [start, closer = ""] = [open.start + 1, CLOSERS[text.charAt(open.start)]];
  const variables = sources.variables.map((name) => `{{${name}}}`);
  return best(text.slice(start), [
    ...finishing(start, sources.view ? namesOn(sources.view) : [], closer, "page"),
    ...finishing(start, variables, closer, "variable"),
  ]);
}
