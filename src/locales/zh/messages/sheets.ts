import type { SHEETS as ENGLISH } from "../../en/messages/sheets.ts";

export const SHEETS: typeof ENGLISH = {
  "sheet.manySteps": (place: string, limit: string) => `${place}：这条用例超过了 ${limit} 个步骤。请拆分。`,
  "sheet.sharedColumn": (place: string, other: string, role: string) =>
    `${place}：同一列不能既是 "${other}" 又是 "${role}"，后者会被 Sayso 改写。`,
  "sheet.notIds":
    '如果这一列只是备注，请在 sayso.config.json 中设置 "workbook": { "columns": { "dependency": null } }。',
  "sheet.noSuchId": (place: string, id: string, notIds: string) =>
    `${place}：没有编号为“${id}”的用例。请填写必须先运行的用例的编号。${notIds}`,
  "sheet.twinIds": (place: string, id: string, one: string, other: string) =>
    `${place}：${one} 和 ${other} 的编号都是“${id}”。请给它们不同的编号。`,
  "sheet.unselected": (place: string, id: string) => `${place}：依赖的用例“${id}”没有被选中。请一并选中。`,
  "sheet.cycle": (place: string, cycle: string) => `${place}：这些用例互相依赖：${cycle}。请去掉一个依赖。`,
  "sheet.uncalculated": (place: string) =>
    `${place} 是公式，但没有保存计算结果。请用 Excel 或 WPS 打开工作簿并保存一次。`,
  "sheet.noCaseOnRow": (name: string, stray: string) => `${name}:${stray}：第 ${stray} 行没有用例。`,
  "sheet.whichSheet": (key: string, list: string) => `有多个工作表含有用例，需要指定 ${key}：${list}。`,
  "sheet.noSuchSheet": (key: string, wanted: string, list: string) =>
    `${key}：没有名为“${wanted}”且含有用例的工作表。含有用例的是：${list}。`,
  "sheet.noSuchModule": (key: string, module: string, list: string) =>
    `${key}：该工作表没有“${module}”模块。现有：${list}。`,
  "sheet.idOnRows": (key: string, id: string, list: string) =>
    `${key}：第 ${list} 行的编号都是“${id}”。请给它们不同的编号。`,
  "sheet.caseSkipped": (id: string) => `用例“${id}”已标记为跳过，或带有删除线。`,
  "sheet.noSuchCase": (id: string) => `该工作表没有用例“${id}”。`,
  "sheet.sameSheet": (key: string) => `${key}：前面的范围已指定了同一个工作表。请把两者合并。`,
  "sheet.noHeader": "表头中没有步骤列或预期结果列",
  "sheet.defects": "这是缺陷清单",
  "sheet.badVariable": (place: string) => `${place}：变量名不能为空，也不能含有花括号、“=”或换行。`,
  "sheet.variableTwice": (place: string, name: string, other: string) =>
    `${place}：变量“${name}”在 ${other} 处也有。请只保留一个。`,
  "sheet.isOpen": (name: string, lock: string) =>
    `${name} 正在其他程序中打开。请先关闭；如果并没有打开，请删除它旁边的 ${lock}。`,
  "sheet.changed": (name: string) => `${name} 在运行期间被别人修改过，对方的修改已保留。`,
  "sheet.unwritable": (name: string, cause: string) => `无法写入 ${name}：${cause}。`,
  "sheet.uncalculatedIds": "用例编号是公式，但没有保存计算结果。请用 Excel 或 WPS 打开工作簿并保存一次。",
  "sheet.notFile": (name: string) => `${name} 不是文件。请给出工作簿本身。`,
  "sheet.empty": (name: string) => `${name} 是空文件，只有 0 字节。`,
  "sheet.tooLarge": (name: string, maxFileMib: string) =>
    `${name} 超过了 ${maxFileMib} MiB 的上限。请拆分，或删除其中的图片。`,
  "sheet.noSuchColumn": (name: string, which: string, role: string) =>
    `${name} 中没有“${which}”列，而 sayso.config.json 把它指定为 "${role}"。`,
  "sheet.usualColumn": "已改用自动识别出的列。",
  "sheet.turnedOff": "已在 sayso.config.json 中关闭",
  "sheet.nothingUnder": "表头下面没有内容",
  "sheet.leftOut": (name: string, list: string) => `${name}：没有从这些工作表读取用例：${list}`,
  "sheet.encrypted": "已加密。请另存一份没有打开密码的副本。",
  "sheet.oldXls": (saveAs: string) => `实际上是旧版 .xls 工作簿。${saveAs}`,
  "sheet.html": (saveAs: string) => `实际上是 HTML 或 XML 文件。${saveAs}`,
  "sheet.text": (saveAs: string) => `不是工作簿，看起来是 CSV 或其他文本。${saveAs}`,
  "sheet.unpacksTo": (size: string, limit: string) =>
    `解压后有 ${size} MiB，上限是 ${limit} MiB。请拆成几个较小的工作簿。`,
  "sheet.openDocument": "OpenDocument 文件",
  "sheet.archive": "另一种压缩包",
  "sheet.really": (kind: string, saveAs: string) => `实际上是${kind}。${saveAs}`,
  "sheet.malformed": () => "内容不完整，或格式不对",
  "sheet.damaged": (file: string, cause: string) => `${file} 已损坏（${cause}）。请用 Excel 或 WPS 打开并重新保存。`,
  "sheet.manyRows": (limit: string, name: string) => `中的工作表“${name}”超过了 ${limit} 个非空行。请拆分该工作表。`,
  "role.id": "编号",
  "role.module": "模块",
  "role.title": "标题",
  "role.precondition": "前置条件",
  "role.stepNumber": "步骤编号",
  "role.steps": "步骤",
  "role.data": "测试数据",
  "role.expected": "预期结果",
  "role.dependency": "依赖",
  "role.priority": "优先级",
  "role.tags": "标签",
  "role.result": "测试结果",
  "role.record": "执行过程",
  "role.actual": "实际结果",
  "sheet.isEmpty": "是空表",
  "sheet.hidden": "已隐藏",
  "sheet.xlsb": " .xlsb 文件",
  "sheet.fault": (file: string, fault: string) => `${file} ${fault}`,
  "sheet.because": (sheet: string, cause: string) => `“${sheet}”（${cause}）`,
  "sheet.newColumn": "新增一列",
  "sheet.cell": (address: string) => `单元格 ${address}`,
  "sheet.taken": (role: string, place: string) => `${role} = ${place}`,
  "sheet.unused": (columns: string) => `；未使用：${columns}`,
  "sheet.columns": (cases: number, taken: string, unused: string) => `${cases} 条用例；${taken}${unused}`,
  "sheet.noCases": (file: string, sheets: string) =>
    `${file} 中没有用例。它的工作表：${sheets}。请把两列的表头写成“测试步骤”和“预期结果”，或在 sayso.config.json 的 "workbook": { "columns": … } 中指定你的列。`,
  "sheet.twoColumns": (place: string, one: string, other: string, role: string, letter: string) =>
    `${place}：${one} 和 ${other} 两列都可能是 ${role}。请在 sayso.config.json 中选定一列："workbook": { "columns": { "${role}": "${letter}" } }`,
  "sheet.noOrderColumns": (sheet: string) =>
    `"order": "dependency" 需要“用例编号”和“用例依赖”两列，而工作表“${sheet}”缺少其中一列。请补上，或去掉 "order"。`,
};
