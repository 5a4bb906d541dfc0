import type { WAITING as EN } from "../../en/messages/waiting.ts";

export const WAITING: typeof EN = {};
