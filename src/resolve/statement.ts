import type { Step } from "../core/test/case.ts";
import { type Claim, type Literal, QUOTED, type Statement } from "../core/test/statement.ts";
import { type Token, tokenize } from "../language/tokens.ts";
import { fillVariables, type Variables } from "../project/variables.ts";

const JOINT =
  /\s*(?:[;；，。、]|[,.](?!\d)(?=\s|$)|\b(?:and|but|while|whereas)\b|(?<=ed )(?<!(?:greet|present|prompt)ed )with(?= (?:the |an? )?(?:\w+ )?(?:message|error|warning)\b)|并且|并(?=提示|显示|弹出|跳转)|而且|同时|以及|且|但是?|(?<=§)[和与及](?=§))\s*/gi;
const ALTERNATIVE = /\s*(?:\b(?:or|nor)\b|或者?)\s*(?=(?:the )?§)/gi;
const DENIAL = /\b(?:not?|never|neither|cannot)\b|n['’]t\b|[不没无]/i;
/** "And B", "the B button": an item of a list, which shares the words of its neighbour. */
const BARE = /^(?:(?:the|an?|also|both|neither) )?(?:§|[\d.,]+)(?: [a-z]+s| either| too| anywhere)?$/i;
const NUMBER = /^[-+]?\p{Sc}?-?\d[\d,]*(?:\.\d+)?%?$/u;
const ORDINAL = /^\d+(?:st|nd|rd|th)$/;

function kindOf({ type, text }: Token): Literal["kind"] | undefined {
  if (type === "quote" || (type === "word" && /\{\{|\$\{/.test(text))) return "quoted";
  if (type !== "word" || ORDINAL.test(text)) return undefined;
  if (NUMBER.test(text.normalize("NFKC"))) return "number";
  return /\d|\w@\w|^\/\w|:\/\//.test(text) ? "code" : undefined;
}

/** The sentence with a mark for each quotation, and each literal by its place in that. */
function outlineOf(text: string, variables: Variables): [string, Map<number, Literal>] {
  const literals = new Map<number, Literal>();
  let [outline, copied] = ["", 0];
  for (const token of tokenize(text)) {
    const kind = kindOf(token);
    if (!kind || token.start < copied) continue;
    outline += text.slice(copied, token.start).replaceAll(QUOTED, " ");
    literals.set(outline.length, { kind, written: token.text, text: fillVariables(token.text, variables).filled });
    outline += kind === "number" ? token.text : QUOTED;
    copied = token.end;
  }
  return [outline + text.slice(copied).replaceAll(QUOTED, " "), literals];
}

/** In `I see "A" and "B"`, the claim about "B" takes the words of the claim about "A". */
function lendWords(bare: Claim, neighbour: Claim, replaced: Literal | undefined): Claim {
  const [own] = bare.literals;
  if (!own || own.kind !== replaced?.kind) return bare;
  return {
    outline: own.kind === "number" ? neighbour.outline.replace(replaced.written, own.written) : neighbour.outline,
    literals: neighbour.literals.map((literal) => (literal === replaced ? own : literal)),
  };
}

function claimsOf(text: string, variables: Variables): Claim[] {
  const [outline, literals] = outlineOf(text, variables);
  const joints = [...outline.matchAll(JOINT), ...(DENIAL.test(outline) ? outline.matchAll(ALTERNATIVE) : [])];
  const cuts = joints.map(({ index, 0: joint }) => [index, index + joint.length] as const).sort(([a], [b]) => a - b);
  const claims = [[0, 0] as const, ...cuts].flatMap(([, start], index) => {
    const end = cuts[index]?.[0] ?? outline.length;
    const inside = [...literals].filter(([at]) => at >= start && at < end).map(([, literal]) => literal);
    return end > start ? { outline: outline.slice(start, end), literals: inside } : [];
  });
  const isFull = (claim: Claim) => !BARE.test(claim.outline);
  return claims.map((claim, index) => {
    if (isFull(claim)) return claim;
    const [before, after] = [claims.slice(0, index).findLast(isFull), claims.slice(index).find(isFull)];
    if (before) return lendWords(claim, before, before.literals.at(-1));
    return after ? lendWords(claim, after, after.literals[0]) : claim;
  });
}

/** `variables` are those that a model may know the values of. */
export function statementOf(step: Pick<Step, "text" | "table" | "docString">, variables: Variables): Statement {
  const text = step.docString === undefined ? step.text : `${step.text}\n"""\n${step.docString}\n"""`;
  const claims = claimsOf(step.text, variables);
  if (step.docString !== undefined) {
    const { outline = "", literals = [] } = claims.pop() ?? {};
    const filled = fillVariables(step.docString, variables).filled;
    claims.push({
      outline: `${outline} ${QUOTED}`,
      literals: [...literals, { kind: "quoted", written: step.docString, text: filled }],
    });
  }
  return { ...fillVariables({ text, table: step.table }, variables).filled, claims };
}

export const literalsIn = (text: string): string[] =>
  tokenize(text).flatMap((token) => (kindOf(token) ? token.text : []));
