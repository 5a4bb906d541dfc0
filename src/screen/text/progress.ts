import { PROGRESS_EN, PROGRESS_ZH } from "../../locales/page-words.ts";

export const readsAsProgress = (text: string) => PROGRESS_EN.test(text) || PROGRESS_ZH.test(text);

/** "Processing" and 处理中 are also statuses that stay; with an ellipsis, or as "Loading", they are not. */
export const readsAsWaiting = (text: string) => readsAsProgress(text) && /(\.{3}|…)$|^loading$|加载中$/i.test(text);
