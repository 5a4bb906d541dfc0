import { scenarios } from "./scenarios.ts";

const lines = (from, count) =>
  Array.from({ length: count }, (_, at) => `<pre style="margin:0;height:20px">line ${from + at}</pre>`).join("");

/** It takes its keys through a speck, and draws some lines of a text that is so many lines long. */
const drawing = (first, count, total) => `<h1>Script</h1>
  <div style="height:200px;overflow:hidden;font-family:monospace;position:relative">
  <textarea aria-label=Code style="position:absolute;opacity:0;width:2px"></textarea>
  <div style="height:${total * 20}px;margin-top:${-first * 20}px;padding-top:${first * 20}px;box-sizing:border-box">${lines(first + 1, count)}</div></div>`;

scenarios("long editors", {
  "lines below are not drawn": [
    drawing(0, 11, 500),
    '"Code" should contain "line 2"; ? "Code" should not contain "line 400"',
    '? I should not see "line 400"',
    '? "Code" should end with "line 11"',
  ],
  "lines above are not drawn": [drawing(497, 3, 500), '? "Code" should not contain "line 2"'],
  "a gap stands for lines": [
    `<div style="height:200px;overflow:auto"><div contenteditable role=textbox aria-label=Code><div>line 1</div>
     <div style="height:9000px"></div></div></div>`,
    '? "Code" should not contain "line 400"',
  ],
  "a short text is read whole": [
    drawing(0, 3, 12),
    '"Code" should not contain "line 4"; ✗ "Code" should contain "line 4"',
  ],
});
