import { closest, distance } from "fastest-levenshtein";
import { simplify } from "../../locales/zh/traditional.ts";

export const ROLES = [
  "id",
  "module",
  "title",
  "precondition",
  "stepNumber",
  "steps",
  "data",
  "expected",
  "dependency",
  "priority",
  "tags",
  "result",
  "record",
] as const;
/** What a column is for. Sayso writes the verdict to `result`, and the step-by-step account to `record`. */
export type Role = (typeof ROLES)[number];

const spellings = (...ranks: string[]) => ranks.map((rank) => new RegExp(`^(?:${rank})$`));

/** The rank, among the spellings of `record`, of "Actual Result". */
export const ACTUAL_RANK = 2;
export const OWN_ACTUAL = /^sayso(actual|实际结果)$/;

/** Normalised headers, the surest first. Where one is listed under several roles, the column's content decides. */
const SPELLINGS: Record<Role, RegExp[]> = {
  id: spellings(
    "(test|testcase|case|tc)(id|no|number|#|ref|key)|(测试)?(用例|案例|case)(编号|id|号|序号|编码|标识)|测试(编号|id)",
    "id|key|编号|(test)?scenario(id|no|#)",
    "#|no|number|s[lr]?no|s[ln]|s#|serial(no|number)|序号|tc|testcases?|用例",
  ),
  module: spellings(
    "(test)?module(name)?|(所属|功能|项目|测试|一级|系统)?模块(名称?)?|用例目录|所属目录",
    "(test)?suite|section(path)?|feature(name)?|mainarea|area|component|pageview|functionality|测试项目|测试需求|需求功能点|测试功能|功能",
    "(test)?scenarios?|subarea|submodule|page|测试项|测试子项|子功能|子模块|二级模块|功能点|测试场景",
  ),
  title: spellings(
    "(test|testcase|case|tc)(title|name)|title(backlogitem)?|(测试)?(用例|案例|case)(标题|名称?)|标题|测试标题",
    "testcases?|测试用例|用例",
    "(testcase|test|case)?(summary|objective)|(testcase|case|scenario)description|测试目的|用例(描述|说明)|测试描述|测试点|(测试|用例)概述",
    "(test)?scenarios?(name|title)?|测试场景|场景|测试内容|测试子项",
    "(test)?description|name|purpose|test|名称|描述|测试项|功能点|检查项",
  ),
  precondition: spellings(
    "(test)?pre(conditions?|requisites?|requisitions?|requsites?|reqs?)|(前置|预置|前提|预制|先决|初始|预设)条件|前置(步骤)?|前提",
    "setup|given|(precondition|prerequisite|前置条件|前提条件).+",
  ),
  stepNumber: spellings("(test)?steps?(#|no|number|num|id)|步骤(号|编号|序号)", "(test)?steps?|(测试|操作)?步骤"),
  steps: spellings(
    "(test|testcase|testing|execution)?steps?(to(reproduce|execute|perform|follow)|descriptions?|details?|actions?)?|(测试|操作|用例|执行|测试操作)?步骤(描述|说明|详情)?",
    "(test|detailed)steps.+|(测试|操作)步骤(?!名称|数|编号|序号).+|(test|testcase|user)?(actions?|procedures?)|actionsteps?|(输入[及与和]?)?操作(描述|过程|说明)?|测试(过程|方法|操作)|when",
    "(test|testcase)?description|检验点|描述|测试描述",
  ),
  data: spellings("(test|input|testinput|steps?)?data|(test)?inputs?(values?)?|(测试|输入)?数据|(测试)?输入(值|参数)?"),
  expected: spellings(
    "(steps?)?(expected|expect)(results?|outcomes?|outputs?|behaviou?r|response)?|expectations?|stepsresults?|(步骤)?(预期|期望|期待|预计|预测)的?(测试)?(结果|输出|效果)?|测试预期",
    "expected(?!time|duration|date|effort).+|(预期|期望)(?!时|工).+",
    "(test)?results?|outcome|then|测试结果|结果",
  ),
  dependency: spellings("(case)?dependenc(y|ies)|dependson|用例依赖|依赖(用例)?|前置用例"),
  priority: spellings("(test|testcase)?priority|importance|(用例)?(优先级|等级|级别)|重要(级别?|程度|性)"),
  tags: spellings("tags?|labels?|标签"),
  result: spellings(
    "sayso(result|结果)",
    "(test|execution|run)(results?|status)|verdict|(status|result)?pass(ed)?(or)?fail(ed)?.*|(test)?passed|pf|(测试|执行|用例)(结果|结论)|(执行|测试)状态|验收(情况|结果)|是否通过",
    "(testcase|final|overall)?(stat(us)?|results?)|outcome|结果|结论|步骤结果|状态",
    "actual(results?|outputs?|outcomes?)?|(实际|实测)(结果|输出)",
  ),
  record: spellings(
    "sayso(record|记录)",
    "(test|execution)(record|log)|(测试)?执行(过程|记录)",
    "(actual|observed)(results?|outputs?|outcomes?|behaviou?r)?|(实际|实测)(测试)?(结果|输出|情况)",
  ),
};

const OFTEN_MISSPELT = [
  "precondition",
  "condition",
  "prerequisite",
  "requisite",
  "scenario",
  "expected",
  "description",
  "priority",
  "result",
  "actual",
  "module",
];

function respell(word: string): string {
  const singular = word.toLowerCase().replace(/s$/, "");
  const likeliest = closest(singular, OFTEN_MISSPELT);
  return distance(singular, likeliest) <= (likeliest.length < 8 ? 1 : 2) ? likeliest : word;
}

/** Test management tools export "Steps (Expected Result)" and "Test Script (Step-by-Step) - Step". */
const EXPORTED = /^steps\s*\((?=expected)|^test script \(.*\)\s*-/i;
const HINT = /[([【][^)\]】]*[)\]】]?/g;

/** Sets aside case, width, spaces, line breaks and punctuation. */
export const normalise = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, "");

/** The ways to read a header: whole, without its bracketed hint or cycle number, by that hint, or one language of two. */
function readings(header: string): string[] {
  const text = simplify(header.normalize("NFKC")).replace(EXPORTED, "");
  const bare = text.replace(HINT, "");
  const halves = /\p{Script=Han}/u.test(bare)
    ? [bare.replace(/\P{Script=Han}/gu, ""), bare.replace(/\p{Script=Han}/gu, "")]
    : [];
  const action = /\((action|step)/i.test(text) && /^\s*description/i.test(text) ? ["steps"] : [];
  return [
    text,
    bare,
    bare.replace(/[a-z]{5,}/gi, respell),
    bare.replace(/\s*\d+\s*$/, ""),
    bare.split("\n")[0] ?? "",
    ...halves,
    ...action,
  ].map(normalise);
}

/** Each role that a header may have, with how sure its spelling is: 0 is the surest. */
export function rolesOf(header: string): Map<Role, number> {
  const roles = new Map<Role, number>();
  if (!header || header.length > 120) return roles;
  const forms = [...new Set(readings(header))];
  for (const role of ROLES) {
    const rank = SPELLINGS[role].findIndex((pattern) => forms.some((form) => pattern.test(form)));
    if (rank >= 0) roles.set(role, rank);
  }
  return roles;
}
