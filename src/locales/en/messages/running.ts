export const RUNNING = {};
