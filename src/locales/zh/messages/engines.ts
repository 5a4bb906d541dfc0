import type { ENGINES as ENGLISH } from "../../en/messages/engines.ts";

export const ENGINES: typeof ENGLISH = {
  "engine.aboutBuiltin": "中文和英文步骤；指定了模型时，其余步骤交给模型",
  "engine.aboutMidscene": "Midscene 的智能体，需要能看图的模型",
  "engine.aboutNovaAct": "Amazon Nova Act，需要 AWS 凭证",
  "engine.named": (name) => `引擎 ${name} `,
  "engine.overBudget": (count) => `这次运行已用完 --max-model-calls 允许的 ${count} 次模型调用。`,
  "engine.holdsSecret":
    "这一步含有保密内容，它会进入引擎的提示词和报告。请把它单独写成 Sayso 能执行的一步：在“密码”中输入“{{password}}”。",
  "engine.noPicture": "页面无法截图，比如浏览器自己的对话框开着的时候。",
  "engine.onlyJudges": (name) => `${name} 只能靠判断来核对预期，而 --no-judging 不允许这样做。`,
  "engine.unsettled": (what) => `页面还没稳定（${what}尚未结束），所以截图说明不了问题。`,
  "engine.judgedFalse": (name) => `${name} 判断这不成立。`,
  "engine.unsure": (name) => `${name} 拿不准，或前后矛盾。`,
  "engine.noFamily": (model) =>
    `Midscene 需要知道 ${model} 是哪一类模型。请设置 MIDSCENE_MODEL_FAMILY，例如 qwen3-vl。`,
  "engine.noAws": (cause) => `Nova Act 需要 AWS 区域和凭证（--region、--profile）：${cause}`,
  "engine.sideways": "Sayso 无法替 Nova Act 横向滚动。",
  "engine.late": "它没有及时回答。如果只是慢，请调大 --model-timeout。",
  "engine.novaUnusable": (cause) => `无法使用 Nova Act：${cause}`,
  "engine.didNothing": (engine, deeds) => `${engine} 说它做完了，但${deeds ? `它只做了${deeds}` : "它什么也没做"}。`,
  "engine.strayed": (engine, url) => `${engine} 想打开 ${url}，而用例和配置里都没有这个地址。`,
  "engine.unfinished": (engine, cause) => `${engine} 没有做完：${cause}`,
  "engine.lastFailed": (engine, action) => `${engine} 说它做完了，但它的最后一个操作（${action}）失败了。`,
  "engine.askedTooMuch": (asked) => `Nova Act 要求的操作 Sayso 做不到：${asked}`,
  "engine.gaveUp": (words) => `Nova Act 放弃了：${words}`,
  "engine.tooManySteps": (most) => `Nova Act 做了 ${most} 步仍未完成。请把这一步拆小。`,
  "engine.triedToAct": "Nova Act 在只该检查的时候试图操作页面。",
  "engine.hover": "悬停",
  "engine.scroll": "滚动",
};
