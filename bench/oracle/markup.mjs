// Pieces that the plain renderers share. No generated text holds a character that HTML would need escaped between tags.

export const each = (items, draw) => items.map(draw).join("");

/** The attribute by which a control tells the page that it was used. */
export const firing = (id, what) => `onclick="fired('${id}', '${what}'); return false"`;

export const buttons = ({ id, controls }, classes = "") =>
  controls
    .map((control) => `<button type="button" class="${classes}" ${firing(id, control)}>${control}</button>`)
    .join(" ");

export const links = ({ id, controls }) =>
  controls.map((control) => `<a href="#${id}" ${firing(id, control)}>${control}</a>`).join(" | ");

export const box = ({ id }, classes = "") =>
  `<input type="checkbox" class="${classes}" onchange="fired('${id}', 'tick')">`;

/** The contents of a table's cells, row by row, with the columns of boxes and controls. */
export function gridOf(list, words, { controls = buttons } = {}) {
  const line = (first, cells, last) => [...(list.hasBoxes ? [first] : []), ...cells, last];
  const cellsOf = (record) => list.columns.map(({ key }) => record[key] ?? "");
  return {
    head: line(
      box({ id: "all" }),
      list.columns.map(({ label }) => label),
      words.actions,
    ),
    rows: list.records.map((record) => line(box(record), cellsOf(record), controls(record))),
    totals: list.totals && line("", cellsOf(list.totals), ""),
  };
}

export const tr = (cells, tag = "td") => `<tr>${each(cells, (cell) => `<${tag}>${cell}</${tag}>`)}</tr>`;

/** The rows of a table's body, or the one that says that there are none. */
export const bodyRows = (list, { head, rows }) =>
  rows.length > 0 ? each(rows, (cells) => tr(cells)) : `<tr><td colspan="${head.length}">${list.emptyText}</td></tr>`;

export function pager({ records, later }, words) {
  if (later.length === 0) return "";
  const total = records.length + later.length;
  const pages = Array.from({ length: Math.ceil(total / records.length) }, (_, at) => at + 1);
  const link = (text) => `<a href="#" style="margin:4px" ${firing("pager", text)}>${text}</a>`;
  return `<div style="margin-top:8px"><span>${words.inAll(total)}</span> ${each([words.previous, ...pages, words.next], link)}</div>`;
}

export const TABLE_CSS =
  "table{border-collapse:collapse;width:100%} td,th{border-bottom:1px solid #ccc;padding:5px 10px;text-align:left}";
