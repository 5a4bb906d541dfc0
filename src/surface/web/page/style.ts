/** An element's style at one moment. Each read of a computed style is a call into the browser, so these are made once. */
export interface Style {
  display: string;
  position: string;
  visibility: string;
  cursor: string;
  /** For all else. */
  computed: CSSStyleDeclaration;
}

export function styleOf(element: Element): Style {
  const computed = getComputedStyle(element);
  const { display, position, visibility, cursor } = computed;
  return { display, position, visibility, cursor, computed };
}
