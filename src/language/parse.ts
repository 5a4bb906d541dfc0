import type { Step } from "../core/case.ts";
import type { Op } from "../core/op.ts";

export type Sentence = Pick<Step, "text" | "table" | "docString" | "intent" | "kind" | "data">;
export interface Reading {
  clauses: { text: string; ops: Op[] }[];
}

export function parseStep(step: Sentence): Reading | undefined {
  const url = /^(?:I )?(?:open|go to) "(\/[^"]*)"$/i.exec(step.text)?.[1];
  if (!url || step.table || step.docString !== undefined) return undefined;
  return { clauses: [{ text: step.text, ops: [{ do: "goto", url }] }] };
}

export function secretsIn(step: Sentence): string[] {
  return [...step.text.matchAll(/password "([^"]+)"/gi)].flatMap((match) => match[1] ?? []);
}

export function suggestWording(_step: Sentence): string {
  return 'Try a wording such as: I open "/".';
}

export function listPhrases(): { language: string; topic: string; example: string; meaning: string }[] {
  return [{ language: "en", topic: "Navigation", example: 'I open "/"', meaning: "go to /" }];
}
