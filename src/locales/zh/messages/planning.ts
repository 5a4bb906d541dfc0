import type { PLANNING as ENGLISH } from "../../en/messages/planning.ts";

export const PLANNING: typeof ENGLISH = {
  "plan.strayError": (cause: string) => `有错误在步骤之外抛出。是不是某个自定义步骤漏写了 await？${cause}`,
  "plan.noCopy": (name: string, cause: string) =>
    `无法保存 ${name} 的备份（${cause}）。请用 --state-dir 指定另一个文件夹。`,
  "plan.noWorkbookResults": (runId: string) => `运行 ${runId} 没有工作簿的结果。`,
  "plan.appOnWeb": (app: string) => `@app:${app} 与 @device:web 冲突。请去掉一个。`,
  "plan.noDevice": (device: string, list: string) => `没有“${device}”这种设备。可用：web, ${list}。`,
  "plan.severalApps": (wanted: string, known: string) => `配置中有不止一个${wanted}。请指明：${known}。`,
  "plan.noApp": (wanted: string, known: string) =>
    `配置中没有${wanted}。请加到 sayso.config.json 的 "apps" 下，现有：${known}。`,
  "plan.noEngine": (place: string, name: string, list: string) => `${place}：没有“${name}”这个引擎。可用：${list}。`,
  "plan.emptyTag": (place: string, prefix: string) => `${place}：${prefix} 的冒号后面要紧跟一个值。`,
  "plan.rivalTags": (place: string, tag: string, otherTag: string, otherPlace: string) =>
    `${place}：${tag} 与 ${otherPlace} 处的 ${otherTag} 冲突。一个任务只能有一个，请去掉另一个。`,
  "plan.badTimeout": (place: string, text: string) =>
    `${place}：@timeout:${text} 不是有效的时长。请写秒数，或 500ms、90s、5m、1h。`,
  "plan.browserOnly": (place: string, engine: string, defaultEngine: string) =>
    `${place}：${engine} 只能操作浏览器。测试这个应用请加上 @engine:${defaultEngine}。`,
  "plan.unselected": (place: string, id: string) =>
    `${place} 必须在 ${id} 之后运行，但后者没有被选中。请同时选中两者。`,
  "plan.deadlock": (list: string) => `这些任务互相等待，都无法开始：${list}。`,
  "plan.badTags": () => '--tags：读不懂这个表达式，请检查括号和 and、or、not。请写成 "@smoke and not @slow" 这样。',
  "plan.noCases": "没有可运行的内容：这些文件中没有用例。",
  "plan.allSkipped": "没有可运行的内容：选中的用例都标记为跳过。",
  "plan.noneSelected": (list: string, cases: number) => `没有可运行的内容：${cases} 条用例中没有一条符合 ${list}。`,
  "plan.noSteps": "这条用例没有步骤，不可能通过。请补上步骤，或标记为跳过。",
  "plan.noExpectation": "这条用例没有可检查的内容。请写上预期结果。",
  "plan.checksNothing": "这个场景没有任何检查：只要操作能完成就会通过。请加一个检查步骤。",
  "plan.unusedRule": '"rule" 是给模型的说明，现在没有配置模型，所以不起作用。',
  "plan.restoreLock": "请从版本库恢复它，或删除后用模型或工作室重新录制。",
  "plan.damagedLock": (cause: string, remedy: string) => `${cause}\n锁定文件已损坏。${remedy}`,
  "plan.severalDefinitions": (place: string, count: string, candidates: string) =>
    `${place}：这个步骤符合 ${count} 个定义。请改写到只剩一个：${candidates}`,
  "plan.flowCycle": (place: string, list: string) => `${place}：流程调用了自己：${list}。请改写这个步骤。`,
  "plan.longFlow": (place: string, most: string) => `${place}：这个流程连同它调用的流程超过了 ${most} 步。请拆分。`,
  "plan.flowArgument": (place: string) => `${place} 处的流程不能接收表格或文本块。请改用参数。`,
  "plan.waitAlone": (time: string) => `请把等待（“${time}”）单独写成一步。`,
  "plan.accountsAre": (names: string) => `（现有：${names}）`,
  "plan.noAccount": (name: string, known: string, file: string) =>
    `没有名为“${name}”的账号${known}。请加到 ${file} 中："accounts": { "${name}": { "username": "…", "password": "{{password}}" } }。`,
  "plan.hasNoCheck": "其中没有检查",
  "plan.onlyExpects": "其中含有操作，而这一步只是预期",
  "plan.doesNotCheck": (text: string) => `没有检查“${text}”`,
  "plan.unfitEntry": (id: string, file: string, fault: string) =>
    `它在 ${file} 中的条目 ${id} 已不适用：${fault}。请从版本库恢复该条目，或删除后用模型重新录制。`,
  "plan.app": (name, device) => `${device && `用于 ${device} 的`}应用${name && `“${name}”`}`,
};
