// The page's words in every language at once, as a page does not say which it is in. They are conventions, and not the
// names of any one app.
import { PAGE as EN } from "./en/page.ts";
import { PAGE as ZH } from "./zh/page.ts";

const inAnyLanguage = (name: keyof typeof EN) =>
  new RegExp([EN, ZH].flatMap((words) => words[name]?.source ?? []).join("|"), "u");

export const {
  PROMPT_WORDS,
  SEARCH_WORDS,
  YES,
  NO,
  NO_DATA,
  MAYBE_NO_DATA,
  REFUSAL,
  LOGIN_TITLE,
  LOADING,
  CONFIRMATION,
  ASKS_TO_CONFIRM,
  DECLINING,
  TOAST,
  BANNER,
  DRAWER,
  NO_CHOICE,
  COMPLAINT,
  REASSURANCE,
  BREAKDOWN,
  RELATED_TO,
  INVITATION,
  BEFORE_QUERY,
  LACK,
  CART,
  GOODS,
  PRICE,
  TEXT_AREA,
  PAGE_SUFFIX,
  PAGE_SORT,
  BARE_TOTAL,
  RANKED,
  ADDRESSING,
  ADD_TO_CART,
  FOR_SALE,
  SELECTION,
  SELECT_ALL,
  PAGE_SIZE,
  NAMING,
  RELATION,
  COLUMN,
  TOTAL,
  ADD_ANOTHER,
  MAYBE_ADD_ANOTHER,
  NEXT_PAGE,
  TOTAL_COUNT,
  AFTER_SUBJECT,
} = Object.fromEntries(Object.keys(EN).map((name) => [name, inAnyLanguage(name as keyof typeof EN)])) as typeof EN;
export const PROGRESS_EN =
  /^(please wait|loading|saving|sending|submitting|processing|uploading|searching|fetching|deleting|updating)\b.{0,30}$|^\w+ing\b.{0,30}(\.{3}|…)$/i;
export const PROGRESS_ZH =
  /^正在.{1,12}$|请稍[候后等](\.{3}|…+)?$|(加载|载入|保存|提交|上传|登录|发送|查询|搜索)中(\.{3}|…+)?$|中(\.{3}|…+)$/;
