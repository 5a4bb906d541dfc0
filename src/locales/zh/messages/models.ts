import type { MODELS as EN } from "../../en/messages/models.ts";

const LONGER_CONTEXT =
  "请加大服务器的上下文长度（Ollama：OLLAMA_CONTEXT_LENGTH=16384），或调低 --model-screen-tokens。";

export const MODELS: typeof EN = {
  "model.none": "未设置",
  "model.answers": (model, seconds) => `${model} 在 ${seconds} 秒内作答`,
  "model.noProvider": (provider) => `没有名为“${provider}”的提供方。`,
  "model.noAddress": (model) =>
    `${model} 需要服务器地址。请设置 SAYSO_MODEL_BASE_URL，例如 http://127.0.0.1:11434/v1。`,
  "model.noKey": (model) => `${model} 需要密钥。请设置 SAYSO_MODEL_API_KEY 或 ANTHROPIC_API_KEY。`,
  "model.noRegion": (model) => `${model} 需要区域。请传入 --region，或设置 AWS_REGION。`,
  "model.noAwsPackage": (name) => `通过 profile 或角色使用 Bedrock 还需要一个包：npm install ${name}`,
  "model.malformed": (model, tries, fault) => `${model} 的 ${tries} 次回复都无法使用。${fault}`,
  "model.slow": (model, seconds) => `${model} 在 ${seconds} 秒内没有作答。如果只是较慢，请调高 --model-timeout。`,
  "model.unusable": (model, tries, fault) => `无法使用 ${model}${tries > 1 ? `（已尝试 ${tries} 次）` : ""}：${fault}`,
  "model.longWait": (model, fault, seconds) =>
    `无法使用 ${model}：${fault} 下次尝试要等 ${seconds} 秒，超出了 --model-timeout。`,
  "model.cutOff": (model, tokens) =>
    `${model} 的回复在 ${tokens} 个 token 后被截断。请调高服务器的上限，或在 "modelFields" 中设置。`,
  "model.filtered": (model) => `${model} 拒绝作答，或回复被提供方的内容过滤拦下。`,
  "model.cutShort": (model, tokens) => `${model} 的服务器只读取了请求中的 ${tokens} 个 token。${LONGER_CONTEXT}`,
  "model.unmarked": (model) => `${model} 没有遵循指令的第一行，请求可能被服务器截短了。${LONGER_CONTEXT}`,

  "agent.noCall": "由编程智能体作答，无需调用",
  "agent.notInCloud": "--model agent 只用于本地运行。请指定其他模型，或去掉 --backend cloud。",
  "agent.begin": (run) => `本次运行由智能体作答。查看请求：sayso requests ${run}`,
  "agent.notJson": '回答必须是一个 JSON 对象，以请求编号为键：{"1": {…}}。',
  "agent.notPending": (ids) => `这些请求并未在等待，其回答已被忽略：${ids}。`,
  "agent.howToAnswer": (run, ids) => `作答：sayso answer ${run} '{${ids}}'`,
  "agent.noRequest": (run) => `暂时没有请求。继续等待：sayso answer ${run} '{}'`,
};
