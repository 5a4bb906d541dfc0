import type { DEPLOYING as ENGLISH } from "../../en/messages/deploying.ts";

export const DEPLOYING: typeof ENGLISH = {
  "deploy.ownBucket": "deploy 会自己创建存储桶。请去掉 --s3-bucket。",
  "deploy.otherVpc": (deployedVpc, vpc) =>
    `工作节点部署时用的是 --vpc ${deployedVpc}。要迁到 --vpc ${vpc}，请先看 --diff，再加上 --allow-vpc-change。`,
  "deploy.done": "部署完成。设置下面这些环境变量后，有权使用存储桶和密钥的人都可以用 --backend cloud：",
  "deploy.cannotAsk": "destroy 在这里无法请你确认。请加上 --yes。",
  "deploy.noStack": (workers, region) =>
    `${region} 中没有堆栈 ${workers}，所以没有删除任何东西。请检查 --prefix、--region 和 --profile。`,
  "deploy.remains": (data) => `存储桶、密钥、镜像和日志仍保留在堆栈 ${data} 中。`,
  "deploy.stackUnread": (name, cause) => `无法读取堆栈 ${name}。请检查 --region 和 --profile：${cause}`,
  "deploy.vpc": "应为 default、new，或 vpc-0a1b2c3d 这样的 ID",
  "deploy.subnet": "应为 subnet-0a1b2c3d 这样的 ID",
  "deploy.securityGroup": "应为 sg-0a1b2c3d 这样的 ID",
  "deploy.cluster": "应为 ECS 集群的名称",
  "deploy.secret": "应为“变量名=ARN”，其中 ARN 要写完整",
  "deploy.package": "应为包名，或“包名@版本”",
  "deploy.localTemporal": (address) => `AWS 上的工作节点访问不到 ${address}。请给出它们能访问的 --temporal-address。`,
  "deploy.noCertificates": "部署的工作节点读不到证书文件。请改用 API 密钥，或自己运行 `sayso worker`。",
  "deploy.noVpc": "deploy 需要 --vpc default、--vpc new，或 --vpc 加上 VPC 的 ID。",
  "deploy.needsVpcId": "--subnet 和 --security-group 只用于已有的 VPC。请用 --vpc 给出它的 ID。",
  "deploy.needsApiKey": (keyVariable) =>
    `工作节点也需要 Temporal 的 API 密钥。请把它放进 Secrets Manager，并加上 --worker-secret ${keyVariable}=ARN。`,
  "deploy.deploying": "部署",
  "deploy.stopTimeout": "应在 30 到 120 之间",
};
