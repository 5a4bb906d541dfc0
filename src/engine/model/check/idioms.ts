// Turns of phrase that say no more than a certain kind of check does: "changes to 5" is tested by reading 5.
import type { Check } from "../../../core/op/check.ts";
import type { Kind } from "../../../core/op/target.ts";

const shows = (check: Check, kind: Kind) => check.check === "shown" && check.target.kind === kind;

const IDIOMS: [fits: (check: Check) => boolean, words: RegExp][] = [
  [
    (check) => check.check === "reads" && !check.not,
    /\b(?:(?:chang|updat|increas|decreas|reduc)e[sd]?|turn(?:s|ed)?|drop(?:s|ped)?|rises|falls|goes(?: back| up| down)?|reset)(?= to ¤)|\bunchanged(?= at ¤)|\bcorrectly\b|(?:更新|变更|修?改|调整|增加?|减少?|恢复|重置)(?:[成至](?= *¤)|(?=[为到] *¤))|正确(?=[显展]示)/g,
  ],
  [
    (check) => shows(check, "row") && !check.not,
    /\b(?:newly )?(?:added|created)\b|\bnew\b|\bcorrectly\b|新增的?(?:一条)?|正[确常](?=[显展]示)/g,
  ],
  [(check) => shows(check, "row"), /\bsearch(?= results?\b)|\bsuccessfully\b|(?:查询|搜索|筛选)结果|成功(?=[删移]除)/g],
  [
    (check) => shows(check, "heading") && !check.not,
    /\b(?:redirected|taken|navigates?|lands?)(?= (?:to|on) .*\bpage\b)|(?<=\bpage (?:is )?)(?:open(?:s|ed)?|load(?:s|ed))\b|(?:跳转至?|进入|打开)(?=.*¤ *页)/g,
  ],
  [(check) => check.check === "see" || check.check === "shown", /\bpops? up\b|\b(?:trace|sign|mention) of\b/g],
  [(check) => check.check === "count", /\bin total\b|\ba total of\b|\baltogether\b|[总一]?共有?/g],
  [(check) => check.check === "state", /\bstate\b|处于|状态|(?:置灰|禁用)(?=不)/g],
];

export const idiomsOf = (check: Check): RegExp[] => IDIOMS.flatMap(([fits, words]) => (fits(check) ? words : []));
