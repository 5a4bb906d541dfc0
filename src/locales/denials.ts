// Words around a phrase by which a page says something other than the phrase does alone.

/** Words that turn what follows them into its opposite: "has not been", "isn't", 未能. */
export const DENIAL_EN =
  /(?:(?:\b(?:not|never|cannot|no longer)|n't)(?: (?:be|been|being|have|get|yet|an?|(?!only)\w+ly))*|\b(?:unable|failed|not able|yet) to(?: be)?)[ _-]$/i;
export const DENIAL_ZH =
  /(?:[未不没]能够?|无法|不可以?|不[是再会予]|不允许|不支持|[不未] |没有|[未没](?=被|成功|完全|全部))(?:被|成功|完全|全部)*$/;
/** "No results found", but neither "Yes No Cancel" nor "Invoice no 12". */
export const NONE_OF = /(?<!\byes[ /]+)\b(?:no|without) $/i;

/** A phrase that reports an outcome: "saved", "was sent", 支付成功. */
export const OUTCOME =
  /^(?:(?:is|are|was|were|has|have|been|\w+ly) )*(?:\w{2,}ed|sent|paid|made|done|complete|successful)\b|\b(?:is|are|was|were|been) (?:\w{2,}ed|sent|paid)\b|(?:.成功|完成|通过)$|^成功$/i;
/** Before an outcome, these say that it befell nothing, is yet to come, or is a condition. */
export const UNDONE_BEFORE = [
  /(?:^|[\n.!:;,] ?|\bbut )(?:nothing|nobody|(?:no|none|neither|zero|0) [a-z]+) (?:[a-z]+ ){0,5}$/i,
  /\b(?:(?:will|would|can|could|may|might|must|should|to) be|being|partially|partly|almost)(?: \w+ly)? $/i,
  /\b(?:if|once|until|unless|when|whether) (?:[a-z]+ ){0,4}$/i,
  /(?:是否|如果|若|等待|即将|部分)$/,
];
/** Before a verb, these make it the opposite verb: 取消收藏. */
export const REVERSAL = /(?:取消|撤销|撤回|解除|反)$/;
/** After an outcome, these say the same as `UNDONE_BEFORE`. */
export const UNDONE_AFTER =
  /^(?:[之以]?[后前](?![台端续往])|才|时(?!间)|则|的话|与否|吗|率|失败|:? ?0 ?[条个项件笔人]| 0 [a-z]+s\b)/i;
