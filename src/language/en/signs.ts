import type { Signs } from "../language.ts";

export const signs: Signs = {
  sortOfDialog: /\bconfirm\w* ?\w+|\bdrawer\b/i,
  describedName:
    /^(?:new|old)(?: row)?$|^(?:other|extra|more|less|fewer|additional|further|remaining|duplicated?|unique|unexpected|broken|empty|blank|hidden|(?:dis|en)abled|(?:un)?(?:checked|selected)|highlighted|red|green)\b|\p{L}\/\p{L}/u,
  appsDoing:
    /^(?:(?:navigates|goes|opens|loads|reloads|refreshes|closes|clears|scrolls|expands|collapses)\b|(?:(?:\S+ ){0,2})returns? (?:back )?to\b)/,
  leadsTo:
    /^(?:, )?(?:and |& )?(?:(?:go|goes|navigates?|returns?|proceeds?) (?:back )?to (?!(?:the )?(?:url|previous)\b|\S*\/)|(?:then )?(?:(?:i|we|he|she|they|the user) )?(?:lands?|am|is|are) (?:on|at|in)\b)/,
  participle: /^(?:\w{3,}ed|seen|sent|run)$/i,
  sameSubject:
    /^(?:(?:should|must|not) )*(?:show|display)s?\b(?!.*\b(?:message|toast|notification|dialog|popup|page)\b)/,
};
