// A header of two rows with merged cells, a header cell in each row, and totals in the body.
import { bodyRows, each, gridOf, pager, TABLE_CSS, tr } from "../markup.mjs";

export default {
  shape: "table",
  draws: ["boxes", "totals", "pager"],
  css: `${TABLE_CSS} th{border:1px solid #ccc}`,
  list(list, words) {
    const grid = gridOf(list, words);
    const lead = list.hasBoxes ? 2 : 1;
    const tall = (cell) => `<th rowspan="2">${cell}</th>`;
    const grouped = grid.head.slice(lead, -1);
    const top = `${each(grid.head.slice(0, lead), tall)}<th colspan="2">${words.basics}</th><th colspan="${grouped.length - 2}">${words.more}</th>${tall(words.actions)}`;
    const row = (cells) =>
      `<tr>${each(cells, (cell, at) => (at === lead - 1 ? `<th scope="row">${cell}</th>` : `<td>${cell}</td>`))}</tr>`;
    const body = grid.rows.length > 0 ? each(grid.rows, row) : bodyRows(list, grid);
    return `<table><thead><tr>${top}</tr>${tr(grouped, "th")}</thead><tbody>${body}${grid.totals ? row(grid.totals) : ""}</tbody></table>${pager(list, words)}`;
  },
};
