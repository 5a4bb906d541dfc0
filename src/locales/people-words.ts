// How a sentence says whose step it is. Each pattern has the person's name in `name`, and the step itself, if there is one, in `rest`.

const QUOTED = `["“][^"“”]+["”]`;
const EN_NAME = `(?:the )?(?<name>${QUOTED}|[\\w.@-]+(?: [\\w.@-]+)?)`;
const ZH_NAME = `(?<name>${QUOTED}|[^，,\\s]{1,12}?)`;

/** These give the person a browser, whoever else there is. */
export const IN_BROWSER_OF = [
  new RegExp(`^(?:in|on) ${EN_NAME}['’]s (?:browser|session|screen),? (?<rest>.+)$`, "is"),
  new RegExp(`^在${ZH_NAME}的(?:浏览器|会话)[中里上]?[，,]? ?(?<rest>.+)$`, "s"),
  new RegExp(`^(?:I )?(?:switch|go)(?:es)? (?:back )?to ${EN_NAME}['’]s (?:browser|session|screen)\\.?$`, "i"),
  new RegExp(`^(?:切换[到回]|切回)${ZH_NAME}的(?:浏览器|会话)。?$`),
];

/** These count where a case has two such people. */
export const AS_PERSON = [
  new RegExp(`^as (?!an? )${EN_NAME}, (?<rest>.+)$`, "is"),
  new RegExp(`^以${ZH_NAME}的?身份[，,] ?(?<rest>.+)$`, "s"),
];

/** Only a person logs in or opens an address, so the subject of such a sentence is one. */
export const ARRIVES = [
  new RegExp(
    `^(?!(?:I|We|He|She|They|You|The|Then|User|Successfully) )(?<name>${QUOTED}|\\p{Lu}\\p{Ll}+|[Uu]ser [A-Z\\d]) (?:(?:(?:is|has) (?:logged|signed)|logs|signs) in|(?:opens|visits|goes to) "?(?:/|http))`,
    "u",
  ),
  new RegExp(`^(?<name>${QUOTED}|用户 ?[A-Z\\d甲乙丙丁]) ?(?:.*登录|(?:打开|访问) ?“?(?:/|http))`, "u"),
];

/** What may stand before a person's name as a subject. */
export const ARTICLE = "(?:the )?";

/** A login that leaves the account unsaid. */
export const BARE_LOGIN =
  /^(?:I am logged in|(?:(?:is|has) (?:logged|signed)|logs|signs|I log|I sign) in|(?:已经?)?登录(?:系统)?)[.。]?$/i;

export const loginAs = (account: string): string => `I am logged in as "${account}"`;

export const JUST_LOOK = "I wait for the page to load";

/** An expectation is a person's if it says what they see, get or where they are. */
export const PERCEIVES =
  /^(?:(?:should|must|will|can|cannot|can't|does|doesn't|shouldn't|not|no longer|still|now|also) )*(?:(?:see|get|receive|notice|land)s? |(?:is|be|stays?|remains?) (?:not |still )?(?:on|at|redirected|taken|told|warned|asked|able|logged|signed) )|^(?:应该?|能够?|可以|不能|不应该?|无法|仍然?|也)*(?:看|收到|进入|跳转|停留)/i;

/** The grammar knows this subject, and Chinese needs none. */
export const withSubject = (rest: string): string => (/^\p{sc=Han}/u.test(rest) ? rest : `the user ${rest}`);
