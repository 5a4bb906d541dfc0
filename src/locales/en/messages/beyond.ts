// What is not on the screen: requests, files, the console, looks and email.

export const BEYOND = {
  "beyond.notOnScreen": "This is not something that a screen shows. Write it as a step of the case.",
  "beyond.needsBrowser": "This step needs a browser.",
  "beyond.otherOrigin": (origin: string) =>
    `Neither the test nor the config names ${origin}, so Sayso does not go there. If it should, add it to the config's "pages".`,
  "http.badAddress": (url: string) => `"${url}" is not an HTTP address. Give a whole one, or a path and a base URL.`,
  "http.badJson": (reason: string) => `The body starts as JSON, but is not valid: ${reason}`,
  "http.badStatus": (status: number) => `${status} is not a status that a stub can return. Give one from 200 to 599.`,
  "http.noAnswer": (request: string, reason: string) => `${request} got no answer: ${reason}`,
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
};
