import { afterAll, beforeAll } from "vitest";
import { launch } from "../../dist/sdk/index.js";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";

/** One browser for a file's tests. `show` opens a page of the given HTML in it. */
export function sharedPage(options = {}, pages = {}) {
  const shared = {
    async show(html) {
      const path = `/page${Object.keys(pages).length}`;
      pages[path] = html;
      await shared.page.goto(path);
      return shared.page;
    },
  };
  beforeAll(async () => {
    pages["/"] = "<p>Start</p>";
    shared.server = await servePages(pages);
    shared.page = await launch(shared.server.url, { cwd: project().dir, ...options });
  });
  afterAll(async () => {
    await shared.page.close();
    shared.server.close();
  });
  return shared;
}

export const phasesOf = ({ ok, dispatchPhase, receiptConfirmed }) => [ok, dispatchPhase, receiptConfirmed];
/** For what is expected to miss, so that it does not wait long. */
export const BRIEFLY = { timeoutMs: 300 };
