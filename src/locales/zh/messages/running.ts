import type { RUNNING as EN } from "../../en/messages/running.ts";

const KEEP_OPEN = "要让页面保持打开，请调大 --pause-after，或在终端里回答问题。";

export const RUNNING: typeof EN = {
  "run.noVariable": (name) =>
    `变量“${name}”没有值。请用 --var ${name}=… 提供，或写在 sayso.config.json 的 "variables" 中。`,
  "run.noUpload": (file) => `找不到要上传的文件“${file}”。请把它放在用例文件旁边，或写出相对于用例文件的路径。`,
  "run.withoutWords": (words, sentence) => `无法理解其中的“${words}”。去掉后，这句话在当前页面上可以执行：${sentence}`,
  "run.wouldBind": (sentence) => `这种写法在当前页面上可以执行：${sentence}`,
  "run.unreadClause": (clause) => `无法理解“${clause}”，页面上也没有这样的名称。请用引号标出所指的名称。`,
  "run.clauseAtFault": (clause) => `无法理解“${clause}”这一句。`,
  "run.inFlow": (step, cause) => `流程停在“${step}”：${cause}`,
  "run.heldEarlier": (step) =>
    `这条预期在对应的步骤（“${step}”）之后成立，在最后一步之后不成立。要在各自的步骤之后判断每条带编号的预期，请在 sayso.config.json 中设置 "workbook": { "pairExpectations": true }。`,
  "run.notYet": "本次运行尚未得出它的结果。",
  "run.markedSkipped": "已标记为跳过。",
  "run.timedOut": (seconds) => `任务用完了 ${seconds} 秒的时限。请用 @timeout: 或 --default-job-timeout 延长。`,
  "run.slowCleanUp": (seconds) => `清理用时超过 ${seconds} 秒。请调大 --grace。`,
  "run.jobEnded": "任务已结束。",
  "run.pageClosed": "页面已关闭。",
  "run.noDevice": (device, lack) => `本机无法运行 @device:${device}。${lack}`,
  "run.noDeviceAt": (source, device, lack) => `${source}：本机无法运行 @device:${device}。${lack}`,
  "run.midsceneNeedsModel": "Midscene 需要能看图的模型，例如 --model bedrock/qwen.qwen3-vl-235b-a22b。",

  "app.fieldLost": (version) => `点按之后没能再找到这个输入框。uitest ${version} 起，输入不再需要重新查找。`,

  "stop.cancelled": "运行已取消。",
  "stop.interrupted": "运行被中断，因此已取消。",
  "stop.failFast": "另一个用例未通过，已按 --fail-fast 取消。",
  "stop.broken": "运行已停止，因此已取消。",
  "stop.worker": "工作节点正在停止。",
  "stop.left": "已退出这次运行。",
  "stop.unanswered": (run) => `运行在等待回答。要继续，请执行：sayso resume ${run}`,

  "lost.attempt": "这次执行已丢失。",
  "lost.first": "执行它的进程在得出结果之前退出或卡住了。",
  "lost.again": "执行它的进程第二次退出或卡住，因此没有再次启动。",
  "lost.scope": "执行这组用例的进程退出或卡住，页面已丢失。加上 --retry 可让整组从头再来。",

  "ask.oneTimeCode": "请输入一次性验证码。",
  "ask.variable": (name) => `{{${name}}} 的值是什么？`,

  "pause.forAnswer": (question) => `等待回答。${question}`,
  "pause.until": (time) => `已暂停，${time} 恢复。`,
  "pause.tooLong": "等待时间超过一年。",
  "pause.notReopened": "暂停之后没能重新打开页面。",
  "pause.undone": `暂停之后页面重新加载过，仅凭重新加载这条就会成立。${KEEP_OPEN}`,
  "pause.restarted":
    "暂停之后应用重新启动过，仅凭重启这条就可能成立。请在等待之后回到原来的界面，或调大 --pause-after。",
  "pause.lost": (what) => `暂停之后页面重新加载过，${what}因此不见了。请在等待之后回到那里。${KEEP_OPEN}`,
  "pause.aDialog": "一个对话框",
  "pause.aTable": "一个表格",
  "pause.words": (words) => `“${words}”`,
  "pause.displaced": (address) =>
    `暂停之后应用没有回到原来的页面，而是显示了 ${address}，所以“没有”不能说明问题。请在等待之后重新登录，或先检查这个页面上应有的内容。`,
  "pause.timer": `页面上原有定时器在运行，暂停使它停止了。如果可以，请在等待之后刷新页面。${KEEP_OPEN}`,
  "pause.altered": `暂停之后页面重新加载过，仅重新加载就改变了页面，而这一步无法事先试验。如果可以，请在等待之后刷新页面。${KEEP_OPEN}`,
  "pause.setUp": (call) => `自定义步骤或钩子调用过 ${call}()，暂停会使它失效。请在等待之后再调用。${KEEP_OPEN}`,
  "pause.memory": (name) => `暂停之后自定义步骤重新载入过，变量“${name}”原有的值已丢失。请用 remember() 保存。`,
  "pause.notPutBack": (field) => `暂停之后页面重新加载过，${field} 中原有的内容没能填回。${KEEP_OPEN}`,

  "code.at": (place, cause) => `${place}：${cause}`,
  "code.atStep": (step, cause) => `在“${step}”这一步：${cause}`,
  "code.beforeHook": (place) => `前置钩子 ${place}`,
  "code.afterHook": (place) => `后置钩子 ${place}`,
  "code.pending": (place) => `${place} 尚未实现。`,
  "code.noLongerMatches": (place) => `代入变量之后，它不再匹配 ${place}。`,
  "code.noPage": '这个任务在桌面或手机应用中运行，没有网页。请改用 sayso.step("…")。',

  "assist.frozen":
    "锁定文件里没有这一步。锁定文件已冻结，模型不能操作。请配置模型并加上 --lock update 运行，然后提交锁定文件。",
  "assist.mayBeRenamed":
    "这个名称出自锁定文件而不是步骤，可能只是改了名。要重新找到它，请配置模型并加上 --lock update 运行。",
  "assist.strangeOrigin": (origin) =>
    `模型的操作会跳转到 ${origin}，而用例和配置都没有提到这个地址。如果确实需要，请把它加到 "pages" 中。`,
  "assist.beyondWindow": (engine) =>
    `${engine} 只根据窗口内的画面判断，而页面还有窗口之外的内容。请用自定义步骤，或用 @engine:builtin 执行这条用例。`,
  "assist.outOfWindow": (words) => `页面上有“${words}”，但不在用来判断的窗口之内。请先滚动到那里。`,
  "assist.dialogOpen": (engine, text) =>
    `浏览器的对话框“${text}”还开着，${engine} 看不到它。请用 @engine:builtin 执行这条用例。`,
  "assist.dialogRaised": (engine) => `浏览器弹出了对话框，${engine} 无法继续。请用 @engine:builtin 执行这条用例。`,
  "assist.novaWindow": (width, height) =>
    `Nova Act 要求窗口与 1600×813 相差不超过 20%，而当前窗口是 ${width}×${height}。请修改 browser.viewport，或换用其他引擎。`,
  "assist.notClosed": (engine, cause) => `警告：${engine} 没有正常关闭：${cause}`,
};
