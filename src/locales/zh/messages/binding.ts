import type { BINDING as EN } from "../../en/messages/binding.ts";

const ROLES: Record<string, string> = {
  ...{ page: "页面", frame: "框架", group: "元素", text: "文字", label: "标签", heading: "标题", image: "图片" },
  ...{ button: "按钮", link: "链接", textbox: "输入框", checkbox: "复选框", radio: "单选框", radiogroup: "单选组" },
  ...{ switch: "开关", combobox: "下拉框", listbox: "选项列表", option: "选项", slider: "滑块", file: "文件框" },
  field: "输入项",
  ...{
    tab: "页签",
    menu: "菜单",
    menuitem: "菜单项",
    table: "表格",
    row: "行",
    cell: "单元格",
    columnheader: "列标题",
  },
  ...{ list: "列表", listitem: "列表项", form: "表单", dialog: "对话框", region: "区域", navigation: "导航栏" },
  ...{ sidebar: "侧边栏", header: "页头", footer: "页脚", main: "主区域", tooltip: "悬浮提示", progress: "加载图标" },
  ...{ alert: "提示", column: "列" },
};
const UNSEEN: Record<string, string> = {
  ...{ hidden: "被隐藏", transparent: "完全透明", clipped: "被裁掉", covered: "被遮住" },
};

export const BINDING: typeof EN = {
  role: (role) => ROLES[role] ?? role,
  thing: (role, label) => `${role}“${label}”`,
  thingIn: (thing, place) => `${place}中的${thing}`,

  signs: (first, second) => `${first}，以及${second}`,
  "sign.name": "标记中的名称",
  "sign.label": "它的标签",
  "sign.text": "它自身的文字",
  "sign.role": "它的角色",
  "sign.header": "所在列的列标题",
  "sign.key": "表示该行名称的单元格",
  "sign.selector": "CSS 选择器",
  "sign.previous": "上一步涉及的对象",
  "sign.wordsBeside": "它旁边的文字",
  "sign.hint": "它的占位文字或悬浮提示",
  "sign.title": "它的标题",
  "sign.value": "它包含的一个值",
  "sign.subject": "页面的主题",
  "sign.layout": "它的排版",
  "sign.position": "它的位置",
  "sign.id": "它的 id",
  "sign.class": "它的类名",
  "sign.icon": "它的图标",
  "sign.synonym": "意思相近的词",
  "sign.prefix": "名称的开头",
  "sign.mention": "其中提到了这些文字",
  "sign.outerTitle": "更上层的标题",
  "sign.shape": "它的形状",
  "sign.description": "它符合描述",
  "sign.unnamed": "它没有别的名称",
  "sign.unique": "它是唯一的一个",

  "miss.none": (target) => `没有找到${target}。`,
  "miss.noReferent": "看不出“它”或“该行”指的是什么，请直接写出名称。",
  "miss.unseen": (thing, why) => `${thing}在页面中，但${UNSEEN[why] ?? "看不见"}。`,
  "miss.guessed": (target, things, sign) => `没有明确的${target}。可能是${things}，但唯一的依据是${sign}。`,
  "miss.nameTheRow": "请写出该行的完整名称，或写“包含……的行”，或说明它在哪一列。",
  "miss.useItsWords": "请使用页面上的叫法。",
  "miss.noColumn": (column) => `那里的表格或列表都没有“${column}”这一列或标签。`,
  "miss.twinRows": (rows) => `有多行符合，但并非每行都有它：${rows}。请说明是哪一行。`,
  "miss.outsideScope": (thing) => `可能是${thing}，但看不出它是否属于该区域。`,
  "miss.paraphrase": "没加引号的词可能只是转述，找不到不能说明问题：请给页面上的原文加上引号。",
  "miss.ambiguous": (count, target) =>
    `有 ${count} 个对象同样符合${target}。请说明是哪一个：在哪一行、哪个对话框或区域，在什么旁边，或写“第一个”。`,

  "coverage.unreachable": "浏览器无法连接应用，因此页面上缺少什么不能说明问题。",
  "coverage.status": (status) =>
    `应用返回了错误 ${status}，因此页面上缺少什么不能说明问题。如果这是预期的，请先检查该错误。`,
  "coverage.errorPage": (words) =>
    `页面显示“${words}”，因此页面上缺少什么不能说明问题。如果这是预期的，请先检查这些文字。`,
  "coverage.blank": "页面是空白的，因此缺少什么不能说明问题。",
  "coverage.canvas": "它可能画在画布上，而画布无法读取。",
  "coverage.frame": "它可能在一个无法读取的框架里。",
  "coverage.unscrolled": "滚动后还会出现更多内容，且未能读到末尾。",
  "coverage.editor": "编辑器只绘制了一部分行，其余文字无法读取。",
  "coverage.loading": "其中的行仍在加载。",
};
