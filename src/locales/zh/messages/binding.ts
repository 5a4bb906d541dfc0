import type { BINDING as EN } from "../../en/messages/binding.ts";

export const BINDING: typeof EN = {};
