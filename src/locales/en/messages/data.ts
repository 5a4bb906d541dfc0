// Test data, people, and set-up and clean-up.

export const DATA = {
  "people.needBrowser": (place: string) =>
    `${place}: a case with several people needs a browser, and the built-in engine.`,
  "fixture.hasParameter": (place: string, tag: string) =>
    `${place}: no step calls a flow with ${tag}, so its title cannot have a parameter.`,
  "fixture.waits":
    "A set-up or clean-up flow cannot pause for a long wait or an answer. Move that step into the case, or give the variable a value.",
  "stop.setUpMissed": "Not run, as the run's set-up did not pass.",
  "data.leftOver": (names: string) => `No step enters this test data: ${names}. If it is to be entered, add a step.`,
  "doubt.dataNotEntered": (field: string) =>
    `The test data gives "${field}" a value that no step enters. Add a step that enters it, or take it out of the data.`,
  "doubt.slashes": (pattern: string) =>
    `"${pattern}" matches only if its outer slashes are no part of it. Leave them out, or write [/] for one that is.`,
  "doubt.badPattern": (pattern: string) =>
    `"${pattern}" is not a regular expression. Check its brackets and backslashes.`,
  "doubt.dayOrMonth": 'It could be day first or month first. Say which, as in "{{today:dd/mm/yyyy}}".',
  "act.severalPieces": (text: string, pieces: string) =>
    `Several parts of "${text}" fit: ${pieces}. Say which words it comes after.`,
  "act.noPiece": (text: string) => `"${text}" has no such part.`,
};
