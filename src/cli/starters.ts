import type { Locale } from "../locales/messages.ts";

/** A page small enough to go in a URL, so that the first run needs no app and no network. */
function demoPage(comment: string, field: string, button: string, greeting: string): string {
  const greet = `document.querySelector('p').textContent='${greeting}'+document.querySelector('input').value`;
  const html = `<meta charset=utf-8><label>${field} <input></label> <button onclick="${greet}">${button}</button><p>`;
  return `import { step } from "sayso";

${comment}
export const openDemo = step(/^(?:I open the demo page|我打开演示页面)$/, async ({ page }) => {
  await page.goto(\`data:text/html,\${encodeURIComponent(DEMO)}\`);
});

const DEMO = \`${html}\`;
`;
}

const ENGLISH_COMMENT = `// A custom step gets Playwright's page. Most steps need none: see \`sayso list-deterministic\`.
// This one stands in for your app. Delete it once your tests open real pages.`;

const CHINESE_COMMENT = `// 自定义步骤可以使用 Playwright 的页面。多数步骤不用自己写，见 \`sayso list-deterministic\`。
// 这个步骤暂时代替你的应用。等用例打开的都是真实页面，就可以删掉它。`;

const ENGLISH = `Feature: A first test

  # To test your own app, set "baseUrl" in sayso.config.json and begin with: Given I open "/"
  Scenario: Greeting a visitor
    Given I open the demo page
    When I type "Ana" into the "Name" field
    And I click the "Greet" button
    Then I should see "Hello, Ana"
`;

const CHINESE = `# language: zh-CN
功能: 第一个测试

  # 要测试自己的应用，请在 sayso.config.json 中设置 "baseUrl"，并把第一步改为：假如 我打开 "/"
  场景: 问候访客
    假如 我打开演示页面
    当 在“姓名”输入框中输入“小林”
    并且 点击“问候”按钮
    那么 页面显示“你好，小林”
`;

/** The files that `init` writes, for each language. */
export const STARTERS: Record<Locale, Record<string, string>> = {
  en: { "features/first.feature": ENGLISH, "steps/demo.mjs": demoPage(ENGLISH_COMMENT, "Name", "Greet", "Hello, ") },
  zh: { "features/first.feature": CHINESE, "steps/demo.mjs": demoPage(CHINESE_COMMENT, "姓名", "问候", "你好，") },
};
