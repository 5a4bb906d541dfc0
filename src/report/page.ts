import { readFileSync } from "node:fs";
import { sha256 } from "../util/digest.ts";
import { Markup, markup } from "./markup.ts";

interface Page {
  /** The bundle that the build made. */
  app: "report" | "console";
  title: string;
  /** Shown until the script has run, and wherever scripts are blocked. */
  fallback: Markup;
  /** JSON for the script. */
  data?: string;
}

const bundled = (name: string) => readFileSync(new URL(`../../dist/pages/${name}`, import.meta.url), "utf8");
const hashOf = (text: string) => `'sha256-${sha256(text, "base64")}'`;

/** One file with its script and style inside. Its policy lets nothing else run, and nothing be sent elsewhere. */
export function renderPage({ app, title, fallback, data = "null" }: Page): string {
  const [script, style] = [bundled(`${app}.js`), bundled(`${app}.css`)];
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "img-src 'self' file: data:",
    `connect-src ${app === "console" ? "'self'" : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(style)}</style>
<div id="app"><div class="fallback">${fallback}</div></div>
<script id="data" type="application/json">${new Markup(data.replaceAll("<", "\\u003c"))}</script>
<script>${new Markup(script)}</script>
</html>
`.text;
}
