import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { Database } from "../../src/backend/local/store/database.ts";
import { Lease, LeaseLost } from "../../src/backend/local/store/lease.ts";
import { RunStore } from "../../src/backend/local/store/run-store.ts";
import { project } from "../support/cli.ts";

const outline = { formatVersion: 1, runId: "r", startedAt: new Date().toISOString(), jobs: [], cases: [], notes: [] };
const started = { type: "run-started", runId: "r", caseCount: 0, notes: [] };
const folderOf = (app) => join(app.dir, ".sayso");

test("of two who take a run over one wins, and the old driver can write nothing", () => {
  const folder = folderOf(project());
  const [one, other] = [new RunStore(folder), new RunStore(folder)];
  const stale = one.leases.create(outline, { plan: "sealed" });
  stale.append(started);
  const lease = other.leases.takeOver("r", 1);
  expect(one.leases.takeOver("r", 1)).toBeUndefined();

  const writes = [];
  expect(() => stale.append(started, { plan: "changed" })).toThrow(LeaseLost);
  expect(() => stale.fence(() => writes.push("file"))).toThrow(LeaseLost);
  expect(() => stale.end({ ...outline, totals: {} })).toThrow(LeaseLost);
  stale.release();
  expect([writes, one.events("r").length, one.leases.driver("r").is, lease.vault.get("plan")]).toEqual([
    [],
    1,
    "alive",
    "sealed",
  ]);
});

test("a full disk is named, and loses nothing", () => {
  const folder = folderOf(project());
  const store = new RunStore(folder);
  store.leases.create(outline, {}).append(started);
  // SQLite gives the same error at this limit as at the disk's.
  const database = new Database(folder);
  database.exec("PRAGMA max_page_count = 1");
  const lease = new Lease(database, "r", 1);
  expect(() => lease.append(started, { large: "x".repeat(100_000) })).toThrow("The disk is full: free some space");
  expect([lease.vault.get("large"), store.events("r").length]).toEqual([undefined, 1]);
  database.exec("PRAGMA max_page_count = 1000");
  lease.append(started, { large: "x".repeat(100_000) });
  expect(store.events("r").map(({ seq }) => seq)).toEqual([1, 2]);
});

test("a store from a newer Sayso is refused, and left alone", async () => {
  const app = project({ ".sayso/runs.db": "" });
  new Libsql(join(folderOf(app), "runs.db")).exec("PRAGMA user_version = 99");
  const before = readFileSync(join(folderOf(app), "runs.db"));
  const { code, stderr } = await app.sayso(["list-runs"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("is from a newer Sayso: its schema is version 99")]);
  expect(readFileSync(join(folderOf(app), "runs.db"))).toEqual(before);
});

test("a store of schema version 1 opens, and its paused run goes on", async () => {
  const app = project();
  cpSync(new URL("fixtures/store-v1", import.meta.url), folderOf(app), { recursive: true });
  const runs = (await app.sayso(["list-runs", "--json"])).json;
  expect(runs.map(({ status }) => status)).toEqual(["stalled", "passed"]);
  const { code, json } = await app.sayso(["resume", runs[0].runId, "--json"]);
  expect([code, json.cases[0].pauses.length, json.cases[0].steps.length]).toEqual([0, 1, 3]);
});
