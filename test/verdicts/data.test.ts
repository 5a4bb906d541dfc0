import { scenarios } from "./scenarios.ts";

const day = (offset, locale = "sv", options = {}) =>
  new Date(new Date().setDate(new Date().getDate() + offset)).toLocaleDateString(locale, options);
const ECHO = `<label>Name <input oninput="out.textContent = this.value"></label><p id=out></p>`;

scenarios("Dates, patterns and parts of a text", {
  "a made-up value stays the same in its case": [
    ECHO,
    'I enter "tea-{{unique}}" in Name; Then the Name field is "tea-{{unique}}"; Then the Name field matches the pattern "^tea-[a-z]{8}$"',
    'I enter "{{uuid}}" in Name; Then I should see "{{uuid}}"; Then ✗ I should see "{{unique}}"',
  ],
  "a date has an offset and a format": [
    `<p>Sent ${day(0)}</p><p>Due ${day(3, "en-GB")}</p><p>${day(-1, "zh-CN", { dateStyle: "long" })}</p>`,
    'I should see "Sent {{today}}"; I should see "Due {{today+3:DD/MM/YYYY}}"; 页面显示“{{today-1:yyyy年m月d日}}”; ✗ I should see "Sent {{today+1}}"',
  ],
  "a word for a day is its date in a field, and the word in a list of choices": [
    `<label>Start <input type=date></label><label>End <input placeholder=dd/mm/yyyy></label>
     <label>Period <select><option>Any<option>Today</select></label>`,
    `I enter today in Start; Then the Start field is "${day(0)}"; I set End to tomorrow; Then the End field is "${day(1, "en-GB")}"`,
    `在 Start 中输入明天; Then the Start field is tomorrow; Then ✗ the Start field is today`,
    'I set Period to today; Then the Period field is "Today"; I enter "today" in End; Then the End field is "today"',
  ],
  "a day is known however it is written": [
    `<dl><dt>Created<dd>${day(0, "en-US", { dateStyle: "medium" })}, 10:30 AM<dt>发货日期<dd>${day(1, "zh-CN", { dateStyle: "long" })}</dl>`,
    "Then Created is today; Then 发货日期为明天; Then ✗ Created is yesterday",
  ],
  "a pattern is held to the text or the address": [
    "<h1>Order SO-1042 (a+b)</h1><label>Sum <input value=a+b></label>",
    'Then the heading matches the regex "SO-\\d{4} "; Then the URL matches the pattern "/page\\d+$"; Then ✗ the heading matches the pattern "^SO"',
    'I remember the Sum field as "sum"; Then the heading matches the pattern "\\({{sum}}\\)$"; Then 主标题不匹配正则“SO-\\d{5}”',
    'Then ? the heading does not match the pattern "SO-("',
    'Then the heading matches the pattern "/order/i"; Then ? the heading does not match the pattern "/Order/"',
    'Then ? the heading matches the pattern ""',
    '✗ I remember the match of "Order (#)?" in the heading as "sign"',
  ],
  "a part of a text or of the address is remembered": [
    `<h1>Order #1042 for Ann, 3 items</h1>${ECHO}<a href="?id=77&tab=2">Open</a>`,
    'I remember the number after "#" in the heading as "no"; I enter "{{no}}" in Name; Then the Name field is "1042"',
    'I remember the text between "for" and "," in the heading as "who"; I enter "{{who}}" in Name; Then the Name field is "Ann"',
    'I click "Open"; 记下网址中“id=”后面的内容，记为“id”; I enter "{{id}}" in Name; Then the Name field is "77"',
    '? I remember the number in the heading as "no"',
    '✗ I remember the match of "SO-(\\d+)" in the heading as "no"',
  ],
});
