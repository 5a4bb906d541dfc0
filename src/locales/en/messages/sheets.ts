import { counted } from "../../../util/text.ts";
// Why a workbook cannot be read or saved, and how its sheets were taken.
export const SHEETS = {
  "sheet.manySteps": (place: string, limit: string) => `${place}: this has over ${limit} steps. Split it.`,
  "sheet.sharedColumn": (place: string, other: string, role: string) =>
    `${place}: one column cannot be both "${other}" and "${role}", which Sayso overwrites.`,
  "sheet.notIds":
    'If the column is for notes, set "workbook": { "columns": { "dependency": null } } in sayso.config.json.',
  "sheet.noSuchId": (place: string, id: string, notIds: string) =>
    `${place}: no case has the id "${id}". List the ids of the cases that must run first. ${notIds}`,
  "sheet.twinIds": (place: string, id: string, one: string, other: string) =>
    `${place}: "${id}" is the id of both ${one} and ${other}. Give each its own.`,
  "sheet.unselected": (place: string, id: string) =>
    `${place}: the prerequisite "${id}" is not among the selected cases. Select it too.`,
  "sheet.cycle": (place: string, cycle: string) =>
    `${place}: these cases wait for each other: ${cycle}. Remove one dependency.`,
  "sheet.uncalculated": (place: string) =>
    `${place} is a formula with no saved value. Open the workbook in your spreadsheet program and save it.`,
  "sheet.noCaseOnRow": (name: string, stray: string) => `${name}:${stray}: no case is on row ${stray}.`,
  "sheet.whichSheet": (key: string, list: string) => `${key} is needed, since several sheets hold cases: ${list}.`,
  "sheet.noSuchSheet": (key: string, wanted: string, list: string) =>
    `${key}: no sheet "${wanted}" holds cases. These do: ${list}.`,
  "sheet.noSuchModule": (key: string, module: string, list: string) =>
    `${key}: that sheet has no module "${module}". It has: ${list}.`,
  "sheet.idOnRows": (key: string, id: string, list: string) =>
    `${key}: "${id}" is the id of rows ${list}. Give each its own.`,
  "sheet.caseSkipped": (id: string) => `the case "${id}" is marked as skipped, or struck out.`,
  "sheet.noSuchCase": (id: string) => `that sheet has no case "${id}".`,
  "sheet.sameSheet": (key: string) => `${key}: an earlier range names the same sheet. Join the two.`,
  "sheet.noHeader": "no header names a column of steps or of expected results",
  "sheet.defects": "a list of defects",
  "sheet.badVariable": (place: string) =>
    `${place}: a variable's name cannot be blank, or hold a brace, "=" or a line break.`,
  "sheet.variableTwice": (place: string, name: string, other: string) =>
    `${place}: the variable "${name}" is also at ${other}. Keep one.`,
  "sheet.isOpen": (name: string, lock: string) =>
    `${name} is open in another program. Close it there, or if it is not open, delete ${lock} beside it.`,
  "sheet.changed": (name: string) =>
    `${name} was changed by someone else during the run, and their edit has been kept.`,
  "sheet.unwritable": (name: string, cause: string) => `${name} cannot be written: ${cause}.`,
  "sheet.uncalculatedIds":
    "The ids are formulas with no saved value. Open the workbook in your spreadsheet program and save it.",
  "sheet.notFile": (name: string) => `${name} is not a file. Name the workbook itself.`,
  "sheet.empty": (name: string) => `${name} is empty: it has 0 bytes.`,
  "sheet.tooLarge": (name: string, maxFileMib: string) =>
    `${name} is larger than the limit of ${maxFileMib} MiB. Split it, or remove its pictures.`,
  "sheet.noSuchColumn": (name: string, which: string, role: string) =>
    `${name} has no column "${which}", which sayso.config.json names as "${role}".`,
  "sheet.usualColumn": "Sayso uses the column that it would choose by itself.",
  "sheet.turnedOff": "turned off in sayso.config.json",
  "sheet.nothingUnder": "nothing under its header",
  "sheet.leftOut": (name: string, list: string) => `${name}: no cases were taken from ${list}`,
  "sheet.encrypted": "is encrypted. Save a copy with no password to open it.",
  "sheet.oldXls": (saveAs: string) => `is really an old .xls workbook. ${saveAs}`,
  "sheet.html": (saveAs: string) => `is really an HTML or XML file. ${saveAs}`,
  "sheet.text": (saveAs: string) => `is not a workbook: it looks like CSV or other text. ${saveAs}`,
  "sheet.unpacksTo": (size: string, limit: string) =>
    `unpacks to ${size} MiB, and the limit is ${limit} MiB. Split it into smaller workbooks.`,
  "sheet.openDocument": "an OpenDocument file",
  "sheet.archive": "another kind of archive",
  "sheet.really": (kind: string, saveAs: string) => `is really ${kind}. ${saveAs}`,
  "sheet.malformed": (english: string) => english,
  "sheet.damaged": (file: string, cause: string) =>
    `${file} is damaged (${cause}). Open it in your spreadsheet program and save it again.`,
  "sheet.manyRows": (limit: string, name: string) =>
    `has more than ${limit} filled rows in the sheet "${name}". Split that sheet.`,
  "role.id": "id",
  "role.module": "module",
  "role.title": "title",
  "role.precondition": "precondition",
  "role.stepNumber": "stepNumber",
  "role.steps": "steps",
  "role.data": "data",
  "role.expected": "expected",
  "role.dependency": "dependency",
  "role.priority": "priority",
  "role.tags": "tags",
  "role.result": "result",
  "role.record": "record",
  "role.actual": "actual result",
  "sheet.isEmpty": "empty",
  "sheet.hidden": "hidden",
  "sheet.xlsb": "an .xlsb",
  "sheet.fault": (file: string, fault: string) => `${file} ${fault}`,
  "sheet.because": (sheet: string, cause: string) => `"${sheet}" (${cause})`,
  "sheet.newColumn": "a new column",
  "sheet.cell": (address: string) => `the cell ${address}`,
  "sheet.taken": (role: string, place: string) => `${role} = ${place}`,
  "sheet.unused": (columns: string) => `; not used: ${columns}`,
  "sheet.columns": (cases: number, taken: string, unused: string) => `${counted(cases, "case")}; ${taken}${unused}`,
  "sheet.noCases": (file: string, sheets: string) =>
    `${file} holds no cases. Its sheets: ${sheets}. Head two columns "Steps" and "Expected Result" (测试步骤, 预期结果), or name yours under "workbook": { "columns": … } in sayso.config.json.`,
  "sheet.twoColumns": (place: string, one: string, other: string, role: string, letter: string) =>
    `${place}: columns ${one} and ${other} could each hold the ${role}. Choose one in sayso.config.json: "workbook": { "columns": { "${role}": "${letter}" } }`,
  "sheet.noOrderColumns": (sheet: string) =>
    `"order": "dependency" needs columns for the id and the dependencies (用例编号, 用例依赖), and the sheet "${sheet}" lacks one. Add it, or leave "order" out.`,
};
