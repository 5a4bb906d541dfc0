// Apart from op.ts, which the Temporal workflow and the report's page import, so that neither carries zod.
import * as z from "zod";
import { actionSchema } from "./action.ts";
import { checkSchema } from "./check.ts";

export const opSchema = z.union([actionSchema, checkSchema]);
