import type { ACTING as EN } from "../../en/messages/acting.ts";

export const ACTING: typeof EN = {};
