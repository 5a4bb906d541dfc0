// An old-style table of nothing but td: its header and its totals are rows in bold, and its controls are links.
import { bodyRows, gridOf, links, pager, TABLE_CSS, tr } from "../markup.mjs";

const bold = (cells) => tr(cells.map((cell) => `<b>${cell}</b>`));

export default {
  shape: "table",
  control: "link",
  draws: ["boxes", "totals", "pager"],
  css: TABLE_CSS,
  list(list, words) {
    const grid = gridOf(list, words, { controls: links });
    return `<table>${bold(grid.head)}${bodyRows(list, grid)}${grid.totals ? bold(grid.totals) : ""}</table>${pager(list, words)}`;
  },
};
