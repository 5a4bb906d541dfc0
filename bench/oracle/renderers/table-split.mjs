// The header, the scrolling body and the totals are three tables.
import { bodyRows, gridOf, pager, TABLE_CSS, tr } from "../markup.mjs";

export default {
  shape: "table",
  draws: ["boxes", "totals", "pager"],
  css: `${TABLE_CSS} .fixed table{table-layout:fixed}`,
  list(list, words) {
    const grid = gridOf(list, words);
    return `<div class="fixed"><div><table><thead>${tr(grid.head, "th")}</thead></table></div>
      <div style="max-height:180px;overflow-y:auto"><table><tbody>${bodyRows(list, grid)}</tbody></table></div>
      ${grid.totals ? `<div><table>${tr(grid.totals)}</table></div>` : ""}</div>${pager(list, words)}`;
  },
};
