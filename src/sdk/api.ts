export type { ReadinessContract, Signal } from "../core/op/readiness.ts";
export type { Profile } from "../core/profile.ts";
export type { MotionReceipt } from "../core/run/outcome.ts";
export type { HookContext, HookDefinition, StepContext, StepDefinition } from "../project/definitions.ts";
export { after, before, step } from "../project/definitions.ts";
export type { Effect } from "../surface/scripting/effect.ts";
export type { Gesture } from "../surface/scripting/gesture.ts";
export type { Locator } from "../surface/scripting/locator.ts";
export type { Frame, Page } from "../surface/scripting/page.ts";
export type { RoleName } from "../surface/scripting/query.ts";
export type { ActionOptions, StepEffect } from "../surface/scripting/runner.ts";
export { type MotionProfile, motion } from "../surface/web/motion.ts";
export { type LaunchedPage, type LaunchOptions, launch } from "./launch.ts";
export { type RunOptions, StateMachine } from "./machine/state-machine.ts";
export type {
  MachineResult,
  OutcomeContract,
  Progress,
  Signature,
  State,
  StopReason,
  Transition,
} from "./machine/states.ts";
export { signal } from "./signal.ts";
