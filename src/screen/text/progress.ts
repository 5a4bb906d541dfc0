const PROGRESS_EN =
  /^(please wait|loading|saving|sending|submitting|processing|uploading|searching|fetching|deleting|updating)\b.{0,30}$|^\w+ing\b.{0,30}(\.{3}|…)$/i;
const PROGRESS_ZH =
  /^正在.{1,12}$|请稍[候后等](\.{3}|…+)?$|(加载|载入|保存|提交|上传|登录|发送|查询|搜索)中(\.{3}|…+)?$|中(\.{3}|…+)$/;

export const readsAsProgress = (text: string) => PROGRESS_EN.test(text) || PROGRESS_ZH.test(text);

/** "Processing" and 处理中 are also statuses that stay; with an ellipsis, or as "Loading", they are not. */
export const readsAsWaiting = (text: string) => readsAsProgress(text) && /(\.{3}|…)$|^loading$|加载中$/i.test(text);
