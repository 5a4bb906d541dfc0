/** The only words that a reading may leave out, besides those that say again what its Op says. */
export const FILLER = `the a an my this that any both following i i'm she user am is are be has have does can should
  verify check and then again still new back current to of on in for as with using page browser element text value shown`.split(
  /\s+/,
);
