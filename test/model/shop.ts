const PRODUCTS = [
  ["Tea", "4", "yes"],
  ["Tea set", "30", "yes"],
  ["Oolong", "9", "no"],
];

/** A small back office. Its options redesign or break it. */
export function shop({
  save = "Save",
  redesigned = false,
  price = "price.value",
  products = PRODUCTS,
  extra = "",
} = {}) {
  const wrap = (html) => (redesigned ? `<div class="card"><section>${html}</section></div>` : html);
  return `<title>Shop</title>${redesigned ? "<aside>Winter sale <button>Dismiss</button></aside>" : ""}
<h1>Products</h1><p role="status" id="note"></p>
${wrap('<table><thead><tr><th>Name<th>Price<th>Available<th></thead><tbody id="rows"></tbody></table>')}
<button onclick="editor.hidden = false">New product</button>
${wrap(`<form id="editor" hidden><p><label>Title <input id="title"></label><p><label>Price <input id="price"></label><p><button>${save}</button></form>`)}
${extra}
<script>
  const add = (cells) => {
    const row = rows.insertRow();
    for (const text of cells) row.insertCell().textContent = text;
    row.insertCell().innerHTML = '<button onclick="this.closest(\\'tr\\').remove()">Remove</button>';
  };
  for (const cells of ${JSON.stringify(redesigned ? products.toReversed() : products)}) add(cells);
  editor.onsubmit = (event) => {
    event.preventDefault();
    add([title.value, ${price}, "yes"]);
    note.textContent = "Product saved";
    editor.hidden = true;
  };
</script>`;
}
