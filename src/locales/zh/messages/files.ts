import type { FILES as ENGLISH } from "../../en/messages/files.ts";

export const FILES: typeof ENGLISH = {
  "file.unreadable": (name: string, cause: string) => `无法读取 ${name}：${cause}`,
  "file.newer": (name: string) => `${name} 来自更新版本的 Sayso。请升级后再读取。`,
  "file.notUtf8": (name: string) => `${name} 不是 UTF-8 文本。请另存为 UTF-8 编码（Excel 中选“CSV UTF-8”）。`,
  "file.tooLarge": (file: string, largestFileMib: string) => `${file} 超过了 ${largestFileMib} MiB。请拆成几个文件。`,
  "file.manySteps": (limit: string) => `这里超过了 ${limit} 个步骤。请拆分。`,
  "file.manyCells": (limit: string) => `这个步骤的表格超过了 ${limit} 个单元格。请拆分。`,
  "file.manyExpanded": (limit: string) => `算上背景和例子，文件到这里已超过 ${limit} 个步骤和单元格。请拆分。`,
  "file.otherLanguage": (word: string, language: string, otherLanguage: string, own: string) =>
    `“${word}”是 ${language} 的关键字，而这个文件用的是 ${otherLanguage}。请写成“${own}”，或把关键字全部改掉。`,
  "file.exactKeyword": (text: string) => `关键字必须正好写成“${text}”，否则这一行不会运行。`,
  "file.misplacedTitle": (word: string) =>
    `“${word}”不能写在这里。一个文件只有一个“功能”，“背景”写在最前面，“例子”跟在场景大纲的步骤之后。`,
  "file.strayStep": (word: string) =>
    `这行“${word}”不在任何场景的步骤中，不会运行。请在它上面加一行“场景:”，或在行首加 #。`,
  "file.unknownLanguage": (name: string) => `没有“${name}”这种语言。中文请写 # language: zh-CN，或者删掉这一行。`,
  "file.unevenRow": "这一行的列数和表格第一行不一样。请数一数竖线 |。",
  "file.spaceInTag": "标签里不能有空格。每个标签都要以 @ 开头。",
  "file.endsEarly": '文件没有写完。请用 """ 结束文本块，或在最后的标签下面写上场景。',
  "file.noFeatureLine": (feature: string) =>
    `缺少“${feature}:”这一行。请在本行上面写“${feature}: 名称”，其他文字的行首加 #。`,
  "file.noKeyword": "这一行没有以关键字开头。步骤请以“假如”“当”“那么”“并且”或 * 开头，注释以 # 开头。",
  "file.description": "这一行被当作描述，不会运行。如果它是步骤，请检查关键字。",
  "file.noExamples": (file: string, line: string) => `${file}:${line}：这个场景大纲没有例子。请加上例子表格。`,
  "file.emptyExamples": (file: string, line: string) =>
    `${file}:${line}：例子表格没有数据行，什么都不会运行。请写上表头和至少一行数据。`,
  "file.noScenario": "文件中没有场景。",
  "file.noScenarioAt": (file: string, stray: string, starts: string) =>
    `${file}:${stray} 不属于任何场景。各场景从这些行开始：${starts}。`,
  "file.missing": (name: string) => `${name} 不存在。请给出测试文件，或存放测试文件的文件夹。`,
  "file.lineOfFolder": (argument: string, name: string) => `${argument}：只有文件才能指定行号，而 ${name} 是文件夹。`,
  "file.noFeatures": (name: string) => `${name} 中没有 .feature 文件。可以用 \`sayso init\` 生成第一个。`,
  "file.notTests": (name: string, list: string) => `${name} 不是测试文件。Sayso 能读取 ${list}。`,
};
