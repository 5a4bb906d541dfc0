import type { Action } from "../../core/op/action.ts";
import type { Meaning } from "../language.ts";
import { acts, targetsOf } from "./actions.ts";
import { variableName } from "./values.ts";

export const remember = acts((parts) => {
  const { name, part, piece } = parts;
  if (part) return part === "url" ? { do: "remember", as: variableName(name?.text), ...piece } : undefined;
  return targetsOf(parts).map(
    (target): Action => ({
      do: "remember",
      target,
      as: variableName((name ?? (piece ? undefined : target.name))?.text),
      ...piece,
    }),
  );
});

/** The words before and after the part that is wanted. */
export const between: Meaning = ({ value, name, piece }) => ({
  piece: { ...piece, ...(value && { after: value.text }), ...(name && { before: name.text }) },
});

export const matching: Meaning = ({ value }) => value && { piece: { pattern: value.text } };

const LAST_SEGMENT = "/([^/?#]+)/?(?:[?#][^/]*)?$";

export const rememberLastSegment: Meaning = (parts, context) =>
  remember({ ...parts, piece: { pattern: LAST_SEGMENT } }, context);
