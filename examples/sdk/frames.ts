import assert from "node:assert/strict";
import { launch } from "sayso";
import { serveSite } from "./site.ts";

const site = await serveSite();

await using page = await launch(`${site}/checkout`);
const payment = page.frame("iframe#payment");
assert.ok((await payment.getByLabel("Card number").fill("4111111111111111")).ok);
assert.ok((await payment.getByRole("button", { name: "Pay" }).click()).receiptConfirmed);
await payment.getByText("Paid").wait();
