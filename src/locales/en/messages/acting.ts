export const ACTING = {};
