export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** Plain data with each string changed, but for those under a key in `keep`. Parts that do not change are shared. */
export function mapStrings<Data>(data: Data, change: (text: string) => string, keep?: ReadonlySet<string>): Data {
  const visit = (value: unknown): unknown => {
    if (typeof value === "string") return change(value);
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) {
      let items: unknown[] | undefined;
      for (let index = 0; index < value.length; index++) {
        const changed = visit(value[index]);
        if (changed === value[index]) continue;
        items ??= [...value];
        items[index] = changed;
      }
      return items ?? value;
    }
    let copy: Record<string, unknown> | undefined;
    for (const key in value) {
      const part = (value as Record<string, unknown>)[key];
      const changed = part === undefined || keep?.has(key) ? part : visit(part);
      if (changed === part) continue;
      copy ??= { ...value };
      copy[key] = changed;
    }
    return copy ?? value;
  };
  return visit(data) as Data;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
