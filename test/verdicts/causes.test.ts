// Pages that bring out the rarer causes. Each row names the codes that its last step's result must hold.
import { beforeAll, expect, test } from "vitest";
import { render } from "../../src/locales/messages.ts";
import { project } from "../support/cli.ts";
import { serve, servePages } from "../support/server.ts";

const closed = await serve(() => {});
closed.close();

const table = (...rows) =>
  `<table>${rows
    .map(
      (row, index) =>
        `<tr>${row
          .split("|")
          .map((cell) => (index ? `<td>${cell}` : `<th>${cell}`))
          .join("")}`,
    )
    .join("")}</table>`;
const PEOPLE = table("Name|City", "Ann|Oslo", "Bob|Rome");
const pair = (name, value) => `<dl><dt>${name}<dd>${value}</dl>`;
const field = (label, attributes = "") => `<label>${label} <input ${attributes}></label>`;
const select = (label, options, attributes = "") =>
  `<label>${label} <select ${attributes}>${options.map((option) => `<option>${option}`).join("")}</select></label>`;
const shows = (html) => `<button onclick='out.innerHTML = \`${html}\`'>Save</button><div id=out></div>`;
const download = (name, content) =>
  `<a download="${name}" href="data:text/plain,${encodeURIComponent(content)}">Export</a>`;
const SLIDER = `<div role=slider aria-label=Volume aria-valuenow=5 aria-valuemin=0 aria-valuemax=10 tabindex=0 style="height:20px"></div>`;
const LOGIN = 'I log in as "ann" with password "pw-12345"';

const ROWS = [
  ["page.notLoaded", "", `I open "${closed.url}"`],
  ["browser.badSelector", "<p>Hi", 'I click "#a:nonsense("'],
  ["run.noUpload", field("Resume", "type=file"), 'I upload "none.pdf" to "Resume"'],
  ["obstacle.readOnly", field("Name", "readonly"), 'I type "Ann" into "Name"'],
  ["obstacle.noOption", select("City", ["Oslo"]), 'I select "Rome" from "City"'],
  ["obstacle.noHistory act.browser", "<p>Hi", "I go forward"],
  ["obstacle.noFileChooser", "<button>Resume</button>", 'I upload "cv.txt" to "Resume"'],
  ["obstacle.noCheckbox", PEOPLE, 'I tick the row "Ann"'],
  [
    "obstacle.moving",
    '<style>@keyframes m{to{margin-left:900px}}</style><button style="animation:m 1s linear infinite">Save</button>',
    'I click "Save"',
  ],
  ["obstacle.noFocus", field("Name", 'onfocus="blur()"'), 'I focus the "Name" field'],
  ["act.twinOptions", select("City", ["Oslo", "Rome", "Rome"]), 'I select "Rome" from "City"'],
  ["act.noSuchOption", select("City", ["Oslo"]), "I select Rome from City"],
  ["act.cannotClear", "<div role=combobox aria-label=City tabindex=0>Oslo</div>", 'I clear "City"'],
  ["act.takesYesOrNo", field("News", "type=checkbox"), 'I set "News" to "often"'],
  ["act.takesFile", field("Resume", "type=file"), 'I type "cv.txt" into "Resume"'],
  ["act.focusNotInField", "<button>Go</button>", 'I click "Go"', 'I type "Ann"'],
  [
    "act.severalCouldBe act.submitButton",
    "<form><button>Save</button></form><form><button>Send</button></form>",
    "I submit the form",
  ],
  ["act.loginForm", "<p>Hi", LOGIN],
  ["act.logoutButton", "<p>Hi", "I log out"],
  [
    "act.cancelButton",
    "<dialog open>Sure? <button>Later on</button><button>Perhaps</button></dialog>",
    "I dismiss the dialog",
  ],
  ["act.noReaction", "<dialog open>Sure? <button>OK</button><button>Cancel</button></dialog>", "I accept the dialog"],
  ["act.sliderNeedsNumbers", SLIDER, 'I set the "Volume" slider to "loud"'],
  ["act.sliderStops", SLIDER, 'I set the "Volume" slider to "50"'],
  ["act.stillChecked", field("News", 'type=checkbox checked onclick="return false"'), 'I untick "News"'],
  ["act.stillMixed", "<div role=checkbox aria-checked=mixed tabindex=0>All</div>", 'I tick "All"'],
  [
    "act.severalCheckboxes",
    table("|Name|", "<input type=checkbox> <input type=checkbox>|Ann|x", "<input type=checkbox>|Bob|y"),
    'I tick the row "Ann"',
  ],
  ["act.secretNotKept", field("Password", "type=password maxlength=3"), 'I type "pw-12345" into "Password"'],
  ["act.typingCutShort", field("Name", 'onkeyup="this.remove()" oninput="this.remove()"'), 'I type "Ann" into "Name"'],
  ["act.searchUnanswered", "<input type=search aria-label=Search>", 'I search for "mug"'],
  [
    "act.pageUnmarked",
    `${PEOPLE}<nav aria-label=pagination><a href=#>1</a> <a href=# onclick="document.querySelector('td').textContent = 'Eve'">2</a></nav>`,
    "I go to page 2",
  ],
  [
    "act.otherPage",
    `${PEOPLE}<nav aria-label=pagination><a href=#>1</a> <a href=# onclick="document.querySelector('td').textContent = 'Eve'; c.ariaCurrent = 'page'">2</a> <a id=c href=#>3</a></nav>`,
    "I go to page 2",
  ],
  [
    "act.severalTabs",
    '<title>Help</title><a href="" target=_blank>Again</a>',
    'I click "Again"',
    'I switch to the "Help" browser tab',
  ],
  ["coverage.blank", "", 'I should not see "Ann"'],
  ["coverage.errorPage", "<h1>Something went wrong</h1>", 'I should not see "Ann"'],
  ["seen.times", "<p>Ann<p>Ann", 'I should see "Ann" 3 times'],
  ["seen.lacks", "<p>Ann<p>Bob", 'I should see "Ann", "Eve" and "Bob" in that order'],
  ["seen.tabs", "<p>Hi", "there should be 2 browser tabs"],
  ["seen.noDownload", "<p>Hi", "a file should be downloaded"],
  ["seen.noColumn", PEOPLE, "the table should contain:\n| Name | Age |\n| Ann | 3 |"],
  ["seen.noRow seen.rows", PEOPLE, "the table should contain:\n| Name | City |\n| Eve | Bern |"],
  ["seen.noRows", table("Name|City"), 'the "City" column should contain "Oslo"'],
  ["doubt.noRows", table("Name|City"), 'every value in the "City" column is "Oslo"'],
  ["doubt.noText", "<p>Hi", 'I should see " "'],
  [
    "doubt.overlaid",
    '<button>Save</button><div style="position:absolute;inset:0;background:#0003"></div>',
    'the "Save" button should be clickable',
  ],
  ["doubt.otherPlace", "<p>Ann", 'I should see "Ann" at the bottom right'],
  [
    "doubt.markedSuccess",
    shows('<p role=status class="alert-success">Done'),
    'I click "Save"',
    'I should see the error message "Done"',
  ],
  [
    "doubt.markedError",
    shows('<p role=alert class="alert-danger">Done'),
    'I click "Save"',
    'I should see the success message "Done"',
  ],
  ["doubt.blankPage", "<title>Orders</title>", "I should be on the orders page"],
  [
    "doubt.closedDropdown",
    "<div role=combobox aria-label=City>Oslo</div>",
    'the "City" dropdown should offer "Oslo" and "Rome"',
  ],
  ["doubt.whichColumn", PEOPLE, "the table should be sorted in ascending order"],
  [
    "doubt.tooFewValues",
    table("Name|City", "Ann|Oslo", "Bob|Oslo"),
    'the "City" column should be sorted in ascending order',
  ],
  ["doubt.cutWord", pair("City", "Oslo"), 'the "City" ends with "lo"'],
  ["doubt.notNumbers", pair("Total", "many"), 'the "Total" is greater than 100'],
  ["doubt.onlyBound", pair("Total", "99+"), 'the "Total" is greater than 200'],
  ["doubt.unclearPoint", pair("Total", "1.250"), 'the "Total" is greater than 100'],
  [
    "doubt.oneOfSeveral",
    "<label>City <select multiple><option selected>Oslo<option selected>Rome</select></label>",
    'the "City" field should be "Oslo"',
  ],
  ["doubt.password", field("Password", "type=password value=secret"), 'the "Password" field should contain "pw-12345"'],
  ["doubt.isTickable", field("News", "type=checkbox"), 'the "News" field should contain "weekly"'],
  ["doubt.noAddress", "<p>Hi", 'the URL should contain ""'],
  ["doubt.addressAsNumber", "<p>Hi", "the URL is greater than 3"],
  ["wait.neverShown", "<p>Hi", '"Ann" should disappear'],
  ["file.otherKind", download("a.txt", "Ann"), 'I click "Export"', "the downloaded file should have 2 rows"],
];

const scenarioOf = ([, , ...steps], index) =>
  [`Scenario: ${index}`, `* I open "/${index}"`, ...steps.map((step) => `* ${step}`)].join("\n");

const cases = [];
beforeAll(async () => {
  const server = await servePages(Object.fromEntries(ROWS.map(([, html], index) => [`/${index}`, html])));
  const folder = project({ "a.feature": `Feature: Causes\n${ROWS.map(scenarioOf).join("\n")}\n`, "cv.txt": "Ann" });
  const flags = ["--json", "--no-report", "--max-concurrency", "4", "--step-timeout", "1.5"];
  const { json, stderr } = await folder.sayso(["run", ".", "--base-url", server.url, ...flags]);
  server.close();
  expect(json, stderr).toBeDefined();
  cases.push(...json.cases);
}, 240_000);

const codesIn = (said) => (said?.code ? [said.code, ...(said.params ?? []).flat().flatMap(codesIn)] : []);

test.each(ROWS.map(([codes], index) => [codes, index]))("%s", (codes, index) => {
  const { status, why, message } = cases[index].steps.at(-1);
  expect(codesIn(why), `${status}: ${message ?? cases[index].message}`).toEqual(
    expect.arrayContaining(codes.split(" ")),
  );
  expect(status).not.toBe("passed");
  expect(render(why, "zh")).toMatch(/\p{Script=Han}/u);
});
