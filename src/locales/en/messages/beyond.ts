// What is not on the screen: requests, files, the console, looks and email.

export const BEYOND = {
  "beyond.notOnScreen": "This is not something that a screen shows. Write it as a step of the case.",
  "beyond.behindDialog": "One of the browser's dialogs holds the page. Answer it first.",
  "beyond.needsBrowser": "This step needs a browser.",
  "beyond.otherOrigin": (origin: string) =>
    `Neither the test nor the config names ${origin}, so Sayso does not go there. If it should, add it to the config's "pages".`,
  "beyond.nearWords": (words: string) =>
    `"${words}" is there in another letter case, or inside a longer name. To tell them apart, use a pattern.`,
  "http.badAddress": (url: string) => `"${url}" is not an HTTP address. Give a whole one, or a path and a base URL.`,
  "http.badJson": (reason: string) => `The body starts as JSON, but is not valid: ${reason}`,
  "http.badStatus": (status: number) => `${status} is not a status that a stub can return. Give one from 200 to 599.`,
  "http.noAnswer": (request: string, reason: string) => `${request} got no answer: ${reason}`,
  "http.untrusted": (request: string, reason: string) =>
    `${request} got no answer: ${reason}. If the certificate is a test server's own, add --ignore-https-errors.`,
  "http.unexpected": (request: string, answer: string) =>
    `${request} was answered with ${answer}. If that is meant, check the response's status in the next step.`,
  "http.noResponse": "The case has sent no request, or has paused since. Send one first.",
  "http.notJson": "The response is not JSON.",
  "http.notText": "The response is not UTF-8 text.",
  "http.noField": (path: string, body: string) => `no field "${path}" in ${body}`,
  "http.noHeader": (name: string) => `no header "${name}"`,
  "http.hugeNumber": "The number has too many digits to be read exactly.",
  "http.stubInPause": 'A pause would undo the stubs. Write "I remove the stubs" before the wait.',
  "http.stubUnused": (url: string) =>
    `The page made no request to ${url} while it was stubbed, so the case did not test what it says. Check the address, or remove the stub.`,
  "file.stale": (name: string) =>
    `${name} was downloaded before the last action. Check a file right after its download.`,
  "file.beforePause":
    "Nothing was downloaded since the case paused, and no earlier file was kept. Check before the wait.",
  "file.several": (names: string) => `The last action downloaded several files: ${names}.`,
  "file.unread": (name: string) => `${name} is over 10 MB, or is on a remote browser's machine, so it was not read.`,
  "file.otherKind": (name: string) => `${name} is neither an XLSX file nor a CSV file.`,
  "file.whichSheet": (names: string) =>
    `The file has several sheets: ${names}. Say which, as in 'sheet "Name" of the downloaded file'.`,
  "file.sheets": (names: string) => `only the sheets ${names}`,
  "file.webPage": (name: string) => `${name} holds a web page, not a table. The export may have failed.`,
  "file.empty":
    "The file has no cells at all, so the export may have failed. If that is meant, check that it has 0 rows.",
  "file.likeRow":
    "A row has those words inside a cell, or in another letter case. To mean whole cells, give the row in a table under its headers.",
  "file.badCell": (cell: string) => `"${cell}" is not a cell's address, such as B2.`,
  "file.uncalculated": "The file has a formula there, and not its value.",
  "file.noColumns": (names: string, start: string) => `no row with the headers ${names} in ${start}`,
  "file.twoColumns": (name: string) => `Several columns are called "${name}".`,
  "file.noRow": (row: string, start: string) => `no row "${row}" in ${start}`,
  "problems.none": "none",
  "problems.beforePause":
    "The case has paused, and what happened before the pause was not kept. Check before the wait.",
  "axe.missing": (command: string) => `This check needs axe-core. Install it beside Sayso: ${command}`,
  "axe.noRule": (rule: string) => `axe-core has no rule "${rule}".`,
  "axe.passed": (rules: number, open: string) =>
    `none, by ${rules} rules that apply${open && `; left for a person to review: ${open}`}`,
  "looks.badName": (name: string) => `"${name}" cannot be a file's name. Use letters, digits, spaces and hyphens.`,
  "looks.noBaseline": (path: string) =>
    `There is no baseline ${path}. If the page looks right, run with --update-snapshots.`,
  "looks.badBaseline": (path: string) => `${path} is not a PNG picture. Make it again with --update-snapshots.`,
  "looks.notInCloud": "A cloud run cannot write a baseline into the project. Give --update-snapshots to a local run.",
  "looks.saved": (path: string) => `not compared: saved as ${path}`,
  "looks.moving": "The page keeps changing, so no picture of it holds. Ignore the part that moves.",
  "looks.otherSize": (now: string, before: string) => `The window is ${now}, and the baseline ${before}.`,
  "looks.same": "no pixel differs",
  "looks.differs": (pixels: number) => `${pixels} pixels differ (the picture shows before, now and the difference)`,
  "email.noServer": 'Set "mailpitUrl" in the config to the address of Mailpit, which gets the app\'s email.',
  "email.noAnswer": (origin: string, reason: string) => `Mailpit at ${origin} could not be read: ${reason}`,
  "email.badAddress": (to: string) => `"${to}" is not one email address. Write it as in "ann@example.test".`,
  "email.noAction": "The case has done nothing yet that could send an email, and an older one vouches for nothing.",
  "email.earlier": "Such an email came before the last action. Check for it right after the action that sends it.",
  "email.none": "no new email for that address",
  "email.notFound": 'The case has found no email yet. First write: an email arrives for "ADDRESS".',
  "email.several": (subjects: string) =>
    `Several new emails fit: ${subjects}. Say the subject, or something that it says.`,
  "email.noLink": (links: string) => `The email has no such link. Its links: ${links || "none"}`,
  "email.severalLinks": (links: string) =>
    `Several links of the email fit: ${links}. Give the link's text, or a part of its address.`,
  "email.whichCode": (codes: string) =>
    `The email has no one code of 4 to 8 digits${codes && ` (${codes})`}. Write: I remember the text after "…" in that email.`,
};
