// Why a test file cannot be read.
export const FILES = {
  "file.unreadable": (name: string, cause: string) => `${name} cannot be read: ${cause}`,
  "file.newer": (name: string) => `${name} is from a newer Sayso. Upgrade to read it.`,
  "file.notUtf8": (name: string) => `${name} is not UTF-8 text. Save it again with the encoding UTF-8.`,
  "file.tooLarge": (file: string, largestFileMib: string) =>
    `${file} is larger than ${largestFileMib} MiB. Split it into several files.`,
  "file.manySteps": (limit: string) => `this has over ${limit} steps. Split it.`,
  "file.manyCells": (limit: string) => `this step's table has over ${limit} cells. Split it.`,
  "file.manyExpanded": (limit: string) =>
    `with its backgrounds and examples, the file comes to over ${limit} steps and cells here. Split it.`,
  "file.otherLanguage": (word: string, language: string, otherLanguage: string, own: string) =>
    `"${word}" is a keyword of ${language}, and this file's are ${otherLanguage}. Write "${own}", or change them all.`,
  "file.exactKeyword": (text: string) =>
    `the keyword must be written exactly "${text}". Otherwise the line would not run.`,
  "file.misplacedTitle": (word: string) =>
    `"${word}" cannot come here. A file has one Feature, its Background comes first, and Examples follow an outline's steps.`,
  "file.strayStep": (word: string) =>
    `this "${word}" line is outside any scenario's steps, so it would not run. Put a "Scenario:" line above it, or a # before it.`,
  "file.unknownLanguage": (name: string) =>
    `Gherkin has no language "${name}". Write "# language: en" or "# language: zh-CN".`,
  "file.unevenRow": "this row has another number of cells than the table's first. Count the | marks.",
  "file.spaceInTag": "a tag cannot hold a space. Begin each tag with @.",
  "file.endsEarly": 'the file ends too early. Close the doc string with """, or put a scenario under the last tags.',
  "file.noFeatureLine": (feature: string) =>
    `the "${feature}:" line is missing. Put "${feature}: a name" above this line, and a # before any other text.`,
  "file.noKeyword":
    "this line begins with no keyword. Begin a step with Given, When, Then, And or *, and a comment with #.",
  "file.description": "This line is taken as a description and is not run. If it should run, check its keyword.",
  "file.noExamples": (file: string, line: string) =>
    `${file}:${line}: this outline has no examples. Add a table of them.`,
  "file.emptyExamples": (file: string, line: string) =>
    `${file}:${line}: these examples have no rows, so nothing would run. Add a header and a row under it.`,
  "file.noScenario": "It holds no scenario.",
  "file.noScenarioAt": (file: string, stray: string, starts: string) =>
    `${file}:${stray} is in no scenario. Scenarios begin at these lines: ${starts}.`,
  "file.missing": (name: string) => `${name} does not exist. Name a test file, or a folder that holds some.`,
  "file.lineOfFolder": (argument: string, name: string) =>
    `${argument}: only a file can be given a line, and ${name} is a folder.`,
  "file.noFeatures": (name: string) => `${name} holds no .feature file. \`sayso init\` writes a first one.`,
  "file.notTests": (name: string, list: string) => `${name} is not a test file. Sayso reads ${list}.`,
};
