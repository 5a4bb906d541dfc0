import type { Advice } from "../language.ts";

export const advice: Advice = {
  tooLong: "The sentence is too long to read. Split it into several steps.",
  openQuote: "A quotation mark is never closed.",
  unusedArgument:
    'The sentence has no use for the table or text under it. Try "I fill in:" or "the table should contain:".',
  actionAsResult:
    'This is an action, but it stands among the expected results. Move it to the steps, or say what is seen: "Saved" is displayed.',
  bySign: [
    [
      /\b(?:if|unless|whenever|either|or)\b/,
      "A step cannot hold a condition or a choice. Write one scenario for each case.",
    ],
    [
      /\b(?:wait|pause|sleep)/,
      'The wait has no time and no sign to wait for. Try: I wait 3 seconds, or: I wait until "Loading" disappears.',
    ],
    [
      /\b(?:successful|successfully|correctly|properly|as expected|works?|normally|fine|appropriate)\b/,
      'The expectation is too vague to check. Say what the screen shows: I should see "Account created".',
    ],
    [
      /\b(?:log|sign)(?:s|ged|ed)? ?in\b/,
      'Give the credentials or name an account: I log in with username "ana" and password "{{password}}", or: I am logged in as an editor.',
    ],
    [
      /^(?!.*"").*\b(?:enter|type|input|fill|provide)(?:s|ed)?\b/,
      'No value is given, in the sentence or in the test data. Try: I enter "ana@example.com" in the Email field.',
    ],
    [
      /\b(?:exists?|there (?:is|are))\b/,
      "This seems to set up data, which needs a step or a hook of your own in the steps directory.",
    ],
    [/\b(?:click|press|tap)/, 'Quote the name of what is clicked: I click "Edit" in the row for "Ana".'],
    [/\b(?:select|choose|pick)/, 'Quote the option and name its list: I select "Blue" from "Colour".'],
  ],
  plainly: {
    see: (texts) => `I should see ${texts.map((text) => `"${text}"`).join(" and ")}`,
    click: (label) => `I click "${label}"`,
    enter: (value, field) => `I enter "${value}" in "${field}"`,
  },
  outcome: 'Say what the screen shows: I should see "Saved", or: the Total field should be "12.00".',
  action:
    'Spell out what to do on the screen (I click "Save"; I enter "Oslo" in the City field), or define this sentence as a flow.',
};
