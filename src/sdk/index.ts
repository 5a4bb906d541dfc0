export type { HookContext, HookDefinition, StepContext, StepDefinition } from "../project/definitions.ts";
export { after, before, step } from "../project/definitions.ts";
