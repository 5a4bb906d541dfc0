export const WAITING = {};
