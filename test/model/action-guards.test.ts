import { expect, test } from "vitest";
import { guardAction } from "../../src/engine/model/act/action-guards.ts";
import { findOne } from "../../src/engine/model/act/locate.ts";
import { exactly } from "../../src/engine/model/words.ts";
import { useOf } from "../../src/engine/targets.ts";
import { statementOf } from "../../src/resolve/statement.ts";
import { view } from "./shop-screen.ts";

const TASK = {
  data: [],
  earlier: [],
  variables: ["api_token", "api_key", "password", "sms_code"].map((name) => ({ name, secret: true })),
  accounts: { clerk: "shop_clerk" },
  pages: { billing: "/billing" },
  origins: ["http://shop.test"],
  baseUrl: "http://shop.test",
};

/** The refusal, if there is one. */
function refusalOf(text, action, more = {}) {
  const thing = action.target && findOne(view, action.target, useOf(action));
  try {
    guardAction(action, thing, { ...TASK, statement: statementOf({ text }, {}), ...more });
    return "allowed";
  } catch (error) {
    return error.message;
  }
}

const fill = (name, value) => ({ do: "fill", target: { kind: "field", name: exactly(name) }, value });
const click = (name) => ({ do: "click", target: { kind: "button", name: exactly(name) } });
const goto = (url) => ({ do: "goto", url });

test.each([
  ["I connect using {{api_token}}", "allowed", fill("API token", "{{api_token}}")],
  ["I paste {{api_token}} into Notes", "allowed", fill("Notes", "{{api_token}}")],
  ["I sign in", "allowed", fill("Password", "{{password}}")],
  ["I sign in", "is a secret", fill("Password", "{{api_token}}")],
  ["I sign in", "is a secret", fill("Notes", "{{password}}")],
  ["I look around", "is a secret", fill("Password", "{{password}}")],
  ["I connect using {{api_token}}", "is a secret", fill("Notes", "Key: {{ api_token }}")],
  ["I connect using {{api_token}} and write hello in Notes", "is a secret", fill("Notes", "{{api_token}}")],
  ["I connect using {{api_key}}", "is a secret", fill("Search key", "{{api_key}}")],
  ["I confirm with {{sms_code}}", "is a secret", fill("Promo code", "{{sms_code}}")],
  ["I connect using {{api_token}}", "is a secret", goto("/?key={{api_token}}")],
  ["I look at my invoices", "allowed", goto("/billing")],
  ["I get rid of the tea", "does not give the address", goto("/products/1/delete")],
  ["I look at the total", "says to remember", { do: "remember", target: { name: exactly("Total") }, as: "total" }],
  ["I start a shift", "No account", { do: "loginAs", account: "admin" }],
])("%s: %s", (text, outcome, action) => {
  expect(refusalOf(text, action)).toContain(outcome);
});

test.each([
  ["Save changes", "allowed"],
  ["Cancel", "under another name"],
  ["Save as draft", "under another name"],
])('with "Save" gone, healing to "%s": %s', (name, outcome) => {
  const missed = { action: click("Save"), is: "gone" };
  expect(refusalOf("I put a product on sale", click(name), { missed })).toContain(outcome);
});
