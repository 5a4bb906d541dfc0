/** A class by which records of one make differ. */
export const ROW_STATE = /^(odd|even|alt|first|last|active|selected|current|read|unread)$/;
