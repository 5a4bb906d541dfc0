import type { CLOUD as ENGLISH } from "../../en/messages/cloud.ts";

export const CLOUD: typeof ENGLISH = {
  "cloud.bucketUnusable": (url, cause) => `无法使用 ${url}（${cause}）。请检查 --s3-bucket、--region 和 AWS 凭证。`,
  "cloud.noRun": (runId, url) =>
    `${url} 中没有运行“${runId}”。请使用提交时的 --prefix；\`sayso list-runs --backend cloud\` 可列出所有运行。`,
  "cloud.toldToStop": "已通知这次运行停止，工作节点收到后就会停下。",
  "cloud.runDeleted": (runId) => `运行 ${runId} 已从存储桶中删除。`,
  "cloud.goesOn": (cause) => `${cause}恢复后运行会继续。`,
  "cloud.backend": "云端后端",
  "cloud.fileAbsent": (file) => `本机没有 ${file}，所以结果没有写入其中。`,
  "cloud.writeAgain": (referenceOf) => `结果没有丢失。重新写入：sayso status ${referenceOf} --wait`,
  "cloud.badDeployment": (url, deployment) => `${url}${deployment} 已损坏。请删除它，再启动一个工作节点。`,
  "cloud.olderBackend": (version, otherVersion) =>
    `本机是 Sayso ${version}，后端是 ${otherVersion}。请升级工作节点（\`sayso deploy\` 会升级），或改用 Sayso ${otherVersion}。`,
  "cloud.newerBackend": (version, otherVersion) => `本机是 Sayso ${version}，后端是 ${otherVersion}。请升级本机。`,
  "cloud.deleted": (url, name) => `${url}${name} 已被删除。`,
  "cloud.unfitJournal": (runId) => `运行 ${runId} 的日志与它的用例对不上。`,
  "cloud.workflowLost": "运行结束之前，它在 Temporal 中的工作流被终止或丢失了。",
  "cloud.keyInSecret": "把密钥放在 Secrets Manager 中",
  "cloud.shortKey": "它不是至少 32 个字符的文本",
  "cloud.keyUnread": (SecretId, cause) =>
    `无法从 ${SecretId} 读取加密密钥（${cause}）。请申请访问权限，或设置 SAYSO_ENCRYPTION_KEY。`,
  "cloud.noKey":
    "云端后端会加密它保存的所有内容。请设置 SAYSO_ENCRYPTION_KEY，工作节点和命令行要用同一个值。生成方法：openssl rand -hex 32",
  "cloud.address": "应为主机和端口，例如 127.0.0.1:7233",
  "cloud.prefix": "应为最多 24 个小写字母、数字和短横线，以字母开头",
  "cloud.key": "应至少有 32 个字符，可用 `openssl rand -hex 32` 生成",
  "cloud.variantName": "应为最多 128 个字母、数字、“_”“.”和“-”，不能以“.”或“-”开头",
  "cloud.needs": (flag, name) => `云端后端需要 ${flag}，或环境变量 ${name}。`,
  "cloud.otherKey": (url) => `加密密钥不是创建 ${url} 时用的那个。请改用那个密钥，或换一个 --prefix。`,
  "cloud.damaged": (url, name) => `${url}${name} 已损坏，或是用别的密钥加密的。`,
  "cloud.noBackend": (url) => `${url} 处没有后端。请检查 --prefix，或运行 \`sayso deploy\` 或 \`sayso worker\`。`,
  "cloud.localSteps": (path, name) =>
    `不会使用 ${path} 中的步骤：云端运行用的是 --worker-variant 中的步骤，当前为“${name}”。`,
  "cloud.noProfiles": "browser.profile 保存在本机，云端运行无法使用。请用步骤登录。",
  "cloud.tooManyCases": (mostCases) => `一次云端运行最多 ${mostCases} 条用例。请按路径或 --tags 拆分。`,
  "cloud.capped": (cap, maxConcurrency) =>
    `后端把 --max-concurrency 限制为 ${cap}，所以 ${maxConcurrency} 已降到这个值。`,
  "cloud.variant": (name, digest) => `工作节点变体：${name}（${digest}）`,
  "cloud.noWorker": "没有工作节点在运行，这次运行会等待。启动一个：sayso worker",
  "cloud.unreadableFile": (name, cause) => `无法读取 ${name} 指定的文件：${cause}`,
  "cloud.halfCertificate": "SAYSO_TEMPORAL_TLS_CERT 和 SAYSO_TEMPORAL_TLS_KEY 要么都设置，要么都不设置。",
  "cloud.temporal": (temporalAddress, temporalNamespace) =>
    `位于 ${temporalAddress} 的 Temporal（命名空间“${temporalNamespace}”）`,
  "cloud.unknownRun": (place, runId) =>
    `${place}不知道运行 ${runId}。请指定提交时用的那个。如果它确实丢了这次运行，\`sayso cancel\` 会用已有的结果结束运行。`,
  "cloud.temporalUnusable": (place, reason) =>
    `无法使用${place}（${reason}）。请检查 --temporal-address、--temporal-namespace 和 SAYSO_TEMPORAL_API_KEY。`,
  "cloud.largeUpload": (place, name, largestMib) => `${place}：${name} 超过了云端运行可上传的 ${largestMib} MiB。`,
  "cloud.variantGone": "它的文件不在存储桶中。请重新推送。",
  "cloud.badVariant": (name, cause) => `变体“${name}”：${cause}`,
  "cloud.baseVariant": "变体“base”不含步骤。请用 --worker-variant 另起一个名字。",
  "cloud.noSteps": (folder) => `${folder} 中没有步骤。请用 --steps-dir 指定步骤所在的文件夹。`,
  "cloud.outsideVariant": (cause, folder) => `${cause}\n变体只包含 ${folder} 中的文件，不包含它之外的。`,
  "cloud.noVariant": (name, known) =>
    `没有变体“${name}”；后端现有：${known}。请在步骤所在的项目里推送：sayso deploy push-worker --worker-variant ${name}`,
  "cloud.notInBucket": (id) => `存储桶里没有 ${id} 需要的内容。`,
  "cloud.olderWorker": (run, worker) => `这次运行来自 Sayso ${run}，有一个工作节点却是 ${worker}。请升级所有工作节点。`,
  "cloud.worker": "工作节点",
};
