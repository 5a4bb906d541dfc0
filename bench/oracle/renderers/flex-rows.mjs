// Rows of divs with no roles, under a row of labels that is their sibling.
import { each, gridOf, pager } from "../markup.mjs";

const row = (cells, more = "") =>
  `<div class="line ${more}">${each(cells, (cell) => `<div class="col">${cell}</div>`)}</div>`;

export default {
  shape: "table",
  draws: ["boxes", "totals", "pager"],
  css: ".line{display:flex;border-bottom:1px solid #ddd} .col{flex:1;padding:6px} .head,.sum{font-weight:700;background:#f5f5f5}",
  list(list, words) {
    const { head, rows, totals } = gridOf(list, words);
    const body = each(rows, (cells) => row(cells)) || `<div class="blank">${list.emptyText}</div>`;
    return `<div class="lines">${row(head, "head")}${body}${totals ? row(totals, "sum") : ""}</div>${pager(list, words)}`;
  },
};
