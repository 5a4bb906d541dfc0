import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** A number as a spreadsheet's format code shows it. The library is slow to load, and few runs need it. */
export const formatNumber: typeof import("numfmt").format = (...given) => require("numfmt").format(...given);
