import type { Signs } from "../language.ts";

export const signs: Signs = {
  sortOfDialog: /确认(?:对话|弹)?[框窗]|抽屉/,
  describedName: /^(?:其他|其它|多余|额外|重复|异常|空白|置灰|以上|左右)|^[新旧空]$|\p{L}\/\p{L}/u,
  appsDoing: /^(?:页面|系统|(?:用户)?退出)/,
  leadsTo: /^(?:之?后|以后)?[,;、]?并?(?:进入|跳转|转到|来到|返回|回到|打开|关闭)/,
  sameSubject: /^(?:也|还|仍|同时|应该?|不再?|未)*(?:显示|展示|内容|没?有)(?!.*(?:提示|消息|弹窗|对话框|页))/,
};
