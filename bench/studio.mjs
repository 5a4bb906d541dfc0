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

/**
 * Runs in the studio's page, with the pointer at rest on the checkbox. `effect` is the first picture in which some spot is
 * plainly on its way to the result. `halfway` is the first in which the checkbox is more like the result than like the start.
 */
async function timeClick(restMs) {
  // Of 255 levels, and more than JPEG's noise. So many colour values make a spot of some 20 pixels.
  const [PLAIN, SPOT] = [24, 60];
  const image = document.querySelector(".screen img");
  const { naturalWidth: width, naturalHeight: height, src: start } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  const { offsetX, offsetY, timeStamp } = await new Promise((resolve) =>
    image.addEventListener("mousedown", resolve, { once: true, capture: true }),
  );
  const seen = [];
  const onLoad = () => {
    // The time includes decoding, which this forces.
    context.drawImage(image, 0, 0, 1, 1, 0, 0, 1, 1);
    context.getImageData(0, 0, 1, 1);
    seen.push({ src: image.currentSrc, ms: performance.now() - timeStamp });
  };
  image.addEventListener("load", onLoad);
  await new Promise((resolve) => setTimeout(resolve, restMs));
  image.removeEventListener("load", onLoad);

  const [x, y] = [offsetX, offsetY].map((each) => (each * width) / image.width - 12);
  const pixelsOf = async (src) => {
    const picture = Object.assign(new Image(), { src });
    await picture.decode();
    context.drawImage(picture, 0, 0);
    return { all: context.getImageData(0, 0, width, height).data, box: context.getImageData(x, y, 24, 24).data };
  };
  const [first, last] = [await pixelsOf(start), await pixelsOf(image.currentSrc)];
  const changed = [];
  for (let at = 0; at < last.all.length; at++) if (Math.abs(last.all[at] - first.all[at]) >= PLAIN) changed.push(at);
  const distance = (one, other) => one.reduce((sum, value, at) => sum + Math.abs(value - other[at]), 0);
  const times = { effect: Infinity, halfway: Infinity };
  for (const { src, ms } of seen) {
    const { all, box } = await pixelsOf(src);
    const moved = changed.filter((at) => (all[at] - first.all[at]) * Math.sign(last.all[at] - first.all[at]) >= PLAIN);
    if (moved.length >= SPOT) times.effect = Math.min(times.effect, ms);
    if (distance(box, last.box) < distance(box, first.box)) return { ...times, halfway: ms };
  }
  return times;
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
  for (const [what, times] of Object.entries({ click: clicks.map(({ effect }) => effect), completion: completions })) {
    const ninth = times.toSorted((one, other) => one - other)[Math.ceil(times.length * 0.9) - 1];
    report(`${app}, ${what}: median ${Math.round(median(times))} ms, 90th percentile`, ninth, LIMIT_MS, " ms");
  }
  const halfway = median(clicks.map((click) => click.halfway));
  console.log(`${app}, checkbox half way to its new look: median ${Math.round(halfway)} ms`);
}

for (const app of chosen(process.argv[2], Object.keys(APPS)))
  await withApp(app, async (baseUrl) => {
    const tester = await Tester.start(scratch({ "sayso.config.json": JSON.stringify({ baseUrl }) }));
    await measure(tester, app).finally(() => tester.stop());
  });
console.log(MACHINE);
