// Items of two lines, in divs: a linked name with the controls, then "Label: value" in running text.
import { box, each, firing, links, pager } from "../markup.mjs";

export default {
  shape: "list",
  control: "link",
  draws: ["boxes", "pager"],
  css: ".x1{padding:8px 0;border-top:1px solid #ddd} .x2{display:flex;gap:8px} .x2>a{font-size:16px;margin-right:auto} .x3{color:#555} .x3 span{margin-right:16px}",
  list(list, words) {
    const item = (
      record,
    ) => `<div class="x1"><div class="x2">${list.hasBoxes ? box(record) : ""}<a href="#${record.id}" ${firing(record.id, "open")}>${record.name}</a><div>${links(record)}</div></div>
      <div class="x3">${each(list.columns.slice(1), ({ key, label }) => `<span>${label}${words.colon}${record[key]}</span> `)}</div></div>`;
    return `<div>${each(list.records, item) || `<div class="x1">${list.emptyText}</div>`}</div>${pager(list, words)}`;
  },
};
