// A scene as a whole page. The renderer draws the lists, and may draw the sections, filters and pairs; else they vary here.
import { each, firing, tr } from "./markup.mjs";

const SECTIONS = [
  (title, body) => `<section style="margin:20px 0"><h2>${title}</h2>${body}</section>`,
  (title, body, id) =>
    `<section aria-labelledby="t${id}" style="margin:20px 0"><h3 id="t${id}">${title}</h3>${body}</section>`,
  (title, body) => `<h2>${title}</h2>${body}`,
  (title, body) =>
    `<div style="border:1px solid #bbb;margin:20px 0"><div style="background:#eee;padding:8px;font-weight:700;font-size:17px">${title}</div><div style="padding:10px">${body}</div></div>`,
  (title, body) =>
    `<div style="border:1px solid #ddd;border-radius:6px;padding:12px;margin:20px 0"><div style="display:flex;justify-content:space-between"><h3>${title}</h3><span>⋯</span></div><div>${body}</div></div>`,
  (title, body) => `<fieldset style="margin:20px 0"><legend>${title}</legend>${body}</fieldset>`,
];

const PAIRS = [
  (pairs) =>
    `<dl style="display:grid;grid-template-columns:160px auto;gap:4px">${each(pairs, ({ label, value }) => `<dt>${label}</dt><dd>${value}</dd>`)}</dl>`,
  (pairs) =>
    `<table><tbody>${each(pairs, ({ label, value }) => `<tr><th>${label}</th><td>${value}</td></tr>`)}</tbody></table>`,
  (pairs, { colon }) =>
    `<table>${each([0, 2, 4], (at) => tr(pairs.slice(at, at + 2).flatMap(({ label, value }) => [`<b>${label}${colon}</b>`, value])))}</table>`,
  (pairs, { colon }) => each(pairs, ({ label, value }) => `<p><strong>${label}${colon}</strong>${value}</p>`),
  (pairs) =>
    each(
      pairs,
      ({ label, value }) =>
        `<div style="display:flex;justify-content:space-between;width:360px"><span style="color:#666">${label}</span><span>${value}</span></div>`,
    ),
  (pairs) =>
    `<div style="display:flex;gap:40px">${each(pairs, ({ label, value }) => `<div><div style="font-size:12px;color:#666">${label}</div><div style="font-size:20px">${value}</div></div>`)}</div>`,
];

const HIDING = [
  "hidden",
  'style="display:none"',
  'style="visibility:hidden;position:absolute;top:0"',
  'style="height:0;overflow:hidden" inert',
];

function plainFilters({ filters }, words) {
  const field = ({ value, options }) =>
    options
      ? `<select>${each(options, (option) => `<option ${option === value ? "selected" : ""}>${option}</option>`)}</select>`
      : `<input value="${value}">`;
  return `<form style="margin-bottom:10px">${each(filters, (filter) => `<label>${filter.label} ${field(filter)}</label> `)}<button ${firing("filter", "search")}>${words.search}</button></form>`;
}

/** Runs in the page, which so keeps its own account of what was used. */
function keepAccount() {
  const chosen = {};
  window.firings = [];
  window.fired = (id, what) => void window.firings.push(`${id} ${what}`);
  /** For libraries that report a list's whole selection. */
  window.selected = (list, ids) => {
    const before = chosen[list] ?? [];
    for (const id of new Set([...before, ...ids]))
      if (before.includes(id) !== ids.includes(id)) window.fired(id, "tick");
    chosen[list] = [...ids];
  };
}

export function pageOf({ scene, renderer, language, random }) {
  const { words, code } = language;
  const [plainSection, plainPairs] = [random.pick(SECTIONS), random.pick(PAIRS)];
  const { section = plainSection, pairs = plainPairs, filters = plainFilters, files = [], css = "" } = renderer;
  const drawn = (list) =>
    section(list.title, (list.filters.length > 0 ? filters(list, words) : "") + renderer.list(list, words), list.id);
  const parts = scene.lists.map(drawn);
  const insert = (part) => parts.splice(random.pick([0, parts.length]), 0, part);
  if (scene.details) insert(section(scene.details.title, pairs(scene.details.pairs, words), "d"));
  if (scene.hidden) insert(`<div ${random.pick(renderer.hiding ?? HIDING)}>${drawn(scene.hidden)}</div>`);
  const link = (text) => `<a href="#" style="margin-right:12px" ${firing("link", text)}>${text}</a>`;
  const recent = `<aside style="width:130px;flex:none"><h4>${words.recent}</h4>${each(scene.recent, (name) => `<div>${link(name)}</div>`)}</aside>`;
  const main = random.pick(["main", "div"]);
  const lists = Object.fromEntries(
    [...scene.lists, ...(scene.hidden ? [scene.hidden] : [])].map((list) => [list.id, list]),
  );
  const file = (path) =>
    path.endsWith(".css") ? `<link rel="stylesheet" href="/lib/${path}">` : `<script src="/lib/${path}"></script>`;
  const data = JSON.stringify({ lists, pairs: scene.details?.pairs, words, code });
  return `<!doctype html><html lang="${code}"><meta charset="utf-8"><title>${scene.title} - ${words.site}</title>
${each(files, file)}<style>body{margin:0;font:14px/1.5 sans-serif} ${css}</style><script>(${keepAccount})()</script>
<body><header style="padding:10px 20px;background:#eef"><nav><b style="margin-right:24px">${words.site}</b>${each(words.menu, link)}</nav></header>
<div style="display:flex;gap:16px;padding:10px 20px">${scene.recent.length > 0 ? recent : ""}
<${main} style="flex:1;min-width:0"><h1 style="font-size:26px;line-height:1.5">${scene.title}</h1><div id="app">${(renderer.root ?? String)(parts.join("\n"))}</div></${main}></div>
${renderer.mount ? `<script>(${renderer.mount})(${data})</script>` : ""}</body></html>`;
}
