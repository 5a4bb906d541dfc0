import type { CHECKING as EN } from "../../en/messages/checking.ts";

export const CHECKING: typeof EN = {};
