// Articles, each with its controls above a description list.
import { buttons, each, pager } from "../markup.mjs";

export default {
  shape: "cards",
  draws: ["pager"],
  css: "article{border:1px solid #ccc;margin:8px 0;padding:8px} article header{display:flex;gap:8px} article h4{margin:0 auto 0 0} article dl{display:flex;gap:32px;margin:4px 0} article dt{color:#666} article dd{margin:0}",
  list(list, words) {
    const card = (record) => `<article><header><h4>${record.name}</h4>${buttons(record)}</header>
      <dl>${each(list.columns.slice(1), ({ key, label }) => `<div><dt>${label}</dt><dd>${record[key]}</dd></div>`)}</dl></article>`;
    return (each(list.records, card) || `<p>${list.emptyText}</p>`) + pager(list, words);
  },
};
