// Rows of divs, with the roles of a table.
import { each, gridOf, pager } from "../markup.mjs";

const row = (cells, role) => `<div role="row">${each(cells, (cell) => `<div role="${role}">${cell}</div>`)}</div>`;

export default {
  shape: "table",
  draws: ["boxes", "totals", "pager"],
  css: "[role=row]{display:flex;border-bottom:1px solid #ddd} [role=row]>div{flex:1;padding:6px} [role=columnheader]{font-weight:600}",
  list(list, words) {
    const { head, rows, totals } = gridOf(list, words);
    return `<div role="table" aria-label="${list.title}"><div role="rowgroup">${row(head, "columnheader")}</div>
      <div role="rowgroup">${each(rows, (cells) => row(cells, "cell"))}</div>${totals ? `<div role="rowgroup">${row(totals, "cell")}</div>` : ""}</div>
      ${rows.length > 0 ? "" : `<p>${list.emptyText}</p>`}${pager(list, words)}`;
  },
};
