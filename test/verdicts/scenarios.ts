import { beforeAll, describe, expect, test } from "vitest";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";

const SERVER = {
  "/slow": (request, response) => {
    const ms = Number(new URL(request.url, "http://127.0.0.1").searchParams.get("ms"));
    setTimeout(() => response.end("ok"), ms);
  },
  "/never": () => {},
  "/stream": (_request, response) =>
    response.writeHead(200, { "content-type": "text/event-stream" }).write("data: 1\n\n"),
};

/** A step may start with "Then", and with the sign of its verdict. */
const MARKS = /^(Then )?(?:([✗?]) )?/;

/** For running the same scenarios in another browser: its flags, and the titles that it cannot do. */
export const elsewhere = { flags: [], without: [] };

/**
 * Runs scenarios through the real CLI, each on its own page. Every step must pass, except a last one that starts with
 * "✗" (it must fail) or "?" (it must be unverifiable).
 */
export function scenarios(topic, table, { pages = {}, files = {} } = {}) {
  const all = Object.entries(table).flatMap(([title, [html, ...scripts]], page) =>
    scripts.map((script, index) => ({
      title: scripts.length > 1 ? `${title} (${index + 1})` : title,
      path: `/page${page}`,
      html,
      steps: script.split(/ *; +(?![^"]*"(?:[^"]*"[^"]*")*[^"]*$)/),
    })),
  );
  const cases = all.filter(({ title }) => !elsewhere.without.includes(title));
  const verdictOf = (step) => ({ "✗": "failed", "?": "unverifiable" })[MARKS.exec(step)[2]] ?? "passed";
  const results = [];

  describe(topic, () => {
    beforeAll(async () => {
      const server = await servePages({
        ...SERVER,
        ...pages,
        ...Object.fromEntries(cases.map(({ path, html }) => [path, html])),
      });
      const lines = cases.flatMap(({ title, path, steps }) => [
        `Scenario: ${title}`,
        `* I open "${path}"`,
        ...steps.map((step) => step.replace(MARKS, (_, keyword = "* ") => keyword)),
      ]);
      const folder = project({ ...files, "all.feature": `Feature: ${topic}\n${lines.join("\n")}\n` });
      const flags = ["--json", "--no-report", "--max-concurrency", "4", "--step-timeout", "2.5", ...elsewhere.flags];
      const { json, stderr } = await folder.sayso(["run", ".", "--base-url", server.url, ...flags]);
      server.close();
      expect(json, stderr).toBeDefined();
      results.push(...json.cases);
    }, 240_000);

    test.each(cases)("$title", ({ title, steps }) => {
      const ran = results.find((each) => each.title === title).steps.slice(1);
      const story = ran
        .map(({ text, via, status, message }) => `${status} (${via}) ${text} ${message ?? ""}`)
        .join("\n");
      expect(
        ran.map(({ status }) => status),
        story,
      ).toEqual(steps.map(verdictOf));
      expect(
        ran.filter(({ via }) => via !== "language"),
        story,
      ).toEqual([]);
    });
  });
}
