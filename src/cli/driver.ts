// The process that `submit` leaves behind.
import { drive } from "../backend/local/drive.ts";
import { RunStore } from "../backend/local/store/run-store.ts";
import { supplySdk } from "../project/sdk-loader.ts";
import { watchProcess } from "./watch-process.ts";

supplySdk(() => import("../sdk/api.ts"));

const [folder = "", runId = "", epoch] = process.argv.slice(2);
const store = new RunStore(folder);
const lease = store.leases.takeOver(runId, Number(epoch), { background: true });
try {
  if (lease) await drive(store, lease, { signal: watchProcess() }).finally(() => lease.release());
} finally {
  // A custom step may have left a timer or a connection open.
  process.exit();
}
