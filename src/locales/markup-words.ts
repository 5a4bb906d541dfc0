// Class names and ids are in English, whatever language a page is in.

/** Each line: what testers call a sort of record, and what its markup may say. */
const RECORDS = [
  "folder directory 文件夹",
  "file 文件",
  "attachment 附件",
  "message mail email 邮件 消息",
  "contact 联系人",
  "user 用户",
  "member 成员",
  "comment 评论",
  "post article 文章",
  "image picture photo 图片",
  "product goods 商品 产品",
  "order 订单",
  "task todo 任务 待办",
];

export const RECORD_NOUNS = RECORDS.flatMap((line) => line.split(" "));

/** As those, with the parts of a page and a record's values. */
const NOUNS = [
  ...RECORDS,
  "statusbar 状态栏",
  "toolbar tools 工具栏",
  "toc contents 目录",
  "index 索引",
  "preview 预览",
  "results result 结果 搜索结果",
  "details detail 详情 详细信息",
  "summary 摘要 汇总 概要",
  "breadcrumb breadcrumbs 面包屑",
  "history 历史 历史记录",
  "tag badge chip pill 标签 徽标 角标",
  "sender from 发件人",
  "recipient 收件人",
  "subject 主题",
  "title 标题",
  "name 名称 姓名",
  "author creator by 作者 创建人",
  "assignee 负责人 经办人",
  "group 分组 群组",
  "page 页面",
  "category 分类 类别",
  "status state 状态",
  "date 日期",
  "progress 进度",
  "time 时间",
  "size 大小",
  "price 价格",
  "amount 金额",
  "quantity qty 数量",
  "total 合计 总计",
  "description desc 描述 说明",
  "phone tel mobile 电话 手机 手机号",
  "address 地址",
].map((line) => line.split(" "));

export const markupWords = (noun: string) => NOUNS.find((words) => words.includes(noun));

/** The nouns that a figure's own form bears out. */
export const NOUNS_OF_FORM = {
  money: "price amount total",
  share: "progress",
  time: "date time",
  digits: "phone",
  count: "quantity amount total size",
};

const LISTS = "list|table|grid|items|view|panel";
/** What the markup may call a place that holds things of one sort. */
export const LIST_WORD = new RegExp(`^(?:${LISTS})$`);
/** What a class name may run on into, with no dash: "folderlist". */
export const RUNS_ON = new RegExp(`(?<=[a-z]{4})(?:${LISTS}|to)\\b`, "g");
