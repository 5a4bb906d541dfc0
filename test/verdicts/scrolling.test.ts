import { scenarios } from "./scenarios.ts";

/** Twelve rows that are used again and again, under a header that sticks. */
const grid = (rows: number) => `<style>[role=row] > * { width: 100px }</style><p id="out"></p>
  <div role="table" id="box" style="height:200px;width:400px;overflow:auto">
    <div role="row" style="position:sticky;top:0;z-index:1;background:#fff;display:flex"><b role="columnheader">Name</b><b role="columnheader">Weight</b><b role="columnheader">Do</b></div>
    <div id="rows" style="position:relative;height:${rows * 25}px"></div></div>
  <script>
    rows.innerHTML = '<div role="row" style="position:absolute;display:flex"><span role="cell"></span><span role="cell"></span><span role="cell"><button>Ship</button></span></div>'.repeat(12);
    rows.onclick = ({ target }) => { out.textContent = "Shipped " + target.closest("[role=row]").firstChild.textContent };
    function draw() {
      const first = Math.min(Math.floor(box.scrollTop / 25), ${rows} - 12);
      for (let n = first; n < first + 12; n++) {
        const row = rows.children[n % 12];
        row.style.transform = "translateY(" + n * 25 + "px)";
        [row.children[0].textContent, row.children[1].textContent] = ["Parcel " + (n + 1), n === 50 ? 1 : n + 10];
      }
    }
    box.addEventListener("scroll", draw); draw();
  </script>`;

const feed = (pages: number) => `<ul id="list"></ul><div id="end" style="height:9px"></div>
  <script>
    let count = 0;
    const more = () => { for (let n = 0; n < 10; n++) list.insertAdjacentHTML("beforeend", '<li style="height:99px">Story ' + ++count) };
    new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && count < ${pages * 10} && fetch("/slow?ms=20").then(more)).observe(end);
    more();
  </script>`;

scenarios("What is drawn on scrolling", {
  "a virtual table": [
    grid(60),
    'the table should have 60 rows; I should see "Parcel 55"; I should not see "Parcel 61"; ✗ I should not see "Parcel 40"',
    '✗ the "Weight" column is sorted ascending',
    'I click "Ship" in the "Parcel 45" row; I should see "Shipped Parcel 45"; the table should have 60 rows',
  ],
  "a feed that ends": [
    feed(5),
    'I should not see "Story 51"; the list should have 50 items',
    '✗ I should not see "Story 45"',
  ],
  "a feed that does not": [feed(1e6), 'I should see "Story 25"; ? I should not see "Advert"'],
  "the page is left where it was": [
    `<p id="out" style="position:fixed;right:0"></p><button onclick="out.textContent = 'At ' + scrollY">Tell</button>${feed(2)}`,
    'I should not see "Advert"; I press Tab; I press Enter; I should see "At 0"',
  ],
});
