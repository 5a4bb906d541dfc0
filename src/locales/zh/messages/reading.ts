import type { READING as ENGLISH } from "../../en/messages/reading.ts";

export const READING: typeof ENGLISH = {
  "feature.keywordCase": (keyword: string) => `这一行按“${keyword}”读取。其他 Gherkin 工具要求大小写一致，请照此书写。`,
  "feature.numberedTitle": (keyword: string) => `这一行不是标题，其下的步骤不会执行。请把冒号紧跟在“${keyword}”之后。`,
  "feature.lostStep": (place: string) =>
    `${place} 这一行像是步骤，但没有关键字，所以没有执行。请以“假如”“当”或“那么”开头；如果只是说明，请以 # 开头。`,
  "workbook.otherFormat": (file: string) => `Sayso 不能读取 ${file} 这种格式的表格。`,
  "workbook.saveAs": "请用表格软件打开，另存为“Excel 工作簿 (.xlsx)”。",
  "workbook.csvQuote": (file: string, row: number) =>
    `${file} 第 ${row} 行的引号没有闭合，或单元格内的引号没有写成两个。`,
  "workbook.csvInStudio": (file: string) => `工作室不会修改 ${file}。请另存为 .xlsx，或用自己的软件编辑。`,
  "workbook.onlyValues": "只有预期值，没有步骤或标题",
  "workbook.keywordSteps": (verbs: string, elements: string) =>
    `每个步骤被拆成了 ${verbs} 列的关键字和 ${elements} 列的元素，而 Sayso 读取完整的句子。` +
    '请把句子写在一列中，如：点击“搜索”，并在 sayso.config.json 的 "workbook": { "columns": { "steps": … } } 中指定该列；' +
    '或在 "sheets" 中关闭这个工作表。',
  "workbook.struckCases": (rows: string) => `这些行的用例带删除线，不会执行：${rows}。`,
  "workbook.struckText": (cells: string) => `这些单元格中带删除线的文字已略去：${cells}。`,
  "workbook.struckByRule": (rows: string) =>
    `条件格式可能给第 ${rows} 行的文字加上删除线，这些文字仍会执行。不想执行的用例请标为“跳过”。`,
  "workbook.allStruck": (file: string) => `${file} 中选中的用例都带删除线，没有可执行的用例。`,
  "workbook.hiddenRows": (rows: string) => `这些行已隐藏，但仍会执行：${rows}。不想执行的用例请标为“跳过”。`,
  "workbook.skippedPrerequisite": (id: string) => `前置用例“${id}”已标为跳过或带删除线，本用例将在没有它的情况下执行。`,
  "workbook.changed": "这条用例在运行开始后被修改或删除，所以结果没有写入工作簿。",
  "workbook.notWritten": (which: string) => `未写入：${which} 在运行之后被修改或删除。请重新执行。`,
  "workbook.noKey": (which: string) =>
    `未写入：无法核对 ${which} 的密码或测试数据是否与执行时相同。请以发起运行的用户和相同的 SAYSO_KEY_DIR 执行本命令，或重新执行该用例。`,
  "workbook.unconfirmed": (which: string) =>
    `${which} 已写入，但它由较早版本的 Sayso 执行，无法核对密码或测试数据。如果此后改过，请重新执行。`,
  "workbook.which": (title, place, verdict) => `${title}（${place}，${verdict}）`,
};
