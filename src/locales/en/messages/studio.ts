export const STUDIO = {
  "lesson.empty": "Nothing has been shown yet.",
  "lesson.acts": "The step only expects something, so its lesson may not act.",
  "lesson.checks": "The step only does something, so its lesson may not check.",
  "lesson.noCheck": "The step expects something, so its lesson must end with a check. Point at the evidence.",
  "lesson.noAction": "The step says to do something, and its lesson does nothing.",
  "lesson.vague": "One of its checks names nothing on the page. Point at the evidence.",
  "lesson.unused": (text: string) => `The step gives "${text}", and its lesson does not use that.`,
  "lesson.otherData": (name: string) => `The test data gives "${name}" another value than the lesson does.`,
  "lesson.refused": (reason: string) => `The checks do not say what the sentence says. ${reason}`,
  "lesson.tooFewChecks": (count: number) =>
    `Each part of the sentence needs a check of its own, and ${count} ${count === 1 ? "has" : "have"} none.`,
  "lesson.unfit": (file: string, fault: string) =>
    `Its lesson in ${file} does not fit it. ${fault} Teach it again in \`sayso studio\`.`,
  "lesson.unsound": (fault: string) =>
    `Its lesson holds here, but proves nothing. ${fault} Teach it again in \`sayso studio\`.`,
  "lesson.notTeachable": "Only a step that Sayso cannot decide may be taught. This one has its verdict.",
  "lesson.onlyHere": "This lesson has a table, a password or a changing value in it, so it can serve only this case.",
  "lesson.notRepeatable": "This would be wrong for other values of the step's variables, or on another day.",
  "lesson.lostLine":
    "A line cannot be replayed: it is a flow, a custom step, or a thing that nothing tells from others. Remove it.",
  "lesson.hasSecret": "The lesson spells out a password. Type it on the page instead, or use an account.",
  "lesson.lockOff": "Lock files are turned off, so a lesson would have no effect. Start the studio without --lock off.",
  "watch.waiting": "Watching for saved files. Ctrl-C stops.",
  "studio.noCase": "That case is not there any more.",
  "studio.notNow": "That cannot be done at this moment.",
  "studio.onlyWeb": "The studio shows only cases that run in a browser with the built-in engine.",
  "studio.notAddress": (text: string) => `"${text}" is not an address. Write it like http://localhost:3000.`,
  "studio.noCheck": "Add a check, or the test would pass whatever the app did.",
  "studio.changedElsewhere": (place: string) =>
    `${place} has been changed elsewhere, and that edit has been kept. Look at it, and make yours again.`,
  "studio.wouldSpill": (place: string) =>
    `Written in ${place}, this would not be read back as the same steps, so nothing was saved.`,
  "studio.cellNotPlain": (place: string) =>
    `${place} has a formula or struck-out text, which would be lost. Edit it in your spreadsheet program.`,
  "studio.noTable": (file: string) =>
    `${file} has no table with columns for steps and expected results to add a row to.`,
  "studio.notTestFile": (file: string) => `"${file}" is not a .feature file or a workbook in this folder.`,
  "studio.unfinished": "A step of the recording has no sentence. Write it yourself, or remove it.",
  "studio.noLines": "A row cannot hold a text of several lines. Save this as a scenario.",
  "studio.accountExists": (name: string) => `There is an account named "${name}" already. Give this one another name.`,
};
