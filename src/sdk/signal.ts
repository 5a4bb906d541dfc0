import type { Signal } from "../core/op/readiness.ts";

/** What readiness contracts and states' signatures are made of. */
export const signal = {
  attribute: (selector: string, name: string, { equals }: { equals?: string } = {}): Signal => ({
    kind: "attribute",
    selector,
    name,
    equals,
  }),
  selector: (selector: string, state: Extract<Signal, { kind: "selector" }>["state"] = "visible"): Signal => ({
    kind: "selector",
    selector,
    state,
  }),
  text: (contains: string, selector = "body"): Signal => ({ kind: "text", selector, contains }),
  url: (contains: string): Signal => ({ kind: "url", contains }),
};
