// Version 1 of the file does not say which secrets an id was made without. They are among the values of the steps that
// speak of one, and are few, so they can be tried. This must go on working whatever becomes of the phrases.
import { BESIDE_A_PASSWORD, JOINING } from "../../locales/en/secrets.ts";
import { type Path, textsOf } from "./ids.ts";

/** For each number of changes. */
const MOST_TRIES = 500;
/** Whatever could make a release look for secrets in a step. */
const MENTION = /pass|pw|pin|otp|secret|token|key|credential|(?:log|sign)\w*[ -]?[io]n|:\/\/|密|口令|秘钥|令牌|登/i;
const VALUES = [
  /"([^"]+)"|“([^”]+)”|'([^']+)'|‘([^’]+)’|「([^」]+)」|【([^】]+)】/g,
  /(?:密码|密碼|口令|密钥|令牌).{0,4}?[为是:：]\s*([^\s，。；]+)/g,
  /([!#-&*+\--:<-~]*[!#-&*+\-0-9<-~])/g,
  /[/:=]([^\s/:=&#"'，。；\p{Script=Han}]+)/gu,
];
const PROSE = new RegExp(`^(?:${JOINING}|i|an?|the|of|be|enter|click|password|user(?:name)?)$`, "i");

function valuesOf({ steps }: Path): string[] {
  const texts = steps.map(textsOf).filter((each) => each.some((text) => MENTION.test(text)));
  const inSentences = VALUES.flatMap((pattern) =>
    texts.flatMap(([sentence = ""]) => [...sentence.matchAll(pattern)].map(([, ...value]) => value.join(""))),
  );
  const isProse = (value: string) => PROSE.test(value) || BESIDE_A_PASSWORD.has(value);
  const all = [...inSentences, ...texts.flatMap(([, ...cells]) => cells)].filter(Boolean);
  return [...all.filter((value) => !isProse(value)), ...all.filter(isProse)];
}

/** Each choice of up to `most` of the values, with those from the start of the list first. */
function* choices(values: string[], most: number, chosen: string[] = []): Generator<string[]> {
  yield chosen;
  if (most === 0) return;
  for (const [index, value] of values.entries()) yield* choices(values.slice(0, index), most - 1, [...chosen, value]);
}

/** What a release may have taken for a case's secrets: those that are `found` now or none, give or take a few values. */
export function* secretsOnceFound(path: Path, found: string[]): Generator<string[]> {
  const values = [...new Set([...found, ...valuesOf(path)])];
  for (const most of [1, 2, 4]) {
    let tries = 0;
    for (const changed of choices(values, most)) {
      if (tries++ > MOST_TRIES) break;
      yield changed;
      yield [
        ...found.filter((value) => !changed.includes(value)),
        ...changed.filter((value) => !found.includes(value)),
      ];
    }
  }
}
