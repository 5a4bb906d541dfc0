// Rows in utility classes, none of which says what a thing is. A name has an avatar of its initial, and a state is a pill.
import { box, buttons, each, pager } from "../markup.mjs";

function cell(record, key) {
  if (key === "name")
    return `<div class="flex-1 flex gap-2"><span aria-hidden="true" class="w-6 rounded bg-gray">${record.name[0]}</span><span class="font-medium">${record.name}</span></div>`;
  return `<div class="flex-1">${key === "state" ? `<span class="rounded bg-gray px-2">${record.state}</span>` : record[key]}</div>`;
}

export default {
  shape: "table",
  draws: ["boxes", "pager", "addTile"],
  css: `.flex{display:flex} .flex-1{flex:1} .gap-2{gap:8px} .py-2{padding-block:8px} .px-2{padding-inline:8px} .w-6{width:24px;flex:none;text-align:center}
    .border-b{border-bottom:1px solid #e5e7eb} .text-xs{font-size:12px} .text-gray{color:#6b7280} .bg-gray{background:#e5e7eb} .rounded{border-radius:12px} .font-medium{font-weight:500}`,
  list(list, words) {
    const line = (first, rest) =>
      `<div class="flex gap-2 py-2 border-b">${list.hasBoxes ? `<div class="w-6">${first}</div>` : ""}${rest}</div>`;
    const head = line(
      "",
      each([...list.columns, { label: "" }], ({ label }) => `<div class="flex-1 text-xs text-gray">${label}</div>`),
    );
    const row = (record) =>
      line(
        box(record),
        `${each(list.columns, ({ key }) => cell(record, key))}<div class="flex-1">${buttons(record)}</div>`,
      );
    const add = list.addTile
      ? `<div class="flex gap-2 py-2 border-b"><button onclick="fired('list', 'add')">+ ${list.addTile}</button></div>`
      : "";
    return `<div>${head}<div>${each(list.records, row) || `<div class="py-2 text-gray">${list.emptyText}</div>`}${add}</div></div>${pager(list, words)}`;
  },
};
