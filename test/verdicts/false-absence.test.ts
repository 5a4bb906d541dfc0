import { scenarios } from "./scenarios.ts";

const posting = (path) => `<p>Order 12</p><form method=post action=${path}><button>Delete</button></form>`;
const answering = (status) => (_request, response) => response.writeHead(status).end();

scenarios(
  "what only seems absent, named or done",
  {
    "the connection is dropped": [posting("/drop"), 'I click "Delete"; ? I should not see "Order 12"'],
    "an empty 502": [posting("/502"), 'I click "Delete"; ? there should be no "Delete" button'],
    "an address that is not found": ["<p>Order 12</p>", 'I open "/404"; ? I should not see "Order 12"'],
    "words on a canvas": [
      '<h1>Sales</h1><canvas id=c></canvas><script>c.getContext("2d").fillText("No data", 9, 9)</script>',
      '? I should not see "No data"',
    ],
    "a label that only starts alike": ["<label>Password hint <input></label>", '? I enter "x" in Password'],
    "a header that sorts nothing": [
      "<table><tr><th><button>Name</button><th>Town<tr><td>Bo<td>Oslo<tr><td>Cy<td>Rome<tr><td>Al<td>Bern</table>",
      '✗ I sort by "Name"',
    ],
    "a control of an item under the one that is named": [
      `<ul><li>Garden<ul><li>Rake <input type=checkbox checked> <button onclick="this.parentNode.remove()">Delete</button></ul>
       <li>Kitchen <input type=checkbox> <button>Delete</button></ul>`,
      '✗ I click "Delete" in the "Garden" item',
      '? the "Garden" item should be checked',
    ],
    "a caption between two figures": [
      "<div><p>12</p><p>Errors</p><p>0</p><p>Warnings</p><p>7</p></div>",
      "? Errors is 0",
    ],
  },
  { pages: { "/drop": (request) => request.socket.destroy(), "/502": answering(502), "/404": answering(404) } },
);
