import type { SECRETS as EN } from "../../en/messages/secrets.ts";

export const SECRETS: typeof EN = {
  "lock.unfit": (id, file, step) =>
    `${file} 中的条目 ${id}（${step}）已对应不到任何步骤：该步骤或它之前的步骤已被修改或删除。下次写入该文件时会将其移除。`,
  "secret.likely": "它输入的某个值看起来像密码。在某次运行表明该字段不是密码框之前，这个值会被遮盖。",
  "key.notOfCopy": (copy, folder) =>
    `无法用 ${folder} 中的密钥打开 ${copy}。请以运行该工作簿的用户身份重试，或将 SAYSO_KEY_DIR 设为存有其密钥的文件夹。`,
  "key.noFolder": (folder) =>
    `无法写入 ${folder}，因此拿到项目文件夹的人都能读出未结束的运行和工作簿副本中的敏感信息。请将 SAYSO_KEY_DIR 设为项目之外的文件夹。`,
  "key.missing": (runId, folder) =>
    `运行 ${runId} 无法继续：${folder} 中没有它的密钥。请以发起它的用户身份继续，或将 SAYSO_KEY_DIR 设为存有密钥的文件夹，或重新发起运行。`,
};
