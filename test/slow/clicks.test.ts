import fc from "fast-check";
import { expect, test } from "vitest";
import { sharedPage } from "../sdk/support.ts";

/** Each round draws a target, which does one mischief at one moment. Every click is logged where a navigation spares it. */
const STAGE = `<div id="stage"></div><script>
  addEventListener("click", ({ isTrusted, target }) => {
    if (isTrusted) sessionStorage.log += (target.id === "go" ? "target" : "other") + " ";
  });
  function draw({ mischief, moment, x, y, lastsMs }) {
    sessionStorage.log = "";
    const html = (left) => '<button id="go" style="position:fixed;left:' + left + 'px;top:' + y + 'px">Go</button>';
    stage.innerHTML = html(x);
    const strike = {
      none() {},
      move: () => (go.style.left = x + 120 + "px"),
      glide: () => go.animate({ translate: "200px" }, { duration: lastsMs, fill: "forwards" }),
      cover() {
        stage.insertAdjacentHTML("beforeend", '<div style="position:fixed;inset:0"></div>');
        const cover = stage.lastChild;
        setTimeout(() => cover.remove(), lastsMs);
      },
      replace: () => (stage.innerHTML = html(x)),
      replaceElsewhere: () => (stage.innerHTML = html(x + 120)),
      navigate: () => location.reload(),
    }[mischief];
    if (typeof moment === "string") go.addEventListener(moment, strike, { once: true });
    // The page's own timers are waited for, and a message is not.
    else {
      const { port1, port2 } = new MessageChannel();
      const due = performance.now() + moment;
      const round = (window.round = {});
      port1.onmessage = () => window.round === round && (performance.now() < due ? port2.postMessage(0) : strike());
      port2.postMessage(0);
    }
  }
</script>`;

const round = fc.record({
  mischief: fc.constantFrom("none", "move", "glide", "cover", "replace", "replaceElsewhere", "navigate"),
  moment: fc.oneof(
    fc.constantFrom("pointerover", "pointerdown", "mousedown", "pointerup", "click"),
    fc.integer({ min: 0, max: 40 }),
  ),
  x: fc.integer({ min: 0, max: 900 }),
  y: fc.integer({ min: 0, max: 600 }),
  lastsMs: fc.integer({ min: 10, max: 90 }),
});

const { show } = sharedPage();

test("in 1,000 clicks on a hostile page, no receipt claims a click that it did not get, and none lands twice", {
  timeout: 900_000,
}, async () => {
  const page = await show(STAGE);
  const phases = { completed: 0, uncertain: 0, "not-dispatched": 0 };
  const settled = async (code) => {
    await page.title();
    return page.playwright.evaluate(code).catch(() => settled(code));
  };
  for (const each of fc.sample(round, { seed: 20261231, numRuns: 1000 })) {
    await settled(`draw(${JSON.stringify(each)})`);
    const effect = await page.locator("#go").click({ timeoutMs: 150 });
    const hits = (await settled("window.round = undefined; sessionStorage.log"))
      .split(" ")
      .filter((hit) => hit === "target").length;
    const allowed = { completed: [1], uncertain: [0, 1], "not-dispatched": [0] }[effect.dispatchPhase];
    expect(allowed, JSON.stringify([each, effect])).toContain(hits);
    expect([effect.ok, effect.receiptConfirmed]).toEqual([
      effect.dispatchPhase === "completed",
      effect.dispatchPhase === "completed",
    ]);
    phases[effect.dispatchPhase]++;
  }
  expect(phases.completed).toBeGreaterThan(600);
  expect(phases.uncertain).toBeGreaterThan(0);
});
