// Text that a style sheet draws before or after an element. Asking an element for it is slow, so the rules say which to ask.
import { liveRoots } from "./dom.ts";

const PSEUDO = /::?(before|after)\b/g;
/** Anything but an empty string or the private characters of an icon font. */
const MAY_SAY_SOMETHING = /attr\(|var\(|^"[^"\p{Co}]/u;

const scanned = new WeakMap<CSSStyleSheet, { rules: number; selectors: string[] }>();

function selectorsIn(rules: CSSRuleList, outer = ":root"): string[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSImportRule) return rule.styleSheet ? selectorsIn(rule.styleSheet.cssRules) : [];
    const own = rule instanceof CSSStyleRule ? rule.selectorText.replaceAll("&", `:is(${outer})`) : outer;
    const inner = "cssRules" in rule ? selectorsIn(rule.cssRules as CSSRuleList, own) : [];
    if (!(rule instanceof CSSStyleRule) || !/:(before|after)/.test(own)) return inner;
    // A pseudo-element with nothing before it belongs to any element.
    const holders = own.replace(/(^|[\s>+~,])(?=::?(before|after)\b)/g, "$1*").replace(PSEUDO, "");
    return MAY_SAY_SOMETHING.test(rule.style.content) ? [holders, ...inner] : inner;
  });
}

/** Absent for a sheet from another origin, which cannot be read. */
function selectorsOf(sheet: CSSStyleSheet): string[] | undefined {
  try {
    const rules = sheet.cssRules.length;
    if (scanned.get(sheet)?.rules !== rules) scanned.set(sheet, { rules, selectors: selectorsIn(sheet.cssRules) });
    return scanned.get(sheet)?.selectors;
  } catch {
    return undefined;
  }
}

/** Past this many elements, a page whose sheets cannot all be read has only its empty ones asked. */
const MOST_ASKED = 3000;

export function generators(): (element: Element, isEmpty: boolean) => boolean {
  const matched = new Set<Element>();
  let isBlind = false;
  for (const root of liveRoots()) {
    const selectors = [...root.styleSheets, ...root.adoptedStyleSheets].map(selectorsOf);
    isBlind ||= selectors.includes(undefined);
    const all = selectors.flatMap((each) => each ?? []).join(",");
    if (all) for (const element of root.querySelectorAll(`:is(${all})`)) matched.add(element);
    if (root instanceof ShadowRoot && all.includes(":host")) matched.add(root.host);
  }
  const asksAll = isBlind && document.getElementsByTagName("*").length < MOST_ASKED;
  return (element, isEmpty) => asksAll || matched.has(element) || (isBlind && isEmpty);
}

/** Signs that are read as a part of the word or number that they touch: #tea, @ann, $4, 20%. */
const ATTACHED = { before: /^[#@\p{Sc}]$/u, after: /^[%\p{Sc}]$/u };

export function generatedText(element: Element, side: "before" | "after", isEmpty: boolean): string | undefined {
  const style = getComputedStyle(element, `::${side}`);
  // What follows a slash is for screen readers.
  const drawn = /^(?:\s*"(?:[^"\\]|\\.)*")+/s.exec(style.content)?.[0];
  if (!drawn || style.display === "none" || style.visibility !== "visible" || Number(style.opacity) < 0.05)
    return undefined;
  if (style.transform.startsWith("matrix(0, 0") || style.fontSize === "0px") return undefined;
  const parts = [...drawn.matchAll(/"((?:[^"\\]|\\.)*)"/gs)].map(([, part]) => part);
  const text = parts.join("").replace(/\\a ?/g, " ").replace(/\\(.)/g, "$1");
  if (/\p{Co}/u.test(text) || !text.trim()) return undefined;
  // Beside other text, a star, a slash or a letter of an icon font is an ornament.
  const isWords = /\p{L}{2}|\p{N}|\p{Script=Han}/u.test(text) || ATTACHED[side].test(text);
  return isEmpty || (isWords && !/icon|symbol/i.test(style.fontFamily.split(",")[0] ?? "")) ? text : undefined;
}
