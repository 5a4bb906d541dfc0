import fc from "fast-check";
import { expect, it } from "vitest";
import { opSchema } from "../../src/core/op/op-schema.ts";
import { suggestWording } from "../../src/language/not-understood.ts";
import { parseStep, secretsIn } from "../../src/language/parse.ts";
import { meaningOf, SENTENCES } from "./reading.ts";

const SEEDED = { seed: 20261231, numRuns: 3000 };
const PIECE = /"[^"]*"|“[^”]*”|【[^】]*】|「[^」]*」|'[^']*['‘]|\p{Script=Han}|[^\s\p{Script=Han}"“【「]+/gu;
const piecesOf = (text: string) => text.match(PIECE) ?? [];
const understood = SENTENCES.filter(({ meaning }) => meaning).map(({ step }) => step);

function readEveryWay(text: string) {
  for (const op of parseStep({ text })?.clauses.flatMap((clause) => clause.ops) ?? []) opSchema.parse(op);
  secretsIn({ text });
  expect(suggestWording({ text })).not.toBe("");
}

it("survives any text, and gives only valid Ops", () => {
  const piece = fc.constantFrom(...new Set(understood.flatMap(({ text }) => piecesOf(text))), ..."\"'“”【<>{}()");
  const spliced = fc
    .tuple(fc.constantFrom(...understood), fc.constantFrom(...understood), fc.nat(8), fc.nat(8))
    .map(([one, other, end, start]) => [...piecesOf(one.text).slice(0, end), ...piecesOf(other.text).slice(start)]);
  const words = fc.oneof(fc.array(piece, { maxLength: 12 }), spliced).map((pieces) => pieces.join(" "));
  fc.assert(fc.property(fc.oneof(words, fc.string({ unit: "binary" })), readEveryWay), SEEDED);
});

it("ends on long and repetitive text", () => {
  const fragment = fc
    .constantFrom(...understood)
    .chain(({ text }) => fc.subarray(piecesOf(text), { minLength: 1, maxLength: 2 }));
  const sentence = fc
    .tuple(fc.constantFrom("I click ", "点击", ""), fragment, fc.constantFrom(20, 75, 2000))
    .map(([start, pieces, times]) => start + `${pieces.join(" ")} `.repeat(times));
  fc.assert(fc.property(sentence, readEveryWay), { ...SEEDED, numRuns: 200 });
  for (const unit of ['"', "“", "{{", "<", "a.", "password “", "A in the ", "甲的", "wait until "])
    readEveryWay(unit.repeat(50_000));
});

it("never overlooks a negation", () => {
  const property = fc.property(fc.constantFrom(...understood), fc.nat(), (step, place) => {
    const pieces = piecesOf(step.text);
    const negation = /\p{Script=Han}/u.test(step.text) ? "不" : "not";
    const read = (words: string[]) =>
      parseStep({ ...step, text: words.join(" ") })?.clauses.map((clause) => clause.ops);
    const negated = read(pieces.toSpliced(place % (pieces.length + 1), 0, negation));
    if (!negated) return;
    expect(negated).not.toEqual(read(pieces));
    // Nor may it vanish into a name or a value. Only the text of a message can hold one.
    const count = (ops = [[]]) =>
      JSON.stringify(ops.flat().map(({ text: _, ...op }) => op)).split(/\bnot\b(?!")|"not"(?!:)| not"|不/).length;
    expect(count(negated)).toBeLessThanOrEqual(count(read(pieces)));
  });
  fc.assert(property, SEEDED);
});

it("reads a serial number in a quotation as itself, whichever came before", () => {
  const numbered = (text, serial) => text.replace(/(?<=["“][^"“” ]+)(?=["”])/g, ` ${serial}`);
  for (const { step } of SENTENCES) {
    for (const serial of ["12", "345"]) {
      const text = numbered(step.text, serial);
      // "x12" is no serial number, so that sentence is read as it stands.
      const plain = meaningOf({ ...step, text: numbered(step.text, `x${serial}`) });
      expect(meaningOf({ ...step, text }), text).toBe(plain?.replaceAll(`x${serial}`, serial));
    }
  }
  for (const value of ["555 0100", "555 0199"]) {
    expect(meaningOf({ text: "Enter Phone", data: [{ name: "Phone", value }] })).toBe(`set ‹Phone› to "${value}"`);
  }
});
