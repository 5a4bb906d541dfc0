import type { Stop } from "../core/run/result.ts";
import type { Conclusion } from "../core/run/verdict.ts";
import { because, message } from "../locales/messages.ts";

export const CANCELLED: Stop = { reason: "cancelled", ...because(message("stop.cancelled")) };
export const INTERRUPTED: Stop = { reason: "interrupted", ...because(message("stop.interrupted")) };
export const FAIL_FAST: Stop = { reason: "fail-fast", ...because(message("stop.failFast")) };

/** The verdict of a case that a stop has cut short. */
export const skippedBy = (stop: Stop | undefined): Conclusion => ({
  status: "skipped",
  why: stop?.why,
  message: stop?.message,
});

/** It ends the cases as a stop would, but the run goes on to its clean-up. */
export const SET_UP_MISSED: Stop = { reason: "fail-fast", ...because(message("stop.setUpMissed")) };
