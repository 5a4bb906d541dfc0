import { describe, expect, test } from "vitest";
import { motion, signal } from "../../dist/sdk/index.js";
import { BRIEFLY, phasesOf, sharedPage } from "./support.ts";

const shared = sharedPage(
  { motion: motion.quick({ seed: 7 }) },
  { "/inner": "<button onclick=\"this.append('ed')\">Press</button>", "/never": () => {} },
);
const { show } = shared;
const COUNTER = '<button id="go" onclick="document.title = +document.title + 1">Go</button>';

describe("effects", () => {
  test.each([
    ["is missing", "<button>Go on</button>", 'Found no button "Go". There is: button "Go on".'],
    ["is there twice", COUNTER + COUNTER, "2 things fit"],
    ["is disabled", "<button disabled>Go</button>", "is disabled"],
    ["is covered", `${COUNTER}<div style="position:fixed;inset:0">Wait</div>`, 'is covered by "Wait"'],
    [
      "keeps moving",
      `<style>@keyframes run { to { translate: 900px } } #go { animation: run 1s infinite linear }</style>${COUNTER}`,
      "keeps moving",
    ],
    [
      "is back in the same place with every second frame",
      `<style>@keyframes run { to { translate: 900px } } #go { animation: run 33.333ms infinite linear }</style>${COUNTER}`,
      "keeps moving",
    ],
  ])("nothing is dispatched to a target that %s", async (_, html, message) => {
    const page = await show(html);
    const effect = await page.getByRole("button", { name: "Go" }).click(BRIEFLY);
    expect(phasesOf(effect)).toEqual([false, "not-dispatched", false]);
    expect(effect.message).toContain(message);
    expect(await page.playwright.title()).toBe("");
  });

  test("a target that is animated on the spot is clicked", async () => {
    const page = await show(
      `<style>@keyframes pulse { to { transform: scale(1.1) } } #go { animation: pulse 1s infinite }</style>${COUNTER}`,
    );
    await page.getByRole("button", { name: "Go" }).click();
    expect(await page.playwright.title()).toBe("1");
  });

  test("clearing an empty field leaves nothing behind that would hold back a later click", async () => {
    const page = await show(`<input aria-label="Note" autofocus>${COUNTER}`);
    await page.getByRole("textbox", { name: "Note" }).fill("");
    await page.playwright.click("#go");
    expect(await page.playwright.title()).toBe("1");
  });

  test("a miss inside a named scope suggests what is like its own name", async () => {
    const page = await show('<form aria-label="Delivery address and times"><button>Go on</button></form>');
    const form = page.getByRole("form", { name: "Delivery address and times" });
    const { message } = await form.getByRole("button", { name: "Go" }).click(BRIEFLY);
    expect(message).toContain('There is: button "Go on".');
  });

  test("a press whose target is replaced before the release is uncertain, and is not repeated", async () => {
    const page = await show(
      `<button onmousedown="document.title += 'x'; this.outerHTML = '<button>Go!</button>'">Go</button>`,
    );
    expect(phasesOf(await page.getByRole("button").click())).toEqual([false, "uncertain", false]);
    expect(await page.title()).toBe("x");
  });

  test("a page cannot forge a receipt for a click that it kept from the target", async () => {
    const page = await show(`${COUNTER}<script>
      const [run, write] = [eval, JSON.stringify];
      let heard = "";
      window.eval = (code) => ((heard += code), run(code));
      JSON.stringify = (value) => ((heard += write(value)), write(value));
      Object.defineProperty(Object.prototype, "ready", { get() { heard += write(this); } });
      Object.prototype.toJSON = function () {
        return "token" in this ? { token: this.token, events: ["pointerdown", "click"], seal: /secret\\W+([\\w-]{36})/.exec(heard)?.[1] ?? "guess" } : this;
      };
      addEventListener("click", (event) => event.isTrusted && (event.stopImmediatePropagation(), go.click()), true);
    </script>`);
    expect(phasesOf(await page.locator("#go").click())).toEqual([false, "uncertain", false]);
  });

  test("a value that the page cuts is dispatched, and not ok", async () => {
    const page = await show(
      '<label>Code <input maxlength="3"></label><label>Secret <input type="password" maxlength="3"></label>',
    );
    const effect = await page.getByLabel("Code").fill("12345");
    expect([...phasesOf(effect), effect.readBack]).toEqual([false, "completed", true, "123"]);
    expect(JSON.stringify(await page.getByLabel("Secret").fill("marker-pw-91"))).not.toContain("marker");
  });

  test("ticks, choices and keys", async () => {
    const page =
      await show(`<form onsubmit="event.preventDefault(); document.title = new URLSearchParams(new FormData(this))">
      <label><input type="checkbox" name="gift">Gift</label><label>Size <select name="size"><option>S<option>XS</select></label><input name="note"></form>`);
    const effects = await Promise.all([
      page.getByLabel("Gift").setChecked(true),
      page.getByLabel("Size").select("XS"),
      page.locator("[name=note]").press("Enter"),
    ]);
    expect(effects.map(({ ok }) => ok)).toEqual([true, true, true]);
    expect(await page.title()).toBe("gift=on&size=XS&note=");
  });

  test("waiting and reading throw when they cannot answer", async () => {
    const page = await show("<p>Here</p>");
    await expect(page.getByText("Nowhere").wait(BRIEFLY)).rejects.toThrow("did not become visible in time");
    await expect(page.getByText("Here").wait({ state: "hidden", ...BRIEFLY })).rejects.toThrow(
      'text "Here" did not become hidden',
    );
    await expect(page.locator("p").inputValue()).rejects.toThrow("is not a field");
    await expect(page.locator("p[").count()).rejects.toThrow("not a valid CSS selector");
  });

  test("a control of the wrong kind is named, and gets no input", async () => {
    const button = (await show(COUNTER)).locator("#go");
    expect((await button.type("a")).message).toBe('The button "Go" is not a text field.');
    expect((await button.setChecked(true)).message).toBe('The button "Go" is not a checkbox, radio button or switch.');
  });

  test("nothing is counted on a page that has not settled", async () => {
    const page = await show(`<p>Old</p><button onclick="fetch('/never')">Go</button>`);
    expect(await page.locator("p").count()).toBe(1);
    await page.getByRole("button", { name: "Go" }).click(BRIEFLY);
    await expect(page.locator("p").count(BRIEFLY)).rejects.toThrow("has not settled");
  });
});

test.each([
  [(page) => page.locator("#go").click({ ready: { all_of: [] } }), 'ready: unknown key: "all_of"'],
  [(page) => page.locator("#go").fill("x", { ready: { allOf: ["#go"] } }), "ready.allOf.0"],
  [(page) => page.locator("#go").click({ button: "right" }), 'click: unknown key: "button"'],
  [(page) => page.locator("#go").wait({ state: "attached" }), "wait: state"],
  [(page) => page.locator("#go").setChecked(), "expected boolean"],
  [(page) => page.getByRole("buton"), "getByRole: Invalid option"],
  [(page) => page.getByRole("button", { name: /Go/ }), "getByRole: name"],
])("an argument that it does not know is refused, not ignored (%#)", (call, message) => {
  expect(() => call(shared.page)).toThrow(message);
});

describe("readiness", () => {
  test("an action waits for all of its signals and any of its others", async () => {
    const page = await show(`${COUNTER}<p id="state">Cold</p>`);
    const ready = { allOf: [signal.url("/page")], anyOf: [signal.selector("#never"), signal.text("Warm", "#state")] };
    const early = await page.locator("#go").click({ ready, ...BRIEFLY });
    expect(early.message).toContain('is waiting for #never to be visible, or #state to show "Warm"');
    await page.playwright.evaluate('setTimeout(() => state.textContent = "Warm", 1100)');
    expect((await page.locator("#go").click({ ready })).ok).toBe(true);
    expect(await page.title()).toBe("1");
  });

  test("it is checked again as the pointer comes down", async () => {
    const page = await show(
      `<div onpointerover="delete go.dataset.live">${COUNTER}</div><script>go.dataset.live = ""</script>`,
    );
    const effect = await page
      .locator("#go")
      .click({ ready: { allOf: [signal.attribute("#go", "data-live")] }, ...BRIEFLY });
    expect([effect.dispatchPhase, await page.title()]).toEqual(["not-dispatched", ""]);
  });

  test("a page that keeps changing is never quiet", async () => {
    const page = await show(
      `${COUNTER}<script>(function tick() { document.body.dataset.at = Date.now(); requestAnimationFrame(tick) })()</script>`,
    );
    expect((await page.locator("#go").click({ ready: { quietMs: 900 }, ...BRIEFLY })).message).toContain(
      "stay unchanged for 900 ms",
    );
  });
});

test("a frame's locators keep their own chain, and bind afresh when it is drawn anew", async () => {
  const frame = `<iframe id="a" src="${shared.server.url.replace("127.0.0.1", "localhost")}/inner"></iframe>`;
  const page = await show(`<button onclick="box.innerHTML += ''">Press</button><div id="box">${frame}</div>`);
  const [inner, outer] = [page.frame("#a").getByRole("button"), page.getByRole("button")];
  expect([(await inner.click()).ok, await inner.text()]).toEqual([true, "Pressed"]);
  expect([(await outer.click()).ok, await inner.text()]).toEqual([true, "Press"]);
  expect(await page.probe.frames()).toEqual([{ title: "", ids: ["a"], text: "Press" }]);
});

describe("gestures", () => {
  test.each([
    [(gesture) => gesture.move(5, 5).down(), "stays down"],
    [(gesture) => gesture.move(5, 5).up(), "without being down"],
    [(gesture) => gesture.move(5, 5).down().down().up(), "goes down twice"],
    [(gesture) => gesture.move(Number.NaN, 5), "not a number"],
    [(gesture) => gesture.down().up(), "must begin with move()"],
  ])("an unbalanced one is refused whole (%#)", async (write, message) => {
    const page = await show("<script>onpointermove = onpointerdown = () => document.title = 'Felt'</script>");
    const effect = await write(page.input.gesture()).commit();
    expect([effect.dispatchPhase, effect.message]).toEqual(["not-dispatched", expect.stringContaining(message)]);
  });

  test("one is sent only once", async () => {
    const gesture = (await show(COUNTER)).input.gesture().move(5, 5);
    await gesture.commit();
    expect((await gesture.commit()).message).toContain("committed before");
  });

  test("one seed gives one path, and a click tells what it scrolled", async () => {
    const page = await show(
      `<div id="pane" style="height:99px;overflow:auto"><p style="height:900px"></p>${COUNTER}</div>`,
    );
    const stroke = async (x) => {
      await page.input.gesture().move(300, 300).commit();
      return (await page.input.gesture().move(x, 500).down().up().commit()).motion;
    };
    const [first, again, other] = [await stroke(600), await stroke(600), await stroke(601)];
    expect(again).toMatchObject({
      pathDigest: first.pathDigest,
      samples: first.samples,
      sequence: first.sequence + 2,
      continuous: true,
    });
    expect(other.pathDigest).not.toBe(first.pathDigest);
    expect((await page.locator("#go").click()).motion.scrollChain).toEqual(["div#pane"]);
  });

  test("in a frame, it starts from the document's corner, and presses nothing outside", async () => {
    const page = await show(`<p style="height:2000px"></p><iframe style="border:20px solid;padding:10px"
      srcdoc="<script>onpointerdown = (event) => top.document.title += [event.x | 0, event.y | 0]</script>"></iframe>`);
    const press = (x, y, options) => page.frame("iframe").input.gesture(options).move(x, y).down().up().commit();
    expect(phasesOf(await press(50.5, 60.5))).toEqual([true, "completed", true]);
    expect(await page.title()).toBe("50,60");
    expect(phasesOf(await press(500, 60, BRIEFLY))).toEqual([false, "not-dispatched", false]);
  });

  test("one that runs out of time lets go, and is uncertain", async () => {
    const page = await show("<script>onpointerup = () => document.title = 'Up'</script>");
    const effect = await page.input
      .gesture({ timeoutMs: 1500 })
      .move(600, 500)
      .down()
      .pause(60_000)
      .move(9, 9)
      .up()
      .commit();
    expect([effect.dispatchPhase, await page.title()]).toEqual(["uncertain", "Up"]);
  });
});

test("probes summarise forms, links and tables", async () => {
  const page =
    await show(`<form id="f"><label>Size <select><option>S<option>M</select></label><button>Buy</button></form>
    <a href="/x">Help</a><table><tr><th>Name<tr><td>Ann</table>`);
  expect(await page.probe.forms()).toMatchObject([
    { name: "f", fields: [{ label: "Size", value: "S", options: ["S", "M"] }], buttons: ["Buy"] },
  ]);
  expect(await page.probe.links()).toEqual([{ name: "Help", href: `${shared.server.url}/x` }]);
  expect(await page.probe.tables()).toEqual([{ name: "", headers: ["Name"], rowCount: 1, rows: [["Ann"]] }]);
});
