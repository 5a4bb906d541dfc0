export const BINDING = {};
