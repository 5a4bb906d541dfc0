/** The `model` that stands for a coding agent, which answers a run's requests through commands. */
export const AGENT = "agent";
