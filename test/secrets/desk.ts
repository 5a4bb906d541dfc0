import { afterAll } from "vitest";
import { click, done, fill, serveModel } from "../model/scripted-model.ts";
import { servePages } from "../support/server.ts";

const PAGE = `<h1>Desk</h1><p id="said"></p><p>From 6 to 20 on 2026.6.11: invalid_user, invalid</p>
<label>User <input></label> <label>Password <input type="password"></label> <label>Note <input></label>
<label>Watchword <input type="password" oninput="said.textContent = 'Heard ' + this.value"></label>
<button onclick="said.textContent = 'Rung'">Bell</button>`;

/** A page, and a model that types a step's secrets as the password and its other values as a note, and then rings. */
export async function serveDesk() {
  const app = await servePages({ "/": PAGE, "/hint": "<h1>Say Marker-hint1</h1>" });
  const model = await serveModel(({ step, at, prompt }) => {
    const values = [...step.matchAll(/["“](.+?)["”]|\{\{.+?\}\}|\w+(?=\/\{)/g)].map(([all, quoted]) => quoted ?? all);
    if (prompt.includes("refused")) return { status: "cannot", message: "It was refused." };
    const fieldFor = (value) => at(value.includes("{{") ? 'password "Password"' : 'textbox "Note"');
    return done(...values.map((value) => fill(fieldFor(value), value)), click(at('button "Bell"')));
  });
  afterAll(() => [app, model].map((server) => server.close()));
  return { model, flags: ["--base-url", app.url, "--step-timeout", "0.5", "--max-concurrency", "2"] };
}
