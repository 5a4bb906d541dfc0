// A ul whose items hold their values on one line, with no labels.
import { box, buttons, each, firing, pager } from "../markup.mjs";

export default {
  shape: "list",
  isUnlabelled: true,
  draws: ["boxes", "pager", "addTile"],
  css: "li{padding:4px 0} li span{margin:0 8px;color:#555}",
  list(list, words) {
    const values = (record) =>
      list.columns
        .slice(1)
        .map(({ key }) => `<span>${record[key]}</span>`)
        .join(" · ");
    const item = (record) =>
      `<li>${list.hasBoxes ? box(record) : ""} <strong>${record.name}</strong> ${values(record)} ${buttons(record)}</li>`;
    const add = list.addTile ? `<li><a href="#" ${firing("list", "add")}>+ ${list.addTile}</a></li>` : "";
    return `<ul>${each(list.records, item) || `<li>${list.emptyText}</li>`}${add}</ul>${pager(list, words)}`;
  },
};
