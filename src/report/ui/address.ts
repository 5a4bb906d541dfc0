import { useEffect, useState } from "preact/hooks";

/** All that the reader has chosen is after the address's #, so that any view can be linked to and gone back to. */
export type Address = Partial<
  Record<"case" | "verdict" | "mark" | "tag" | "place" | "q" | "lang" | "theme" | "run" | "view" | "history", string>
>;

const CHANGE = "addresschange";
const PREFERENCES = "sayso preferences";
const parse = (text: string): Address => Object.fromEntries(new URLSearchParams(text));

/** A report that the console serves is in a sandbox, and has no storage. */
function inStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** The language and theme that the reader has chosen in this tab. They outrank an address that Back leads to. */
const preferences = parse(inStorage((storage) => storage.getItem(PREFERENCES)) ?? "");
const read = (): Address => ({ ...parse(location.hash.slice(1)), ...preferences });

/** Kept here too, as a browser may refuse to change its address for one key press after another. */
let current = read();
addEventListener("hashchange", () => {
  current = read();
  dispatchEvent(new Event(CHANGE));
});

const hashOf = (address: Address) => `#${new URLSearchParams(Object.entries(address).filter(([, value]) => value))}`;

export const linkWith = (changes: Address): string => hashOf({ ...current, ...changes });
/** To another view, in the same language and theme. */
export const linkTo = (view: Address): string => hashOf({ ...view, lang: current.lang, theme: current.theme });

/** Changes the view, and adds nothing to the browser's history. */
export function amend(changes: Address): void {
  current = { ...current, ...changes };
  dispatchEvent(new Event(CHANGE));
  history.replaceState(null, "", hashOf(current));
}

export function prefer(choice: Pick<Address, "lang" | "theme">): void {
  Object.assign(preferences, choice);
  inStorage((storage) => storage.setItem(PREFERENCES, hashOf(preferences).slice(1)));
  amend(choice);
}

export function useAddress(): Address {
  const [address, setAddress] = useState(current);
  useEffect(() => {
    const update = () => setAddress(current);
    addEventListener(CHANGE, update);
    update();
    return () => removeEventListener(CHANGE, update);
  }, []);
  return address;
}
