import type { Item } from "./split-steps.ts";

/** "Click Continue (Validate ER-1)", 点击保存（预期2）. */
const NAMES_RESULTS =
  /\s*[(（]\s*(?:(?:validate|verify|check|see|验证|见)\s*)?((?:(?:ER|expected result|预期(?:结果)?)[\s-]*\d+(?:[\s,，、&]|and)*)+)[)）]\.?$/i;
/** "Enter the name - <Refer Test Data>", 输入姓名（见测试数据）. */
const POINTS_TO_DATA =
  /\s*[-–]?\s*[<(（[]\s*(?:(?:refer(?: to)?|see|use|from|as per) (?:the )?test data|(?:[参详]?见|参考|使用)测试数据)\s*[>)）\]]\.?$/i;

/** Sets apart a step's closing notes, which point to other cells of its case. */
export function withoutNotes(item: Item): Item & { results?: number[] | undefined } {
  if (!/[>)）\]]\.?$/.test(item.text)) return item;
  const text = item.text.replace(POINTS_TO_DATA, "");
  const results = NAMES_RESULTS.exec(text)?.[1]?.match(/\d+/g)?.map(Number);
  return { ...item, text: text.replace(NAMES_RESULTS, "").replace(POINTS_TO_DATA, "") || item.text, results };
}
