import type { Message } from "../../core/message.ts";
import type { ActionOf } from "../../core/op/action.ts";
import { message } from "../../locales/messages.ts";
import { decoded } from "../../screen/checks/address.ts";
import { read } from "../../screen/model/values.ts";
import { piecesIn } from "../../screen/text/pieces.ts";
import { excerpt } from "../../screen/text/words.ts";
import type { Act } from "./act.ts";

export async function remember(act: Act, action: ActionOf<"remember">): Promise<string | undefined> {
  if (action.target) await act.on(action.target, "read");
  const text = action.target ? act.subject && read(act.subject).text : decoded((await act.look()).view.url);
  if (text === undefined) return undefined;
  const piece = pieceOf(text, action);
  return typeof piece === "string" ? piece : act.halt(piece.status, piece.why);
}

/** The one part of a text that is to be remembered, or why there is none. */
export function pieceOf(
  text: string,
  action: ActionOf<"remember">,
): string | { status: "failed" | "unverifiable"; why: Message } {
  const pieces = piecesIn(text, action);
  if (!pieces) return { status: "unverifiable", why: message("doubt.badPattern", action.pattern ?? "") };
  if (pieces.length > 1)
    return { status: "unverifiable", why: message("act.severalPieces", excerpt(text), pieces.slice(0, 5).join(", ")) };
  return pieces[0] ?? { status: "failed", why: message("act.noPiece", excerpt(text)) };
}
