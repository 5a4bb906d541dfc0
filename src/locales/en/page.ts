// Words by which English pages say what a thing is. They are held against text in lower case.
export const PAGE = {
  PROMPT_WORDS: /^(please )?(enter|type|input|select|choose)( (your|an?|the))? |^your /,
  SEARCH_WORDS: /search|^q$|query|keyword/,
  YES: /^(yes|y|true|on|checked|ticked|1|✓|✔)$/,
  NO: /^(no|n|false|off|unchecked|unticked|0|)$/,
  /** Surely a note that a list has nothing in it. */
  NO_DATA:
    /^(no (\w+ ){0,2}(data|results?|records?|items?|rows?|entries|matches|found)\b.*|nothing (found|to show|here).*)$/,
  /** What a list with nothing in it may say, and what an entry might too. */
  MAYBE_NO_DATA:
    /^(sorry\W+)?(no \p{L}|none\b|nothing\b|nobody\b|empty\b|0 \p{L}|there (is|are) no\b|you (have no|don't have|haven't)\b)|\b(is|are) (currently )?empty\b|(not|n't) (find|match|found)\b|\b(found no|no match)/u,
  /** In a note that nothing was found, what comes just before the words that were looked for. */
  BEFORE_QUERY: /(\b(for|called|named|match\w*|with|like|find|found)|[:"'«])$/,
  /** "No orders yet", with the word for what is lacking. */
  LACK: /^(?:you have |there are )?no (\p{L}+)/u,
  /** The heading or title of a page that stands in for the one that was asked for. */
  REFUSAL:
    /^(error )?(40[134]|50[0234])\b|\b(not found|forbidden|unauthori[sz]ed|access denied|server error|bad gateway|service unavailable)\b/,
  LOADING: /^(loading|please wait)\b/,
  CONFIRMATION: /\bconfirm/,
  /** How a dialog asks whether to go on. */
  ASKS_TO_CONFIRM: /\?$|\b(are you sure|to confirm|please confirm)\b/,
  /** The answer by which one does not go on. */
  DECLINING: /^(cancel|no|not now|keep|stay|go back|never ?mind|don't)\b/,
  /** What testers call a message or a dialog of a certain shape. */
  TOAST: /toast|snackbar/,
  BANNER: /banner/,
  DRAWER: /drawer/,
  PAGE_SUFFIX: / [Pp]age$/,
  /** What a page's name may have round its subject: "Your cart", "user list". */
  PAGE_SORT: /^(your|my|all) | (list|listing|management|overview)$/,
  LOGIN_TITLE: /\b(log|sign) ?(in|on)\b/,
  /** What a dropdown shows until something is chosen. */
  NO_CHOICE: /^\W*(please )?(select|choose|pick)\b|^[-–—. ]+$/,
  COMPLAINT:
    /(?<!\b(no|0|without) )\b(errors?|failed|invalid|wrong|incorrect|denied|is required|could not|couldn't|cannot|can't|unable to)\b/,
  REASSURANCE: /\b(success\w*|saved|created|updated|deleted|removed|added|sent|done|welcome|thanks?|complete\w*)\b/,
  BREAKDOWN:
    /something went wrong|an error (has )?occurred|internal server error|(failed|unable) to (load|fetch)|could(n't| not) (be )?load/,
  ADD_TO_CART: /^add\b.* to (cart|basket|bag)\b/,
  CART: /\b(cart|basket|bag|wishlist)$/,
  PRICE: /^prices?$/,
  GOODS: /^(product|good|article)s?$/,
  FOR_SALE: /^products? for sale$/,
  /** The header over the boxes that select rows. */
  SELECTION: /^$|^(select|choose|pick|all)\b/,
  /** What testers call a field of several lines that has no label. */
  TEXT_AREA: /^(text ?area|(text |code |page )?editor|edit(ing)?)$/,
  SELECT_ALL: /^(select|check|toggle)[ -]all$/,
  PAGE_SIZE: /^(page size|(\w+ )?per page)$/,
  /** A column or a label whose value is what a record is called. */
  NAMING: /^((full|display|user|product|item|file|company) ?)?(name|title|subject)$/,
  /** A column or a label whose value is some other record. */
  RELATION: /\b(manager|owner|assignee|author|parent|supervisor|contact|lead|by|to)$|\bwhom?\b/,
  /** Words that are a column's header far more often than its value. */
  COLUMN: /^(name|title|description|qty|quantity|price|amount|total|status|date|actions?|item|product|id|type|email)$/,
  TOTAL: /^((grand|sub|page)[ -]?)?(totals?|sum|average)( ?\(.*\))?:?$/,
  /** A tile or a row that makes or fetches another record. */
  ADD_ANOTHER: /^(\+|(add|create)\b|(load|show|view|see|and) (\d+ )?(more|all|others?)\b)/,
  /** What comes before the name of some other record. */
  RELATED_TO: /\b(for|by|with|replaces|fits) $/,
  /** A link that offers to fill a value in. */
  INVITATION: /^(\+|(add|assign|set|choose|select|edit|upload)\b)/,
  MAYBE_ADD_ANOTHER: /^new\b/,
  NEXT_PAGE: /^\W*(next|older)\b|^(load|show|view|see|and|\+) ?(\d+ )?(more|all|others?)\b|^(\d+ )?more\W*$|^[›»>]$/,
  /** A list's own word for how many records it has in all. */
  TOTAL_COUNT:
    /\btotal:? (\d[\d,]*) \p{L}+s$|^(\d[\d,]*) (?:\p{L}+s|result|record|item|entry)(?: in (?:all|total)| total| found)?$/u,
  BARE_TOTAL: /^total:? (\d[\d,]*)$/,
  /** Values that have an order of their own, which is not the alphabet's. */
  RANKED:
    /^(lowest|low|normal|medium|high|highest|urgent|critical|minor|major|blocker|trivial|small|large|x*[sml]|bronze|silver|gold|platinum|beginner|intermediate|advanced|expert|junior|senior|first|second|third|fourth|fifth|spring|summer|fall|autumn|winter)$/,
  /** How a page speaks to its reader, as a record's name does not. */
  ADDRESSING: /[.!?]$|\b(your?|you're|here|yet|please)\b/,
  /** What may follow a noun in a title that is still about that noun: "Order history", but not "Customer orders". */
  AFTER_SUBJECT:
    /^($|\s*[\p{P}\p{S}]| ?\d| (list|table|grid|management|overview|history|directory|index|page|catalog(ue)?|admin|result|item|to|for|of|in|by|on|at|from|with|this|that|you)\b)/u,
};
