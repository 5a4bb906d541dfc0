import type { MODELS as EN } from "../../en/messages/models.ts";

const LONGER_CONTEXT =
  "请加大服务器的上下文长度（Ollama：OLLAMA_CONTEXT_LENGTH=16384），或调低 --model-screen-tokens。";
const REWORD = "请用引号写明页面应显示的内容。";

export const MODELS: typeof EN = {
  "model.none": "未设置",
  "model.answers": (model, seconds) => `${model} 在 ${seconds} 秒内作答`,
  "model.noProvider": (provider) => `没有名为“${provider}”的提供方。`,
  "model.noAddress": (model) =>
    `${model} 需要服务器地址。请设置 SAYSO_MODEL_BASE_URL，例如 http://127.0.0.1:11434/v1。`,
  "model.noKey": (model) => `${model} 需要密钥。请设置 SAYSO_MODEL_API_KEY 或 ANTHROPIC_API_KEY。`,
  "model.noRegion": (model) => `${model} 需要区域。请传入 --region，或设置 AWS_REGION。`,
  "model.noAwsPackage": (name) => `通过 profile 或角色使用 Bedrock 还需要一个包：npm install ${name}`,
  "model.malformed": (model, tries, _fault) => `${model} 的 ${tries} 次回复都无法使用，它们不是所要求格式的 JSON。`,
  "model.slow": (model, seconds) => `${model} 在 ${seconds} 秒内没有作答。如果只是较慢，请调高 --model-timeout。`,
  "model.unusable": (model, tries, fault) => `无法使用 ${model}${tries > 1 ? `（已尝试 ${tries} 次）` : ""}：${fault}`,
  "model.longWait": (model, fault, seconds) =>
    `无法使用 ${model}：${fault} 下次尝试要等 ${seconds} 秒，超出了 --model-timeout。`,
  "model.cutOff": (model, tokens) =>
    `${model} 的回复在 ${tokens} 个 token 后被截断。请调高服务器的上限，或在 "modelFields" 中设置。`,
  "model.filtered": (model) => `${model} 拒绝作答，或回复被提供方的内容过滤拦下。`,
  "model.cutShort": (model, tokens) => `${model} 的服务器只读取了请求中的 ${tokens} 个 token。${LONGER_CONTEXT}`,
  "model.unmarked": (model) => `${model} 没有遵循指令的第一行，请求可能被服务器截短了。${LONGER_CONTEXT}`,

  "model.asks": (question) => `模型需要知道：${question}`,
  "model.cannot": (reason) => `模型无法完成此步骤：${reason || "未说明原因。"}`,
  "model.notCompleted": (last) => `模型未能完成此步骤。最后一次：${last} 请拆成更小的步骤，每步写明控件。`,
  "model.notCalledFor": (reason) => `模型判断此步骤的条件不成立。${reason}`,
  "model.lookActed": (said) => `模型为查看预期结果点了一个链接，应用却提示“${said}”，该链接可能改动了数据。`,
  "model.ledAway": (origin) =>
    `模型的操作跳转到了 ${origin}，用例和配置都没有提到它。如属预期，请把它加到 "pages" 下。`,
  "model.preconditionFalse": (cause) => `此前置条件不成立，用例无法测试。${cause}`,
  "model.ruleGone": (words) => `此处曾因规则中的“${words}”而跳过，但规则已不再这样写。请从锁定文件中删除该步骤的条目。`,
  "model.noSoundCheck": (last) => `模型没有找到可靠的检查。最后一次：${last} ${REWORD}`,
  "model.noJudging": `没有检查能表达这一点，而 --no-judging 禁止模型判断。${REWORD}`,
  "model.unsettled": (work) => `页面尚未稳定（${work}未结束），无法判断。`,
  "model.score": (ayes, noes, votes) => `共 ${votes} 票，${ayes} 票赞成，${noes} 票反对`,
  "model.hungJudgement": (score, faults) => `模型的判断没有结论：${score}${faults}。${REWORD}`,
  "model.partOfPage": "这涉及整个页面，而模型只看到了一部分。请调高 --model-screen-tokens。",
  "model.judged": (score, reason) => `由模型判断（${score}）。${reason}`,

  "agent.noCall": "由编程智能体作答，无需调用",
  "agent.notInCloud": "--model agent 只用于本地运行。请指定其他模型，或去掉 --backend cloud。",
  "agent.begin": (run) => `本次运行由智能体作答。查看请求：sayso requests ${run}`,
  "agent.notJson": '回答必须是一个 JSON 对象，以请求编号为键：{"1": {…}}。',
  "agent.notPending": (ids) => `这些请求并未在等待，其回答已被忽略：${ids}。`,
  "agent.howToAnswer": (run, ids) => `作答：sayso answer ${run} '{${ids}}'`,
  "agent.noRequest": (run) => `暂时没有请求。继续等待：sayso answer ${run} '{}'`,
};
