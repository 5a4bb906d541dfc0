// How long a tester waits at the studio's page while recording: from a click to the picture that shows what it did, and
// from a key to the completions for it. Both are timed in that page.
import { Tester } from "./studio/tester.mjs";
import { chosen, MACHINE, median, report, scratch, withApp } from "./support.mjs";

const LIMIT_MS = 200;
const CLICKS = 20;
const REST_MS = 1200;

const logIn = async (tester, app) => (await import(`./studio/journeys/${app}.mjs`)).logIn(tester);

/** Each goes to a full page, and gives a checkbox there. */
const APPS = {
  async todomvc(tester) {
    for (const todo of ["Milk", "Bread", "Tea"]) {
      await tester.type({ css: "#new-todo" }, todo);
      await tester.key("Enter");
    }
    return { css: ".toggle" };
  },
  async django(tester) {
    await tester.submit(".browser", "/admin/shop/product/");
    await logIn(tester, "django");
    return { css: ".action-select" };
  },
  async element(tester) {
    await logIn(tester, "element");
    return { css: ".el-table__body .el-checkbox__inner" };
  },
  async redmine(tester) {
    await logIn(tester, "redmine");
    await tester.placeOf("Sign out");
    await tester.submit(".browser", "/issues");
    return { css: "td.checkbox input" };
  },
};

/** Runs in the studio's page. The wait ends with the first picture that is more like the last than like the first there. */
function timeClick(restMs) {
  const image = document.querySelector(".screen img");
  const context = new OffscreenCanvas(24, 24).getContext("2d", { willReadFrequently: true });
  return new Promise((resolve) => {
    const onDown = ({ offsetX, offsetY, timeStamp }) => {
      const [x, y] = [offsetX, offsetY].map((each) => (each * image.naturalWidth) / image.width - 12);
      const patch = () => {
        context.drawImage(image, x, y, 24, 24, 0, 0, 24, 24);
        return context.getImageData(0, 0, 24, 24).data;
      };
      const [first, seen] = [patch(), []];
      const onLoad = () => seen.push({ pixels: patch(), ms: performance.now() - timeStamp });
      image.addEventListener("load", onLoad);
      setTimeout(() => {
        image.removeEventListener("load", onLoad);
        const distance = (one, other) => one.reduce((sum, value, at) => sum + Math.abs(value - other[at]), 0);
        const shown = seen.find(({ pixels }) => distance(pixels, seen.at(-1).pixels) < distance(pixels, first));
        resolve(shown?.ms ?? Infinity);
      }, restMs);
    };
    image.addEventListener("mousedown", onDown, { once: true, capture: true });
  });
}

/** Runs in the studio's page. */
function timeCompletion() {
  return new Promise((resolve) => {
    const onInput = ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(".completions > div")) return;
        observer.disconnect();
        resolve(performance.now() - timeStamp);
      });
      observer.observe(document.querySelector(".completions"), { childList: true });
    };
    addEventListener("input", onInput, { once: true, capture: true });
  });
}

async function timed(page, timer, input) {
  const timing = await page.evaluateHandle(`({ ms: (${timer})(${REST_MS}) })`);
  await input();
  return timing.evaluate(({ ms }) => ms);
}

async function measure(tester, app) {
  const { page } = tester;
  await tester.record("Timing");
  const checkbox = await APPS[app](tester);
  await tester.hover(checkbox);
  const place = await tester.placeOf(checkbox);
  const [clicks, completions] = [[], []];
  while (clicks.length < CLICKS) clicks.push(await timed(page, timeClick, () => page.mouse.click(...place)));
  const box = page.locator(".sentence-box input");
  for (const start of [
    "I",
    "I c",
    "I click",
    'I click "',
    "I enter",
    "I should",
    'I should see "',
    "点击",
    "点击“",
    "在",
  ]) {
    await box.blur();
    await page.locator(".completions").waitFor({ state: "hidden" });
    completions.push(await timed(page, timeCompletion, () => box.fill(start)));
  }
  for (const [what, times] of Object.entries({ click: clicks, completion: completions })) {
    const ninth = times.toSorted((one, other) => one - other)[Math.ceil(times.length * 0.9) - 1];
    report(`${app}, ${what}: median ${Math.round(median(times))} ms, 90th percentile`, ninth, LIMIT_MS, " ms");
  }
}

for (const app of chosen(process.argv[2], Object.keys(APPS)))
  await withApp(app, async (baseUrl) => {
    const tester = await Tester.start(scratch({ "sayso.config.json": JSON.stringify({ baseUrl }) }));
    await measure(tester, app).finally(() => tester.stop());
  });
console.log(MACHINE);
