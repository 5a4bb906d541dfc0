// Words that Sayso reads in workbooks, or writes there and must know again.

/** The header, normalised, under which keyword-driven tools name what a step acts on. */
export const ELEMENT_HEADER =
  /^((page|ui|web|test)?(element|object|locator|selector|target|control)s?(name|value|id)?|xpath|(页面|操作|定位)?(元素|对象|控件)(名称|定位)?|定位(器|方式|表达式))$/;

/** The status of a row that only informs, and is no test. */
export const INFORMATION = /^(i|info|information|说明)$/i;

/** Workbooks hold these from every release, so one that is changed must still be known in its old form. */
export const RECORD_WORDS = {
  en: {
    precondition: "Precondition: ",
    step: "Step: ",
    expected: "Expected: ",
    notRun: " (not run)",
    run: "Run ",
    attempt: (number: string) => `Attempt ${number}: `,
    pause: /^(Paused|Resumed) on \d/,
    others: (count: string) => `${count} steps, as they are written in this case`,
    was: [" (was: ", ")"],
  },
  zh: {
    precondition: "前置条件：",
    step: "步骤：",
    expected: "预期：",
    notRun: "（未执行）",
    run: "运行编号 ",
    attempt: (number: string) => `第 ${number} 次执行：`,
    pause: /^\d{4}-[\d :-]+\S* (暂停于|恢复执行)/,
    others: (count: string) => `${count} 个步骤，内容同本用例所写`,
    was: ["（原：", "）"],
  },
} as const;

/** What a module's name has beyond that of its page. */
export const MODULE_SUFFIX = /(?<=.)( (module|page)|模块|页面|功能)$/i;
