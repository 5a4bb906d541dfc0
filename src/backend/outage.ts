import { CloudError } from "./cloud/cloud-error.ts";
import { StoreError } from "./local/store/errors.ts";

/** The place where runs live cannot be used just now. A run that is there can go on once it is back. */
export const isOutage = (error: unknown): error is CloudError | StoreError =>
  error instanceof CloudError || error instanceof StoreError;
