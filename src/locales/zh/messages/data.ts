import type { DATA as EN } from "../../en/messages/data.ts";

export const DATA: typeof EN = {
  "people.needBrowser": (place) => `${place}：多人参与的用例只能在浏览器中、用内置引擎运行。`,
  "fixture.hasParameter": (place, tag) => `${place}：带 ${tag} 的流程不由步骤调用，标题中不能有参数。`,
  "fixture.waits": "准备或清理流程不能暂停下来长时间等待或等人回答。请把这一步移到用例中，或给变量赋值。",
  "stop.setUpMissed": "整次运行的准备流程没有通过，因此未执行。",
  "data.leftOver": (names) => `没有步骤输入这些测试数据：${names}。如需输入，请补上一步。`,
  "doubt.dataNotEntered": (field) =>
    `测试数据给出了“${field}”的值，但没有步骤输入它。请补上输入的步骤，或从测试数据中删去。`,
  "doubt.slashes": (pattern) => `只有不算两端的斜杠，“${pattern}”才匹配。请去掉它们；确实要匹配斜杠时写成 [/]。`,
  "doubt.badPattern": (pattern) => `“${pattern}”不是合法的正则表达式，请检查括号和反斜杠。`,
  "doubt.dayOrMonth": "看不出是日在前还是月在前。请写明格式，如“{{today:dd/mm/yyyy}}”。",
  "act.severalPieces": (text, pieces) => `“${text}”中有多处符合：${pieces}。请说明它在哪些文字后面。`,
  "act.noPiece": (text) => `“${text}”中没有这样的内容。`,
};
