import { afterAll, expect, test } from "vitest";
import { project } from "../support/cli.ts";
import { serve } from "../support/server.ts";
import { causes } from "../verdicts/causes.ts";
import { scenarios } from "../verdicts/scenarios.ts";
import { startMailpit } from "./support/mailpit.ts";

const mailpit = await startMailpit();
afterAll(mailpit.stop);
await mailpit.send("old@example.test", { Subject: "Welcome", Text: "Hello" });

const CONTENTS = {
  html: (origin) => ({
    Subject: "Welcome, Ann",
    HTML: `<p>Your code is <b>482913</b> until 2031-05-06.<p hidden>Secret offer</p><p><a href="${origin}/confirm?a=1&amp;b=2">Confirm</a> <a href="http://127.0.0.1:9/">Partner</a>`,
  }),
  plain: () => ({ Subject: "Codes", Text: "Use 1234 or 5678" }),
  text: (origin) => ({ Subject: "欢迎", Text: `请打开 ${origin}/confirm?a=1&b=2。` }),
};

const pages = {
  "/send": ({ url, headers: { host } }, response) => {
    const query = new URL(url, `http://${host}`).searchParams;
    setTimeout(() => mailpit.send(query.get("to"), CONTENTS[query.get("as")](`http://${host}`)), 300);
    response.end();
  },
  "/twice": async (_, response) => {
    for (const Subject of ["One", "Two"]) await mailpit.send("two@example.test", { Subject, Text: "Hello" });
    response.end();
  },
  "/confirm": ({ url }, response) =>
    response.setHeader("content-type", "text/html").end(url.endsWith("?a=1&b=2") ? "Confirmed" : "Refused"),
};

const send = (name, as = "html") => `I send a POST request to "/send?to=${name}@example.test&as=${as}"`;
const arrives = (name) => `an email arrives for "${name}@example.test"`;

scenarios(
  "email",
  {
    "it is read as a person reads it": [
      "<label>Code <input></label>",
      `${send("a")}; ${arrives("a")} with the subject "Welcome"; that email says "code is 482913"; I remember the code in that email as "code"; I enter "{{code}}" in the Code field; the Code field is "482913"; I follow the "Confirm" link in that email; I see "Confirmed"; ✗ that email says "Secret offer"`,
      `${send("b", "text")}; “b@example.test”收到主题包含“欢迎”的邮件; 打开该邮件中的链接; I see "Confirmed"`,
      `${send("c")}; ${arrives("c")}; ? I follow the link in that email`,
      `${send("d")}; ${arrives("d")}; ? I follow the "Partner" link in that email`,
      `${send("e")}; ✗ ${arrives("e")} with the subject "Goodbye"`,
    ],
    "none is not claimed of a name that is no address, or of words in another case": [
      "<h1>Shop</h1>",
      `${send("h")}; ? no email arrives for "h"`,
      `${send("i")}; ? no email arrives for "i@example.test" with the subject "welcome"`,
      `${send("j")}; ${arrives("j")}; ? that email does not contain "your code"`,
    ],
    "only a new one for that very address counts": [
      "<button>Idle</button>",
      `✗ ${arrives("old")}`,
      `${send("joann")}; no email arrives for "ann@example.test"`,
      `${send("f")}; ✗ no email arrives for "f@example.test"`,
      `${send("g")}; ${arrives("g")}; I click the "Idle" button; ? ${arrives("g")}`,
    ],
  },
  { pages, files: { "sayso.config.json": { mailpitUrl: mailpit.url } } },
);

causes(
  "an email that cannot decide a step",
  [
    ["unverifiable", "has found no email yet", "<p>Hi", 'that email says "Hello"'],
    [
      "unverifiable",
      "Several new emails fit",
      "<p>Hi",
      'I send a POST request to "/twice"',
      arrives("two"),
      'that email says "Hello"',
    ],
    [
      "failed",
      "no such link. Its links: none",
      "<p>Hi",
      send("k", "plain"),
      arrives("k"),
      'I follow the "Confirm" link in that email',
    ],
    [
      "unverifiable",
      "no one code of 4 to 8 digits (1234, 5678)",
      "<p>Hi",
      send("l", "plain"),
      arrives("l"),
      'I remember the code in that email as "code"',
    ],
  ],
  { pages, config: { mailpitUrl: mailpit.url, stepTimeout: 30 } },
);

test("an email is not looked for before any action, or where Mailpit is away", async () => {
  const closed = await serve(() => {});
  closed.close();
  const app = project({
    "a.feature": `Feature: a\nScenario: b\n* ${arrives("m")}\nScenario: c\n* I open "${mailpit.url}/livez"\n* ${arrives("m")}`,
    "sayso.config.json": { mailpitUrl: closed.url },
  });
  const { json } = await app.sayso(["run", "a.feature", "--json", "--no-report"]);
  expect(json.cases.map(({ message }) => message)).toEqual([
    expect.stringContaining("done nothing yet that could send an email"),
    expect.stringContaining(`Mailpit at ${closed.url} could not be read`),
  ]);
});
