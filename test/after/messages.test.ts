// Runs after the other projects, on the messages that their processes noted. `.ci/run` names the folder.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MESSAGES } from "../../src/locales/en/messages/index.ts";
import { render } from "../../src/locales/messages.ts";

const folder = process.env.RAISED_MESSAGES;
globalThis.saysoOnMessage = undefined;

const linesOf = (path) => readFileSync(path, "utf8").split("\n").filter(Boolean);

describe.runIf(folder)("the messages that the tests raised", () => {
  const lines = folder ? readdirSync(folder).flatMap((name) => linesOf(join(folder, name))) : [];
  // A process that was killed may have left half a line.
  const raised = [...new Set(lines)].filter((line) => line.endsWith("}")).map((line) => JSON.parse(line));

  test("leave out no code", () => {
    const known = new Set(raised.map(({ code }) => code));
    expect(Object.keys(MESSAGES).filter((code) => !known.has(code))).toEqual([]);
  });

  test("have no gap and no notation, in either language", () => {
    const isFaulty = (said) => {
      const given = JSON.stringify(said);
      const marks = (render(said, "en") + render(said, "zh")).match(/undefined|\[object|NaN|‹|row #\d/g) ?? [];
      return marks.some((mark) => !given.includes(mark));
    };
    expect(raised.filter(isFaulty)).toEqual([]);
  });

  test("are not given another message's English in place of the message", () => {
    const english = new Set(
      raised.flatMap((said) => {
        const words = render(said, "en");
        return words !== render(said, "zh") && words.split(" ").length > 1 && said.code !== "system" ? words : [];
      }),
    );
    const leaks = ({ params = [] }, chinese) => params.some((param) => english.has(param) && chinese.includes(param));
    // The terminal and the workbook give theirs words that are already in the reader's language.
    // `text` and `at` hold the causes and notes of an older release's run, which are only words.
    const held = raised.filter(({ code }) => !/^(?:cli\.|terminal\.|actual\.|text$|at$)/.test(code));
    expect(held.filter((said) => leaks(said, render(said, "zh")))).toEqual([]);
  });
});
