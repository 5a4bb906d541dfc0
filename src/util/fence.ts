/** Makes a write only if this process still drives the run, and throws if not. No takeover comes in between. */
export type Fence = (write: () => void) => void;

export const unfenced: Fence = (write) => write();
