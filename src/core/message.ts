import type { Check } from "./op/check.ts";
import type { Op } from "./op/op.ts";
import type { Target } from "./op/target.ts";

/** Something that Sayso says, as data. `locales/messages.ts` makes one, and puts one into words. */
export interface Message {
  code: string;
  params?: Param[];
}

/** A string is the user's or the page's text, and stays as it is. The rest are put into the reader's language. */
export type Param = string | number | Message | { target: Target } | { op: Op } | { check: Check } | Param[];
