// What is said of test files as they are read, and of results as they are written back.
export const READING = {
  "feature.keywordCase": (keyword: string) =>
    `This line is read as "${keyword}". Write it in that letter case, as other Gherkin tools require.`,
  "feature.numberedTitle": (keyword: string) =>
    `this is no title, so the steps under it would not run. Put the colon straight after "${keyword}".`,
  "feature.lostStep": (place: string) =>
    `The line at ${place} reads as a step, but has no keyword, so it is not run. Begin it with Given, When or Then, or with # if it is a remark.`,
  "workbook.otherFormat": (file: string) => `${file} is a spreadsheet in a format that Sayso does not read.`,
  "workbook.saveAs": 'Open it in your spreadsheet program and save it as an "Excel Workbook (.xlsx)".',
  "workbook.csvQuote": (file: string, row: number) =>
    `${file}: row ${row} has a quote that is not closed, or is not written twice inside a quoted cell.`,
  "workbook.csvInStudio": (file: string) =>
    `The studio does not change ${file}. Save it as .xlsx, or edit it in your own program.`,
  "workbook.onlyValues": "it has expected values, but no steps or titles",
  "workbook.keywordSteps": (verbs: string, elements: string) =>
    `each step is split into a keyword in ${verbs} and an element in ${elements}, and Sayso reads whole sentences. ` +
    'Write them in one column, such as Click "Search", and name it under "workbook": { "columns": { "steps": … } } ' +
    'in sayso.config.json. Or turn the sheet off under "sheets".',
  "workbook.struckCases": (rows: string) => `The cases on these rows are struck out, and are left out: ${rows}.`,
  "workbook.struckText": (cells: string) => `Struck-through text is left out of these cells: ${cells}.`,
  "workbook.struckByRule": (rows: string) =>
    `A conditional format may strike out text in rows ${rows}, which is taken all the same. To leave a case out, mark it as skipped.`,
  "workbook.allStruck": (file: string) => `Every selected case of ${file} is struck out, so nothing would run.`,
  "workbook.hiddenRows": (rows: string) =>
    `These rows are hidden, and are taken all the same: ${rows}. To leave a case out, mark it as skipped.`,
  "workbook.skippedPrerequisite": (id: string) =>
    `Its prerequisite "${id}" is marked as skipped or struck out, so this case runs without it.`,
  "workbook.changed":
    "This case has been changed or removed since the run began, so its result is not in the workbook.",
  "workbook.notWritten": (which: string) =>
    `Not written: ${which} has been changed or removed since the run. Run it again.`,
  "workbook.noKey": (which: string) =>
    `Not written: the passwords or test data of ${which} cannot be compared with those that ran. ` +
    "Give this command as the user who started the run, with the same SAYSO_KEY_DIR, or run the case again.",
  "workbook.unconfirmed": (which: string) =>
    `${which} was written, but an earlier Sayso ran it, and kept too little to compare its passwords or test data. ` +
    "If they have changed since, run it again.",
  "workbook.which": (title: string, place: string, verdict: string) => `${title} (${place}, ${verdict})`,
};
