import type { ActionOf } from "../../core/op/action.ts";
import { message } from "../../locales/messages.ts";
import { decoded } from "../../screen/checks/address.ts";
import { read } from "../../screen/model/values.ts";
import { piecesIn } from "../../screen/text/pieces.ts";
import { excerpt } from "../../screen/text/words.ts";
import type { Act } from "./reach.ts";

export async function remember(act: Act, action: ActionOf<"remember">): Promise<string | undefined> {
  if (action.target) await act.on(action.target, "read");
  const text = action.target ? act.subject && read(act.subject).text : decoded((await act.look()).view.url);
  if (text === undefined) return undefined;
  const pieces = piecesIn(text, action);
  if (!pieces) return act.halt("unverifiable", message("doubt.badPattern", action.pattern ?? ""));
  if (pieces.length > 1)
    return act.halt("unverifiable", message("act.severalPieces", excerpt(text), pieces.slice(0, 5).join(", ")));
  return pieces[0] ?? act.halt("failed", message("act.noPiece", excerpt(text)));
}
