export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** Whether a field of `holder` is left as it is. `under` is the key that leads to the holder, with `[]` if it is in a list. */
export type Keep = (key: string, holder: Record<string, unknown>, under: string | undefined) => boolean;

type Change = (text: string) => string;

/**
 * Plain data with each string changed, but for the fields to `keep`. `enter` may give another change for all that is
 * inside an object. Parts that do not change are shared.
 */
export function mapStrings<Data>(
  data: Data,
  outermost: Change,
  keep?: Keep,
  enter?: (holder: Record<string, unknown>) => Change | undefined,
): Data {
  const visit = (value: unknown, change: Change, under?: string): unknown => {
    if (typeof value === "string") return change(value);
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) {
      let items: unknown[] | undefined;
      const inList = under?.endsWith("[]") ? under : `${under}[]`;
      for (let index = 0; index < value.length; index++) {
        const changed = visit(value[index], change, inList);
        if (changed === value[index]) continue;
        items ??= [...value];
        items[index] = changed;
      }
      return items ?? value;
    }
    let copy: Record<string, unknown> | undefined;
    const holder = value as Record<string, unknown>;
    const inside = enter?.(holder) ?? change;
    for (const key in holder) {
      const part = holder[key];
      if (typeof part !== "string" && typeof part !== "object") continue;
      const changed = keep?.(key, holder, under) ? part : visit(part, inside, key);
      if (changed === part) continue;
      copy ??= { ...value };
      copy[key] = changed;
    }
    return copy ?? value;
  };
  return visit(data, outermost) as Data;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
