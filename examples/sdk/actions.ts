import assert from "node:assert/strict";
import { launch } from "sayso";
import { serveSite } from "./site.ts";

const site = await serveSite();

await using page = await launch(`${site}/form`);
const email = page.getByLabel("Email");
if ((await email.inputValue()) !== "buyer@example") await email.fill("buyer@example");
await email.type(".test");
assert.equal(await email.inputValue(), "buyer@example.test");

assert.ok((await page.getByRole("button", { name: "Continue" }).click()).ok);
await page.getByText("Thank you").wait();
