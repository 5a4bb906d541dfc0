import type { Meaning } from "../language.ts";
import { shown, state } from "./checks.ts";

/** Keeps the Ops that a piece of the sentence has already made: "the cart page shows…" is first about the page. */
export const afterPieces =
  (meaning: Meaning): Meaning =>
  (parts, context) => {
    const own = meaning(parts, context);
    return own?.ops && { ...own, ops: [...(parts.ops ?? []), ...own.ops] };
  };

/** "Visible and enabled". A negation could be of either or of both. */
export const shownInState: Meaning = (parts, context) => {
  const ops = shown({ ...parts, opposite: undefined }, context)?.ops;
  return ops && !parts.not ? afterPieces(state)({ ...parts, ops }, context) : undefined;
};

/** For a wording whose negation would be true of too much. */
export const affirmed =
  (meaning: Meaning): Meaning =>
  (parts, context) =>
    parts.not ? undefined : meaning(parts, context);
