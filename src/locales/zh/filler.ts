/** The only words that a reading may leave out, besides those that say again what its Op says. */
export const FILLER =
  `的 了 中 中的 里 上 处 在 从 到 至 把 将 以 个 被 为 是 这 那一 一 一条 任何 和 并 但 再 后 时 都 以下 依次 同时 直接 重新 仍 还 已 已经
  现在 当前 刚才 默认 自动 应 应该 会 能 验证 我 用户 顾客 使用者 系统 页面 画面 文字 内容 值`.split(/\s+/);
