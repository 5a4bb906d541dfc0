// How a step begins.

export const STEP_KEYWORDS = ["given", "when", "then", "假如", "假设", "假定", "那么"];

/** "I archive the order", but not a story's "I want to archive orders". */
export const FIRST_PERSON_ACT = /^I (?!(?:want|need|wish|would|can|should be able)\b)|^我(?![想希要需能可们])/;

/** "See the ticket" points the reader elsewhere, though as a step it would look for those words. */
export const CROSS_REFERENCE = /^(?:see |[参详]?见)[^"“]*$/i;
