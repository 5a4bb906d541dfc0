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
};
