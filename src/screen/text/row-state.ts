/** A class that tells of a state, and so differs among the records of one list. */
export const ROW_STATE = /^(odd|even|alt|first|last|active|selected|current|read|unread)$/;
