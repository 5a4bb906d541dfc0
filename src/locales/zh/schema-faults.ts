// zod's own Chinese keeps the English names of types, and is a programmer's.
import type { core } from "zod";
// By its own path, as `z.locales` would bring every language into the bundle.
import zhCN from "zod/v4/locales/zh-CN.js";

const OBJECT = '应为用花括号括起来的 { "名称": 值 }';
const TYPES: Record<string, string> = {
  string: "应为加英文双引号的文字",
  number: "应为数字，不加引号",
  int: "应为整数",
  boolean: "应为 true 或 false，不加引号",
  array: "应为用方括号括起来的列表",
  object: OBJECT,
  record: OBJECT,
};
const UNITS: Record<string, string> = { string: "个字符", array: "项" };
const MOST_KEYS_LISTED = 20;

/** Never quotes the value, which may be a password. */
export const faultInChinese: core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type":
      if (issue.input === undefined) return "缺少这一项";
      return TYPES[issue.expected] ?? zhCN().localeError(issue);
    case "invalid_value":
      return `应为 ${issue.values.map((value) => JSON.stringify(value)).join(" 或 ")}`;
    case "too_small":
      if (issue.origin in UNITS) return `至少要有 ${issue.minimum} ${UNITS[issue.origin]}`;
      return `${issue.inclusive ? "不能小于" : "应大于"} ${issue.minimum}`;
    case "too_big":
      if (issue.origin in UNITS) return `最多只能有 ${issue.maximum} ${UNITS[issue.origin]}`;
      return `${issue.inclusive ? "不能大于" : "应小于"} ${issue.maximum}`;
    case "unrecognized_keys": {
      const known = Object.keys((issue.inst as core.$ZodObject | undefined)?._zod.def.shape ?? {});
      const unknown = `没有${issue.keys.map((key) => `“${key}”`).join("、")}这一项`;
      const meant = known.filter((name) => issue.keys.some((key) => key.toLowerCase() === name.toLowerCase()));
      if (meant.length > 0) return `${unknown}。是不是想写 ${meant.join("、")}？`;
      return known.length > 0 && known.length <= MOST_KEYS_LISTED ? `${unknown}。可以写：${known.join("、")}` : unknown;
    }
    case "invalid_key":
      return "不能用这个名称";
    case "invalid_union":
      return "这一项不能这样写";
    default:
      return zhCN().localeError(issue);
  }
};
