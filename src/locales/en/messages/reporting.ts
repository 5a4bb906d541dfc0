// What the reports say of a binding.
export const REPORTING = {
  "bound.to": (thing: string, grade: string, sign: string) => `Bound to ${thing} (${grade}), by ${sign}`,
  "bound.by": (sign: string) => `by ${sign}`,
  "bound.rivals": (things: string) => `Rivals with the same answer: ${things}`,
  "grade.declared": "declared",
  "grade.shown": "shown",
  "grade.guessed": "guessed",
};
