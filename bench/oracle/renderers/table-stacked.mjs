// A responsive table in its narrow form: the head is hidden, each row is a card, and the style sheet labels each cell.
import { box, buttons, each, pager, tr } from "../markup.mjs";

export default {
  shape: "cards",
  draws: ["boxes", "pager"],
  css: `.stack{width:100%;max-width:520px} .stack thead{display:none} .stack tr{display:block;border:1px solid #ccc;border-radius:6px;margin-bottom:10px}
    .stack td{display:block;padding:3px 10px;text-align:right} .stack td[data-label]::before{content:attr(data-label);float:left;font-weight:700}`,
  list(list, words) {
    if (list.records.length === 0) return `<p>${list.emptyText}</p>`;
    const head = [...(list.hasBoxes ? [""] : []), ...list.columns.map(({ label }) => label), words.actions];
    const row = (record) => `<tr>${list.hasBoxes ? `<td>${box(record)}</td>` : ""}
      ${each(list.columns, ({ key, label }) => `<td data-label="${label}">${record[key]}</td>`)}<td>${buttons(record)}</td></tr>`;
    return `<table class="stack"><thead>${tr(head, "th")}</thead><tbody>${each(list.records, row)}</tbody></table>${pager(list, words)}`;
  },
};
