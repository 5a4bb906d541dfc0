// What words were taken to mean, by which sign, and why they could not be.
const UNSEEN: Record<string, string> = { transparent: "fully transparent", clipped: "clipped out of sight" };

export const BINDING = {
  role: (role: string) => (role === "group" ? "element" : role),
  thing: (role: string, label: string) => `${role} "${label}"`,
  thingIn: (thing: string, place: string) => `${thing} in ${place}`,

  signs: (first: string, second: string) => `${first}, and ${second}`,
  "sign.name": "its name in the markup",
  "sign.label": "its label",
  "sign.text": "its own words",
  "sign.role": "its role",
  "sign.header": "its column's header",
  "sign.key": "the cell that names the row",
  "sign.selector": "the CSS selector",
  "sign.previous": "what the step before was about",
  "sign.wordsBeside": "the words beside it",
  "sign.hint": "its placeholder or tooltip",
  "sign.title": "its title",
  "sign.value": "a value that it holds",
  "sign.subject": "what the page is about",
  "sign.layout": "how it is laid out",
  "sign.position": "its position",
  "sign.id": "its id",
  "sign.class": "its class",
  "sign.icon": "its icon",
  "sign.synonym": "a word of like meaning",
  "sign.prefix": "the start of its name",
  "sign.mention": "a mention of the words",
  "sign.outerTitle": "a title further up",
  "sign.shape": "its shape",
  "sign.description": "its fitting the description",
  "sign.unnamed": "its having no other name",
  "sign.unique": "its being the only one",

  "miss.none": (target: string) => `Found no ${target}.`,
  "miss.noReferent": 'The step before left nothing for "it" to mean. Name the thing.',
  "miss.unseen": (thing: string, why: string) => `The ${thing} is in the page, but is ${UNSEEN[why] ?? why}.`,
  "miss.guessed": (target: string, things: string, sign: string) =>
    `Nothing is plainly ${target}. It may be ${things}, but the only sign is ${sign}.`,
  "miss.nameTheRow": 'Write the row\'s whole name, or "the row containing", or say in which column it is.',
  "miss.useItsWords": "Write the words that the page has for it.",
  "miss.noColumn": (column: string) => `No table or list there has a column or label "${column}".`,
  "miss.twinRows": (rows: string) => `Several rows fit, and not all of them have it: ${rows}. Say which one.`,
  "miss.outsideScope": (thing: string) => `It may be ${thing}, which is not clearly inside or outside that part.`,
  "miss.paraphrase": "Unquoted words may be a paraphrase, so this proves nothing: quote the words that the page uses.",
  "miss.ambiguous": (count: number, target: string) =>
    `${count} things fit ${target} equally well. Say which: in which row, dialog or section, next to what, or "the first".`,

  "coverage.unreachable": "The browser could not reach the app, so what is missing from this page proves nothing.",
  "coverage.status": (status: number) =>
    `The app answered with the error ${status}, so what is missing from this page proves nothing. If that is intended, check for the error first.`,
  "coverage.errorPage": (words: string) =>
    `The page says "${words}", so what is missing from it proves nothing. If that is intended, check for those words first.`,
  "coverage.blank": "The page is blank, so what is missing from it proves nothing.",
  "coverage.canvas": "It may be painted on a canvas, which cannot be read.",
  "coverage.frame": "It may be in a frame that cannot be read.",
  "coverage.unscrolled": "More is drawn on scrolling, and it could not be read to its end.",
  "coverage.editor": "An editor draws only some of its lines, so the rest of its text cannot be read.",
  "coverage.loading": "Its rows are still loading.",
};
