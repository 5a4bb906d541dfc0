// Stands in for a tester's eyes: it says where a thing is drawn in the studio's browser. It gives no input, and uses
// nothing of Sayso's, so that what is recorded does not depend on what Sayso can find.
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebSocket } from "undici";

export async function freePort() {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");
  return port;
}

/** Runs in the page. `text` is the element's own, and `beside` is that of its row. */
function find({ css = "*", text, beside, nth = 0 }) {
  const said = (element) => (element.innerText || element.value || "").trim();
  const documents = [
    document,
    ...[...document.querySelectorAll("iframe")].flatMap((frame) => frame.contentDocument ?? []),
  ];
  const all = documents
    .flatMap((each) => [...each.querySelectorAll(css)])
    .filter((element) => element.getClientRects().length > 0 && element.checkVisibility({ visibilityProperty: true }))
    .filter((element) => text === undefined || said(element) === text)
    .filter((element) => !beside || element.closest("tr, li, .el-form-item")?.innerText.includes(beside));
  const element = all
    .filter((each) => text === undefined || !all.some((other) => other !== each && each.contains(other)))
    .at(nth);
  if (!element) return undefined;
  const range = element.ownerDocument.createRange();
  range.selectNodeContents(element);
  const [box] =
    text !== undefined && element.innerText
      ? [...range.getClientRects()].filter(({ width }) => width > 0)
      : element.getClientRects();
  const frame = element.ownerDocument.defaultView.frameElement?.getBoundingClientRect() ?? { x: 0, y: 0 };
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const hit = element.ownerDocument.elementFromPoint(x, y);
  const isOnTop = element.contains(hit) || hit?.contains(element) || element.parentElement.contains(hit);
  return { x: x + frame.x, y: y + frame.y, isOnTop, width: innerWidth, height: innerHeight };
}

export class Eyes {
  /** `browserPath` starts the same browser with a port for looking, on loopback. */
  static async open(executable) {
    const eyes = Object.assign(new Eyes(), {
      port: await freePort(),
      folder: mkdtempSync(join(tmpdir(), "sayso-eyes-")),
    });
    eyes.browserPath = join(eyes.folder, "browser");
    const script = `#!/bin/sh\nexec '${executable}' --remote-debugging-port=${eyes.port} "$@"\n`;
    writeFileSync(eyes.browserPath, script, { mode: 0o755 });
    return eyes;
  }

  /** In the newest tab. */
  async evaluate(expression) {
    const [tab] = (await (await fetch(`http://127.0.0.1:${this.port}/json`)).json()).filter(
      ({ type }) => type === "page",
    );
    const socket = new WebSocket(tab.webSocketDebuggerUrl);
    await once(socket, "open");
    socket.send(JSON.stringify({ id: 1, method: "Runtime.evaluate", params: { expression, returnByValue: true } }));
    const [{ data }] = await once(socket, "message", { signal: AbortSignal.timeout(5000) }).finally(() =>
      socket.close(),
    );
    return JSON.parse(data).result?.result.value;
  }

  find(thing) {
    return this.evaluate(`(${find})(${JSON.stringify(thing)})`).catch(() => undefined);
  }

  close() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
