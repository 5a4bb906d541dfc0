// A table as the standard has it: thead, tbody and tfoot.
import { bodyRows, gridOf, pager, TABLE_CSS, tr } from "../markup.mjs";

export default {
  shape: "table",
  draws: ["boxes", "totals", "pager"],
  css: TABLE_CSS,
  list(list, words) {
    const grid = gridOf(list, words);
    const foot = grid.totals ? `<tfoot>${tr(grid.totals)}</tfoot>` : "";
    return `<table><thead>${tr(grid.head, "th")}</thead><tbody>${bodyRows(list, grid)}</tbody>${foot}</table>${pager(list, words)}`;
  },
};
