// Walking the page as it is drawn: through shadow roots, open or closed, and their slots.
const shadows = new WeakMap<Element, ShadowRoot>();

const roots: WeakRef<ShadowRoot>[] = [];

export const liveRoots = (): (Document | ShadowRoot)[] => [
  document,
  ...roots.flatMap((root) => root.deref() ?? []).filter((root) => root.isConnected),
];

export function watchShadowRoots(onAttach: (root: ShadowRoot) => void): void {
  Element.prototype.attachShadow = new Proxy(Element.prototype.attachShadow, {
    apply(attach, host: Element, args: [ShadowRootInit]) {
      const root = attach.apply(host, args);
      shadows.set(host, root);
      roots.push(new WeakRef(root));
      onAttach(root);
      return root;
    },
  });
}

const shadowOf = (element: Element) => element.shadowRoot ?? shadows.get(element);

export function childrenOf(element: Element): Node[] {
  const children = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (children.length > 0) return children;
  // Going through `childNodes` takes several times as long.
  for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export function parentOf(node: Node): Element | undefined {
  const slot = node instanceof Element || node instanceof Text ? node.assignedSlot : undefined;
  return slot ?? node.parentElement ?? (node.parentNode instanceof ShadowRoot ? node.parentNode.host : undefined);
}

/** The element itself, then its ancestors. */
export function lineage(element: Element, limit = Number.POSITIVE_INFINITY): Element[] {
  const chain: Element[] = [];
  for (let next: Element | undefined = element; next && chain.length < limit; next = parentOf(next)) chain.push(next);
  return chain;
}

export function elementAt(x: number, y: number): Element | undefined {
  let hit = document.elementFromPoint(x, y) ?? undefined;
  while (hit) {
    const root = shadowOf(hit);
    // Slotted text belongs to the host, but is drawn in whatever holds its slot.
    const inner = root?.elementsFromPoint(x, y).find((element) => element !== hit);
    if (!inner || inner.getRootNode() !== root) break;
    hit = inner;
  }
  return hit;
}

export function focusedElement(): Element | undefined {
  let focused = document.activeElement ?? undefined;
  while (focused) {
    const inner = shadowOf(focused)?.activeElement;
    if (!inner) break;
    focused = inner;
  }
  return focused;
}

const range = document.createRange();

export function rangeOf(text: Text): Range {
  range.selectNodeContents(text);
  return range;
}

export const squeeze = (text: string | null | undefined) => (text ?? "").replace(/\s+/g, " ").trim();

export function isShown(element: Element): boolean {
  if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  const { width, height } = element.getBoundingClientRect();
  return width > 1 && height > 1;
}

const MOST_REMEMBERED = 5000;

/** A page has the same few class names on many elements. */
function remembering(work: (names: string) => string): (names: string) => string {
  const known = new Map<string, string>();
  return (names) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    const result = known.get(names) ?? work(names);
    known.set(names, result);
    return result;
  };
}

/** "saveBtn el-icon--plus" gives "save btn el icon plus". */
export const toWords = remembering((names) =>
  names
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z\u4e00-\u9fff]+/g, " ")
    .trim(),
);

/** "btn btn-delete" gives "btn,btn delete". */
export const toNames = remembering((names) => names.split(/\s+/).map(toWords).filter(Boolean).join(","));

/** These only line things up, and do not say that a box holds items or is the content. */
const ALIGNING = /\S*\b(?:items|content|justify)-(?:center|start|end|baseline|stretch|between|around)(?!\S)/g;

/** Utility classes for other states ("disabled:opacity-50", "data-[open]:block") say nothing of the present one. */
const withoutUtilities = remembering((names) => names.replace(/\S*[:[]\S*/g, "").replace(ALIGNING, ""));

export const classesOf = (element: Element) => withoutUtilities(element.getAttribute("class") ?? "");

/** Finds a class that ends in one of the words, as "tab-active" does, and does not deny it, as "not-active" does. */
export const stateClass = (words: string) =>
  new RegExp(`(^|[\\s_-])(?<!(^|[\\s_-])(not|non|no|un|in)[_-]+)(${words})(\\s|$)`);

export const classWords = (element: Element) => toWords(`${classesOf(element)} ${element.getAttribute("id") ?? ""}`);

export const describeTag = (element: Element) => element.localName + (element.id ? `#${element.id}` : "");

export const FIELDS =
  "input:not([type=hidden], [aria-hidden=true]), select:not([aria-hidden=true]), textarea, [role=combobox]";
