import { step } from "sayso";

// Seeding data is what custom steps are for: no sentence about the screen can do it.
export const seedCart = step("my cart holds {int} pack(s) of green tea", async ({ page }, packs) => {
  await page.evaluate((count) => sessionStorage.setItem("cart", JSON.stringify([count, 0, 0])), packs);
});
