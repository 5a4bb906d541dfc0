import type { Locale } from "../../locales/messages.ts";
import { newBook } from "./xlsx/new-book.ts";

const CASE_WIDTHS = [12, 12, 26, 26, 44, 32, 12, 14, 60];
const VARIABLE_WIDTHS = [16, 24, 70];

const STARTERS = {
  en: {
    sheets: ["Test Cases", "Variables"],
    cases: [
      [
        "Case ID",
        "Module",
        "Title",
        "Preconditions",
        "Steps",
        "Expected Result",
        "Depends On",
        "Test Result",
        "Test Record",
      ],
      [
        "CASE-001",
        "Greeting",
        "Greeting a visitor",
        "I open the demo page",
        '1. Type "{{visitor}}" into the "Name" field\n2. Click the "Greet" button',
        '"Hello, {{visitor}}" is displayed',
        "",
        "",
        "",
      ],
    ],
    variables: [
      ["Name", "Value", "Notes"],
      ["BASE_URL", "", 'The address of your app. Once it is set, begin a case with: Open "/"'],
      ["visitor", "Ana", "Steps use it as {{visitor}}"],
    ],
  },
  zh: {
    sheets: ["测试用例", "变量"],
    cases: [
      ["用例编号", "模块", "用例标题", "前置条件", "测试步骤", "预期结果", "用例依赖", "测试结果", "测试执行过程"],
      [
        "CASE-001",
        "问候",
        "问候访客",
        "我打开演示页面",
        "1. 在“姓名”输入框中输入“{{访客}}”\n2. 点击“问候”按钮",
        "页面显示“你好，{{访客}}”",
        "",
        "",
        "",
      ],
    ],
    variables: [
      ["变量名", "默认值", "说明"],
      ["BASE_URL", "", "应用的地址。填写后，可把前置条件改为：打开 /"],
      ["访客", "小林", "在步骤中写作 {{访客}}"],
    ],
  },
} satisfies Record<Locale, { sheets: [string, string]; cases: string[][]; variables: string[][] }>;

/** The workbook that `init` writes. Its case runs against the demo page that `init` writes beside it. */
export function starterWorkbook(language: Locale): Uint8Array {
  const { sheets, cases, variables } = STARTERS[language];
  return newBook([
    { name: sheets[0], rows: cases, widths: CASE_WIDTHS },
    { name: sheets[1], rows: variables, widths: VARIABLE_WIDTHS },
  ]);
}
