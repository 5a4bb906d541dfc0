import { InputError } from "../../util/input-error.ts";

/** Temporal or the bucket cannot be reached, or refuses. A run that has started is none the worse for it. */
export class CloudError extends InputError {}
