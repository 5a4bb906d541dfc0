import { once } from "node:events";
import { afterAll, expect } from "vitest";
import { PATIENTLY } from "../report/support.ts";

const consoles = [];
afterAll(async () => {
  for (const { child } of consoles) child.kill();
  await Promise.all(consoles.map(({ done }) => done));
});

/** Starts a project's console, and gives its address. */
export async function consoleOf(app, env = {}) {
  const serving = app.start(["console"], env);
  consoles.push(serving);
  const ended = serving.done.then(({ stderr }) => Promise.reject(new Error(stderr)));
  return String((await Promise.race([once(serving.child.stdout, "data"), ended]))[0]).trim();
}

export const says = (page, part = "#app") => expect.poll(() => page.locator(part).innerText(), PATIENTLY);

/** The cells of the table's row that holds a text. */
export async function cellsOf(page, text) {
  const row = page.getByRole("row").filter({ hasText: text });
  await row.waitFor();
  return (await row.getByRole("cell").allInnerTexts()).map((cell) => cell.replace(/\s+/g, " ").trim());
}
