// One CSS grid of cells. No element stands for a row.
import { each, gridOf, pager } from "../markup.mjs";

export default {
  shape: "table",
  draws: ["boxes", "totals", "pager"],
  css: ".g{display:grid} .g>*{padding:6px;border-bottom:1px solid #ddd} .b{font-weight:700}",
  list(list, words) {
    const { head, rows, totals = [] } = gridOf(list, words);
    const bold = (cells) => each(cells, (cell) => `<div class="b">${cell}</div>`);
    const body =
      each(rows.flat(), (cell) => `<div>${cell}</div>`) || `<div style="grid-column:1/-1">${list.emptyText}</div>`;
    return `<div class="g" style="grid-template-columns:repeat(${head.length},auto)">${bold(head)}${body}${bold(totals)}</div>${pager(list, words)}`;
  },
};
