// English words by which a secret is told from prose. The strings are parts of patterns, for any letter case.

const setOf = (words: string) => new Set(words.trim().split(/\s+/));

/** What follows "password" in prose: the rest of a noun, an adverb, or the verb of the next clause. */
export const BESIDE_A_PASSWORD = setOf(`
  page screen form field box input textbox link button icon label tab dialog modal popup prompt section panel step menu
  checkbox toggle eye message error warning hint tooltip placeholder email mail text value reset recovery change update
  confirmation verification validation authentication auth login protection policy rule requirement criteria strength
  meter indicator length complexity expiry expiration history visibility manager generator reminder question answer
  setting option flow feature hash code number combination pair detail entry attempt check mismatch match matching
  differ empty blank unset set left hidden missing showing given sent first last now later here back my your our me
  him you go submit save continue proceed leave confirm log sign unlock type paste focus tap press autofill backwards
  enabled disabled expired required protected masked changed provided supplied entered filled saved stored cleared
  omitted correctly incorrectly successfully`);

/** What a password is said to be. Straight after "password" these are values: "with password wrong". */
export const QUALITIES = setOf(`
  weak strong weaker stronger secure insecure safe unsafe simple complex easy hard common shorter bigger big small
  optional right bad ok okay secret private public plain plaintext clear gone lost forgotten known unknown kept stolen
  reused used present absent active inactive current temporary identical equal similar case-sensitive sensitive more
  less enough always lowercase uppercase whitespace gibberish garbage symbol emoji one read-only readonly red dot
  bullet asterisk star`);

/** Words that join the parts of a sentence, and so end a value that is not quoted. */
export const JOINING =
  "and|then|but|or|to|in|into|on|at|for|from|as|with|so|before|after|when|while|again|twice|instead|too|via|by|using|without|because|until|if|exists?|is|was|can|should|[a-z]+ly";

/** Those of them that a password in plain words is as likely to hold. */
export const INSIDE_A_PASSWORD = "and|in|or";

/** A label that ends so is about a secret, and holds none: "Password hint", `token_type`. */
export const ABOUT_A_SECRET =
  "hint|length|error|message|msg|strength|policy|type|status|state|rule|requirements?|label|placeholder|name|count|expiry|expires|expiration|result|question";

export const SIGNS_IN = String.raw`\b(?:log|sign)\w*[ -]?(?:in|on)|credentials|\bauthenticat(?:e[sd]?|ing)\b|\b(?:gets?|got) in\b`;
export const ACCOUNT = String.raw`\b(?:(?:account|user ?name|user|login|admin|administrator|credential|creds)s?|e-?mail)\b`;
/** What may stand between "account" or "log in" and the name. */
export const BEFORE_A_NAME = String.raw`\b(?:is|are|as|with|using|to|the|a|an|of|test|system|app|site|named|called|enter|type|use)s?\b`;
/** What else a login may name. */
export const WHERE_TO = String.raw`\b(?:database|db|schema|tenant|organi[sz]ation|org|company|workspace|domain|realm|server|host|site|project|environment|instance|branch|store|role)(?: (?:name|id|code))?\b`;
/** "As bob with Google" gives no password. */
export const WAYS_IN = setOf(
  "sso saml oauth oidc ldap 2fa mfa otp passkey google github microsoft apple facebook okta",
);
/** Nor does "as bob with password blank". */
export const NOT_GIVEN = setOf("empty blank missing omitted unset again");
