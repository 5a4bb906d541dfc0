import { extname } from "node:path";
import type { Artifact, RunResult } from "../core/run/result.ts";
import { renderMessages } from "./cucumber/messages.ts";
import { renderHtml } from "./html.ts";
import { renderJson } from "./json.ts";
import { renderJunit } from "./junit.ts";

/** The page comes last, as a folder that has it is taken to be complete. */
const RENDERED = [
  { path: "manifest.json", kind: "manifest", render: renderJson },
  { path: "junit.xml", kind: "junit", render: renderJunit },
  { path: "messages.ndjson", kind: "cucumber-messages", render: renderMessages },
  { path: "index.html", kind: "report", render: renderHtml },
];

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".json": "application/json",
  ".ndjson": "application/x-ndjson",
  ".xml": "application/xml",
  ".jpg": "image/jpeg",
  ".png": "image/png",
};

export const mediaTypeOf = (path: string): string => MEDIA_TYPES[extname(path)] ?? "application/octet-stream";

/**
 * The files of a report, wherever it is kept, and the result that lists them. `saved` are the paths, with forward
 * slashes, of what the run has already put in the report.
 */
export function reportFiles(run: RunResult, saved: string[]): { result: RunResult; files: Map<string, string> } {
  const others = saved
    .filter((path) => !RENDERED.some((file) => file.path === path))
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((path) => ({ path, kind: path.startsWith("screenshots/") ? "screenshot" : "attachment" }));
  const artifacts = [...RENDERED, ...others].map(
    ({ path, kind }): Artifact => ({ path, kind, mediaType: mediaTypeOf(path) }),
  );
  const result = { ...run, artifacts };
  return { result, files: new Map(RENDERED.map(({ path, render }) => [path, render(result)])) };
}
