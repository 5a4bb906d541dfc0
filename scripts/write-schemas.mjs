// Writes the published JSON Schemas from their zod schemas. A test fails when one is stale.
import { writeFileSync } from "node:fs";
import { z } from "zod";
import { configSchema } from "../dist/project/config.js";
import { manifestSchema } from "../dist/report/manifest-schema.js";

for (const [name, schema] of Object.entries({ config: configSchema, manifest: manifestSchema })) {
  const json = JSON.stringify(z.toJSONSchema(schema, { io: "input" }), undefined, 2);
  writeFileSync(new URL(`../schemas/${name}.schema.json`, import.meta.url), `${json}\n`);
}
