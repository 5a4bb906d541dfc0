// The same tests twice: each step is a sentence, and the code that Playwright Test's docs advise for it.
const range = (count) => Array.from({ length: count }, (_, index) => index + 1);

const open = (path) => [`I open "${path}"`, `await page.goto("${path}");`];
const see = (words) => [`I should see "${words}"`, `await expect(page.getByText("${words}")).toBeVisible();`];
const seeNo = (words) => [`I should not see "${words}"`, `await expect(page.getByText("${words}")).toBeHidden();`];
const click = (name, role) => [
  `I click the "${name}" ${role}`,
  `await page.getByRole("${role}", { name: "${name}", exact: true }).click();`,
];

const FIELD = "What needs to be done?";
const add = (title) => [
  `I type "${title}" into "${FIELD}" and press Enter`,
  `await page.getByPlaceholder("${FIELD}").fill("${title}"); await page.keyboard.press("Enter");`,
];

/** The list changes a moment after the click. Until then, Playwright would find the last filter's items. */
function filter(name) {
  const [sentence, code] = click(name, "link");
  return [
    sentence,
    `${code} await expect(page.getByRole("link", { name: "${name}", exact: true })).toHaveClass("selected");`,
  ];
}

const todos = (failing) =>
  range(20).map((n) => [
    open("/"),
    ...[`Buy milk ${n}`, `Walk the dog ${n}`, `Pay rent ${n}`].map(add),
    see("3 items left"),
    [
      `I tick the checkbox next to "Walk the dog ${n}"`,
      `await page.getByRole("listitem").filter({ hasText: "Walk the dog ${n}" }).getByRole("checkbox").check();`,
    ],
    see("2 items left"),
    click("Active", "link"),
    seeNo(`Walk the dog ${n}`),
    filter("Completed"),
    see(failing.includes(n) ? `Pay rent ${n}` : `Walk the dog ${n}`),
  ]);

const search = (words) => [
  `I type "${words}" in the search box and click Search`,
  `await page.locator("#searchbar").fill("${words}"); await page.getByRole("button", { name: "Search" }).click();`,
];
const fieldIs = (label, value) => [
  `the "${label}" field should be "${value}"`,
  `await expect(page.getByLabel("${label}:")).toHaveValue("${value}");`,
];
const STOCK = [
  ["Kettle", 7],
  ["Milk Jug", 20],
  ["Strainer", 30],
  ["Scale", 5],
  ["Grinder", 3],
];

const products = (failing) =>
  range(30).map((n) => {
    const [name, stock] = STOCK[n % STOCK.length];
    return [
      ['I am logged in as "admin"', ""],
      open("/admin/shop/product/"),
      search(name),
      see("1 result"),
      click(name, "link"),
      fieldIs("Name", name),
      fieldIs("Stock", failing.includes(n) ? stock + 1 : stock),
    ];
  });

const LOG_IN = `await page.goto("/admin/login/"); await page.getByLabel("Username").fill("admin");
  await page.getByLabel("Password").fill("admin123"); await page.getByRole("button", { name: "Log in" }).click();
  await expect(page.getByRole("link", { name: "Log out" })).toBeVisible();`;

const checkIn = (n) => [
  [
    `I click "Check in" in the "T${n}" row`,
    `await page.getByRole("row").filter({ hasText: "T${n}S" }).getByRole("button", { name: "Check in" }).click();`,
  ],
  see(`T${n} has arrived`),
];

export const WORKLOADS = {
  passing: { title: "20 TodoMVC scenarios, all passing", app: "todomvc", scenarios: todos([]), limit: 0.75 },
  failing: { title: "The same, two failing", app: "todomvc", scenarios: todos([7, 14]), failing: 2, limit: 0.5 },
  admin: {
    title: "30 Django admin scenarios that start logged in, three failing",
    app: "django",
    scenarios: products([8, 16, 24]),
    failing: 3,
    config: {
      loginPage: "/admin/login/",
      accounts: { admin: { username: "admin", password: "admin123", reuse: true } },
    },
    logIn: LOG_IN,
    limit: 0.5,
  },
  table: {
    title: "11 steps on a table of 2,000 rows",
    app: "traps",
    scenarios: [[open("/big-table.html"), ...[1900, 100, 1000, 1500, 500].flatMap(checkIn)]],
    limit: 1,
  },
};
