// Writes the published JSON Schema from the zod schema that checks the config. A test fails when it is stale.
import { writeFileSync } from "node:fs";
import { z } from "zod";
import { configSchema } from "../dist/project/config.js";

const schema = z.toJSONSchema(configSchema, { io: "input" });
writeFileSync(new URL("../schemas/config.schema.json", import.meta.url), `${JSON.stringify(schema, undefined, 2)}\n`);
