// A grid of cards, each with a heading and labelled lines, and a tile like them that adds one.
import { box, buttons, each, firing, pager } from "../markup.mjs";

export default {
  shape: "cards",
  draws: ["boxes", "pager", "addTile"],
  css: ".cards{display:grid;grid-template-columns:repeat(4,1fr);gap:12px} .card{border:1px solid #ccc;border-radius:6px;padding:10px} .card p,.card h4{margin:2px 0}",
  list(list, words) {
    const card = (record) => `<div class="card">${list.hasBoxes ? box(record) : ""}<h4>${record.name}</h4>
      ${each(list.columns.slice(1), ({ key, label }) => `<p><span style="color:#666">${label}${words.colon}</span><span>${record[key]}</span></p>`)}<div>${buttons(record)}</div></div>`;
    const add = list.addTile
      ? `<div class="card" style="cursor:pointer" ${firing("list", "add")}><h4>+</h4><p>${list.addTile}</p></div>`
      : "";
    return `${list.records.length > 0 ? "" : `<p>${list.emptyText}</p>`}<div class="cards">${add}${each(list.records, card)}</div>${pager(list, words)}`;
  },
};
