import { expect, test } from "vitest";
import { Driver } from "../../src/surface/driver.ts";
import { SENT } from "../../src/surface/native/device.ts";
import { NativeSurface } from "../../src/surface/native/native-surface.ts";

/** An app with one password field, of which the platform shows at most the length. */
function appHolding(password, tellsLength = true) {
  const app = { password };
  const field = { id: "field", role: "textbox", name: "Password", hints: { type: "password" } };
  const shown = () => (tellsLength ? "•".repeat(app.password.length) : undefined);
  const device = {
    read: async () => ({ id: "app", role: "page", children: [{ ...field, value: shown() }] }),
    async setText(_node, text) {
      app.password = text;
      return SENT;
    },
  };
  const settings = { stepTimeoutMs: 500, signal: new AbortController().signal, onSecret() {} };
  const driver = new Driver(new NativeSurface(device, "a phone app"), settings);
  const target = { name: { text: "Password", literal: true } };
  return { app, append: (value) => driver.perform({ do: "fill", target, value, append: true }) };
}

test.concurrent("adds to a password that it typed itself", async () => {
  const { app, append } = appHolding("");
  expect([await append("abc"), await append("123")]).toMatchObject([{ status: "passed" }, { status: "passed" }]);
  expect(app.password).toBe("abc123");
});

test.concurrent("does not replace a password that it cannot read with the dots that stand for it", async () => {
  const { app, append } = appHolding("saved");
  expect(await append("123")).toMatchObject({ status: "unverifiable", message: expect.stringContaining("password") });
  expect(app.password).toBe("saved");
});

test.concurrent("does not replace a password whose length the platform does not tell", async () => {
  const { app, append } = appHolding("saved", false);
  expect(await append("123")).toMatchObject({ status: "unverifiable" });
  expect(app.password).toBe("saved");
});
