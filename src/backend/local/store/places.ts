// A workbook or a sheet may be called after a secret. A stored result masks that name, which writing it back needs.
import type { CaseResult, RunResult } from "../../../core/run/result.ts";
import { decrypt, encrypt } from "../../cipher.ts";
import { keyOfWorkbooks } from "../../keys.ts";

/** The one thing that stays sealed after a run's end, and so with the user's key. */
export const PLACES = "places";

type Place = Pick<CaseResult, "id" | "source">;

/** Nothing, if `masked` still leads to every row. */
export function sealPlaces(whole: RunResult, masked: RunResult): string | undefined {
  const isHidden = whole.cases.some(({ id, source }, index) => "sheet" in source && id !== masked.cases[index]?.id);
  const key = isHidden ? keyOfWorkbooks() : undefined;
  const places = whole.cases.map(({ id, source }): Place => ({ id, source }));
  return key && encrypt(key, Buffer.from(JSON.stringify(places)), PLACES).toString("base64");
}

/** With no key, or another user's, the names stay masked. */
export function withPlaces(masked: RunResult, sealed: string): RunResult {
  const key = keyOfWorkbooks();
  try {
    const places: Place[] = key ? JSON.parse(decrypt(key, Buffer.from(sealed, "base64"), PLACES).toString()) : [];
    return { ...masked, cases: masked.cases.map((result, index) => ({ ...result, ...places[index] })) };
  } catch {
    return masked;
  }
}
