// Ids start with a mark of this document, so that one from before a navigation can never name anything after it.
export const documentMark = Math.random().toString(36).slice(2, 7);
const ids = new WeakMap<Node, string>();
const nodes = new Map<string, Node>();
let count = 0;

export const freshId = () => `${documentMark}.${count++}`;

export function idOf(node: Node): string {
  let id = ids.get(node);
  if (!id) {
    id = freshId();
    ids.set(node, id);
  }
  nodes.set(id, node);
  return id;
}

/** A node that comes back keeps its id, and is found by it once it has been read again. */
export function forgetRemoved(): void {
  for (const [id, node] of nodes) if (!node.isConnected) nodes.delete(id);
}

/** An id with a "/" part names text that a control draws itself, and stands for the control. */
export function nodeOf(id: string): Node | undefined {
  const node = nodes.get(id.split("/")[0] ?? id);
  return node?.isConnected ? node : undefined;
}

export function elementOf(id: string): Element | undefined {
  const node = nodeOf(id);
  return node instanceof Element ? node : (node?.parentElement ?? undefined);
}
