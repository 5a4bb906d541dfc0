import type { RUNNING as EN } from "../../en/messages/running.ts";

export const RUNNING: typeof EN = {};
