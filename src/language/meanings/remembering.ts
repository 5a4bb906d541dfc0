import type { Action } from "../../core/op/action.ts";
import type { Meaning } from "../language.ts";
import { acts, targetsOf } from "./actions.ts";

export const nameOf = (text = "it") => text.replace(/^\{\{|\}\}$/g, "");

export const remember = acts((parts) => {
  const { name, part, piece } = parts;
  if (part) return part === "url" ? { do: "remember", as: nameOf(name?.text), ...piece } : undefined;
  return targetsOf(parts).map(
    (target): Action => ({
      do: "remember",
      target,
      as: nameOf((name ?? (piece ? undefined : target.name))?.text),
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
