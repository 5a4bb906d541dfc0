// The words with which pages write numbers.

/** "1.2M" may be millions or metres, and is not 1.2 in the first case. */
export const SCALE = /^[kmbw]\b|^ ?(?:(?:k|bn|mn)\b|thousand|[mb]illion|trillion|[百千万亿](?![克米瓦分]))/;
export const NEGATIVE = /(?:(?:^|[^a-z])-|负)(?: ?\p{Sc}?|[a-z]{1,3}\p{Sc}|[a-z]{3}) ?$/u;

/** The dash in "Total - 5" may only part the two, that in "5.00-" may be a sign, "1.200 €" may be 1200, and "▼ 2%" is a fall. */
export const UNCLEAR_NUMBER = /\d\d折|[▼▽↓⬇▾]|\p{L} - \p{Sc}?\d|\d-$|[1-9]\d*\.\d{3} ?€/u;
export const CHINESE_NUMERAL = /[零一二两三四五六七八九十百千万]/;

/** Two characters that can only be one number, which those where 张三 meets 一班 are not. */
export const CHINESE_NUMBER = /[一二两三四五六七八九十][十百千万]|[十百千万][零一二两三四五六七八九]/;

export const OR_MORE = /(?:[>≥]=?|\bover|more than|at least|超过|大于|至少) ?\p{Sc}?\d|\d[^\d\s]?(?:\+|以上)|or more/u;
export const OR_LESS = /(?:[<≤]=?|\bunder|(?:less|fewer) than|up to|小于|不足|最多) ?\p{Sc}?\d|以[下内]|or less/u;
