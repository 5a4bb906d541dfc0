import * as z from "zod";

export const httpUrlSchema = z.url({ protocol: /^https?$/, error: "config.httpUrl" });
