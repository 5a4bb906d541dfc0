import { listPhrases, renderTopics } from "./reference.ts";
import { LIMITS } from "./tokens.ts";
import { chinese } from "./zh/index.ts";

const INTRODUCTION = `# 句式

<!-- Written by \`npm run phrases\` from src/language/. Edit the tables there. -->

\`\`\`gherkin
当 在“城市”输入框中输入“杭州”
并且 点击“张三”所在行的“保存”按钮
那么 页面显示“已保存”
\`\`\`

写明做什么、对什么做，并给页面上的原文加上引号。Sayso 不用模型就能读懂下面这些句式。一句话要么整句读懂，要么不执行：只要有一个条件、修饰语或分句读不懂，这一步就记为“无法验证”，并给出一种可行的写法。用 \`sayso plan\` 可以看自己的步骤被理解成什么。下面每个例子都代表许多种说法，也都经过自动测试。[English](phrases.md)

| 成分 | 写法 |
|---|---|
| 主语 | 可以不写，也可以写“我”“用户”或角色（“管理员”）。角色登录时，使用同名的账号 |
| 引号 | \`“…”\` \`‘…’\` \`"…"\` \`'…'\` \`【…】\` \`「…」\` \`『…』\` \`《…》\`。引号里的内容原样使用 |
| 原文 | 加了引号的文字、数字、编号和变量。页面和它不符，这一步就失败 |
| 其他文字 | 可能只是说法不同，所以找不到时记为“无法验证” |
| 范围 | 对话框中的、X所在行的、X旁边的、第二条 |
| 行 | 负责人为“张三”的行、用户“张三”。列名和名词都会核对，“所有订单的……”也一样 |
| 其他名词 | “华东”节点。按文字去找；页面上分辨得出种类时，种类也要相符 |
| 虚词 | 只有这些词，以及重复句意的词，可以被略过：${chinese.filler.join("、")} |
| 方位和部位 | 表格下方的、对话框底部的 |
| 数量 | “共”统计所有页；“显示”“当前页”只统计显示出来的。没说清时，两种算法都要成立 |
| 附带说明 | 操作的目的、值的含义，或句末括号里的备注。下文用（括号）标出，不做检查 |
| 结果 | 点击之后的“进入……页面”“关闭弹窗”是检查，不是操作。要让 Sayso 去做，请在前面加“然后” |
| 分句 | 用逗号、“并”“然后”“再”连接。句首的范围对所有分句都有效 |
| 表格 | 填表单时，每行写一个字段和值，或写一行表头加一行数据。多行文本相当于又一段引号里的内容 |
| 测试数据 | 句子只写了字段时，从 Excel 的“测试数据”列取值。Sayso 绝不自己编造值 |
| 关键字 | 有歧义时起作用：同一句话写在“假如”后可能是操作，写在“那么”后是检查。Excel 的预期结果只检查，不操作；整句加了引号，就是要找的文字 |
| 选择器 | 加了引号的 CSS 选择器（\`"#save"\`、\`".row"\`）可以指定元素。不支持 XPath |
| 长度 | 最多 ${LIMITS.characters} 个字符、${LIMITS.tokens} 个词；一段引号里的内容或一个汉字算一个词 |

这些写法是有意不支持的：只写目标（“创建一张发票”）、没提到屏幕上任何东西的结果（“页面正常”）、条件、对值的描述（“无效的邮箱”）、准备数据，以及没写时间的等待。可以在[工作室](studio.zh-CN.md#示教)里示范一次，或者写成[流程或自定义步骤](custom-steps.md)。

例子中以 \`data:\` 开头的行，是这条用例的测试数据。
`;

/** The text of docs/phrases.zh-CN.md: the Chinese examples, each with what the grammar makes of it. */
export function renderChineseReference(): string {
  const phrases = listPhrases().filter(({ language }) => language === chinese.name);
  return `${INTRODUCTION}${renderTopics(phrases, "##", "| 步骤 | 含义 |", "zh")}`;
}
