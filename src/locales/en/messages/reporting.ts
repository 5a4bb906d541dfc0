// What the reports say of a binding, and of a stored run.
export const REPORTING = {
  "bound.to": (thing: string, grade: string, sign: string) => `Bound to ${thing} (${grade}), by ${sign}`,
  "bound.by": (sign: string) => `by ${sign}`,
  "bound.rivals": (things: string) => `Rivals with the same answer: ${things}`,
  "run.otherEnvironment": (names: string) =>
    `The run began with environment variables that are missing or different here: ${names}. If its steps or its model need one, go on with \`sayso resume\` where it is set.`,
  "grade.declared": "declared",
  "grade.shown": "shown",
  "grade.guessed": "guessed",
  "actual.said": (text: string) => `The app says "${text}"`,
  "actual.shown": (text: string) => `Shows "${text}"`,
  "actual.reads": (thing: string, text: string) => `${thing} is "${text}"`,
  "actual.instead": (text: string) => `The page has "${text}".`,
  "actual.seen": (seen: string) => `Seen: ${seen}.`,
  "actual.nearest": (thing: string) => `The closest is ${thing}.`,
  "actual.unmet": (expected: string, found: string) => `${found} Expected: ${expected}`,
  "actual.stopped": (step: string, found: string) => `${found} Stopped at: ${step}`,
  "actual.undecided": (step: string, found: string) => `Not tested from here on: ${step}. ${found}`,
};
