export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** A copy of plain data with each string changed, but for those under a key in `keep`. */
export function mapStrings<Data>(data: Data, change: (text: string) => string, keep?: ReadonlySet<string>): Data {
  const visit = (value: unknown): unknown => {
    if (typeof value === "string") return change(value);
    if (Array.isArray(value)) return value.map(visit);
    if (typeof value !== "object" || value === null) return value;
    const copy: Record<string, unknown> = { ...value };
    for (const key in copy) if (!keep?.has(key)) copy[key] = visit(copy[key]);
    return copy;
  };
  return visit(data) as Data;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
