import { scenarios } from "./scenarios.ts";

const SHEET = "position:absolute;inset:0";
const unpainted = {
  Bleached: '<p style="color:#fff">$</p>',
  Sunken: '<div style="background:oklch(0.3 0.1 250)"><p style="color:oklch(0.3 0.1 250)">$</p></div>',
  Stacked:
    '<div style="display:grid"><p style="grid-area:1/1">$</p><p style="grid-area:1/1;background:#cde;z-index:1"></p></div>',
  Untouchable: `<div style="position:relative"><p>$</p><div style="${SHEET};background:#cde;pointer-events:none"></div></div>`,
  Turned: '<p style="backface-visibility:hidden;transform:rotateY(180deg)">$</p>',
  Blurred: '<div style="filter:blur(6px)"><p>$</p></div>',
  Masked: '<p style="clip-path:polygon(0 0,0 0,0 0)">$</p>',
  puppy:
    '<p style="background:#cde;font-size:40px"><span style="display:inline-block;line-height:.7;color:#fff;background:#fff">$</span></p>',
  Shrunk: '<p style="transform:scale(0.1)">$</p>',
  Clamped: '<p style="width:9em;height:1.2em;overflow:hidden">A long first sentence, then $</p>',
  Distant: `<div style="position:relative;margin-top:2000px"><p>$</p><div style="${SHEET};background:linear-gradient(#246,#48a)"></div></div>`,
};

scenarios("What is painted", {
  "text that is laid out and cannot be read": [
    Object.entries(unpainted)
      .map(([word, html]) => html.replaceAll("$", word))
      .join(""),
    `${Object.keys(unpainted)
      .map((word) => `I should not see "${word}"`)
      .join("; ")}; I should see "A long first"; ✗ I should see "Bleached"`,
  ],
  "text that only seems hidden": [
    `<div style="position:relative;color:#fff"><div style="${SHEET};background:#123"></div><p style="position:relative">Light</p></div>
     <p style="clip-path:inset(0 round 4px)">Rounded</p><p style="filter:invert(1);color:#fff">Inverted</p>
     <h1 style="background:linear-gradient(red,blue);background-clip:text;color:transparent"><span>Tinted</span></h1>
     <p style="position:absolute;top:660px">Beneath</p><div style="position:fixed;inset:auto 0 0;height:99px;background:#eee">Cookies</div>
     <div style="position:relative;color:#fff;margin-top:2000px"><div style="${SHEET};background:#123"></div><p style="position:relative">Far</p></div>`,
    ["Light", "Rounded", "Inverted", "Tinted", "Beneath", "Far"].map((word) => `I should see "${word}"`).join("; "),
  ],
  "a splash screen, and a drawer past the edge": [
    `<body style="overflow-x:hidden"><p>Garden</p><p style="position:absolute;right:-300px;width:250px">Basket</p>
     <div class="fixed" style="position:fixed;inset:0;background:linear-gradient(#abc,#cde)" onclick="this.remove()">Enter</div>`,
    'I should not see "Garden"; I click "Enter"; I should see "Garden"; ✗ I should see "Basket"',
  ],
  "the header of a wide table, which slides with its rows": [
    '<div style="width:200px;overflow:hidden"><table style="width:900px"><tr><th>Name<th>Zip</table></div>',
    'I should see "Zip"',
  ],
  "words that end in an ellipsis": [
    '<p style="width:6em;overflow:hidden;white-space:nowrap;text-overflow:ellipsis">Quarterly report of the board</p>',
    'I should see "Quarterly"; I should not see "board"; ? I should see "Quarterly report of the board"',
    '? I should not see "Quarterly report of the board"',
  ],
  "words that a style sheet draws": [
    `<style>.gone::after { content: "Sold " attr(data-how) } .tip::before { content: "Hint"; opacity: 0 }</style>
     <p class="gone tip" data-how="out">Friday</p>`,
    'I should see "Friday Sold out"; ✗ I should see "Hint"',
  ],
});
