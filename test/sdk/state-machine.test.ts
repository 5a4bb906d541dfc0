import { expect, test } from "vitest";
import { StateMachine } from "../../dist/sdk/index.js";
import { sharedPage } from "./support.ts";

const { show } = sharedPage({}, { "/form": '<button id="go">Go</button>' });
const click = ({ scope }) => scope.locator("#go").click();
const button = (code, event = "onclick") => `<button id="go" ${event}="${code}">Go</button>`;
const BECOME = (id) => `this.outerHTML = '<p id=${id}>${id}</p>'`;

function machine(form = {}) {
  return new StateMachine([
    {
      name: "form",
      match: { requireSelectors: ["#go"] },
      handler: click,
      expect: { successStates: ["done"], progress: ["dom-changed"] },
      ...form,
    },
    { name: "done", match: { requireSelectors: ["#done"] }, terminal: true },
    { name: "refused", match: { requireSelectors: ["#refused"] }, terminal: true },
  ]);
}

test("it records each transition with its effect and progress", async () => {
  const result = await machine().run(await show(button(BECOME("done"))), { until: "done" });
  expect(result).toMatchObject({
    ok: true,
    state: "done",
    transitions: [{ from: "form", to: "done", effect: { receiptConfirmed: true } }],
  });
  expect(result.transitions[0].progress).toContain("dom-changed");
});

const afterReloading = async (context) => {
  await context.scope.playwright.goto(new URL("/form", context.scope.url()).href);
  return click(context);
};

test.each([
  ["unknown-state", "<p>Elsewhere</p>"],
  ["ambiguous-state", `${button("")}<p id="done">Done</p>`],
  ["mixed-epochs", button(""), { handler: afterReloading }],
  ["foreign-receipt", button(BECOME("done")), { handler: async (context) => ({ ...(await click(context)) }) }],
  ["foreign-receipt", button(""), { handler: (context) => click(context).then(() => click(context)) }],
  ["event-gap", button("for (let i = 0; i < 11000; i++) this.dataset.i = i")],
  ["uncertain-dispatch", button(BECOME("done"), "onmousedown")],
  ["timeout", button("this.dataset.busy = true")],
  ["timeout", button(""), { ready: { allOf: [{ kind: "url", contains: "never" }] } }],
  ["oscillation", button("this.dataset.i = Math.random()"), { expect: {} }],
  ["no-effect", button("")],
  ["unexpected-state", button(BECOME("refused"))],
  ["action-failed", button(""), { handler: ({ scope }) => scope.locator("#gone").click({ timeoutMs: 100 }) }],
])("it stops with %s (%#)", async (reason, html, form) => {
  const page = await show(html);
  await page.title();
  expect(await machine(form).run(page, { until: "done", stateTimeoutMs: 700 })).toMatchObject({ ok: false, reason });
});

test("a machine that cannot work is refused", () => {
  expect(() => machine({ match: {} })).toThrow("empty signature");
  expect(() => machine({ match: { requireSelectors: undefined } })).toThrow("empty signature");
  expect(() => machine({ match: { require_selectors: ["#form"] } })).toThrow('"require_selectors"');
  expect(() => machine({ handler: undefined })).toThrow("needs a handler");
  expect(() => machine({ expect: { successStates: ["paid"] } })).toThrow('expects "paid"');
});
