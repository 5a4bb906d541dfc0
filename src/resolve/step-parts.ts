import type { Step } from "../core/test/case.ts";
import { QUOTED } from "../core/test/statement.ts";
import { unwrap } from "../language/quotes.ts";
import { tokenize } from "../language/tokens.ts";

const EXPECTS =
  /\b(?:should|shouldn['’]t|must|verif(?:y|ies)|asserts?|expects?|(?:ensures?|confirms?|checks?|validates?|sees?|make sure) (?:that|if|whether))\b|(?<![对相响供适反回])应(?![用聘答收付])|验证(?!码)|校验|是否|预期/i;
const CLAUSE_END = /[;；，。,]|\.\s|\b(?:and|then)\b|并且?|然后/gi;
/** "Then I delete it": a person, and a verb that is not one of perceiving or being. */
const PERSON_ACTS =
  /^(?:(?:I|we|(?:the )?user) (?:add|cancel|change|choose|click|close|confirm|create|delete|edit|enter|fill|filter|go|log|mark|move|navigate|open|pay|pick|press|remove|rename|save|search|select|set|sign|sort|submit|switch|tick|type|update|upload)(?:e?s)?\b|(?:我|用户)(?:把|将(?![会看被])|给|点击|输入|选择|添加|新增|删除|修改|保存|提交|打开|搜索))/i;

/** Parts a step into what is to be done and what is expected. An expectation is never performed. */
export function partsOfStep(step: Pick<Step, "text" | "kind" | "intent">): { action?: string; expectation?: string } {
  const inner = unwrap(step.text.trim());
  const text = inner !== undefined && tokenize(step.text).length === 1 ? inner : step.text;
  if (step.kind === "expected" || (step.intent === "outcome" && !PERSON_ACTS.test(text))) return { expectation: text };
  const unquoted = tokenize(text)
    .filter(({ type }) => type === "quote")
    .reduce((rest, { start, end }) => rest.slice(0, start) + QUOTED.repeat(end - start) + rest.slice(end), text);
  const expects =
    EXPECTS.exec(unquoted) ??
    /(?<=\band |\bthen |, )(?:I )?(?:see|get told)\b|(?<=，)(?:页面|系统)?(?:提示|显示)/i.exec(unquoted);
  if (!expects) return { action: text };
  const joint = [...unquoted.slice(0, expects.index).matchAll(CLAUSE_END)].at(-1);
  const action = joint && text.slice(0, joint.index).replace(/[\s,]*(?:\band)?\s*$/, "");
  return joint && action
    ? { action, expectation: text.slice(joint.index + joint[0].length).trim() }
    : { expectation: text };
}
