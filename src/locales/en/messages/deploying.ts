// What `deploy` and `destroy` say.
export const DEPLOYING = {
  "deploy.ownBucket": "deploy makes a bucket of its own. Remove --s3-bucket.",
  "deploy.otherVpc": (deployedVpc: string, vpc: string) =>
    `The workers were deployed with --vpc ${deployedVpc}. To move them to --vpc ${vpc}, read --diff, then pass --allow-vpc-change.`,
  "deploy.done":
    "Deployed. With these variables set, anyone who may use the bucket and the key can pass --backend cloud:",
  "deploy.cannotAsk": "destroy cannot ask for confirmation here. Pass --yes.",
  "deploy.noStack": (workers: string, region: string) =>
    `There is no stack ${workers} in ${region}, so nothing was removed. Check --prefix, --region and --profile.`,
  "deploy.remains": (data: string) => `The bucket, the key, the images and the logs remain, in the stack ${data}.`,
  "deploy.stackUnread": (name: string, cause: string) =>
    `The stack ${name} cannot be read. Check --region and --profile: ${cause}`,
  "deploy.vpc": "expected default, new, or an id such as vpc-0a1b2c3d",
  "deploy.subnet": "expected an id such as subnet-0a1b2c3d",
  "deploy.securityGroup": "expected an id such as sg-0a1b2c3d",
  "deploy.cluster": "expected the name of an ECS cluster",
  "deploy.secret": "expected VARIABLE=ARN, with a secret's whole ARN",
  "deploy.package": "expected a package's name, or name@version",
  "deploy.localTemporal": (address: string) =>
    `Workers in AWS cannot reach ${address}. Give a --temporal-address that they can.`,
  "deploy.noCertificates":
    "Deployed workers cannot read certificate files. Use an API key, or run `sayso worker` yourself.",
  "deploy.noVpc": "deploy needs --vpc default, --vpc new, or --vpc and a VPC's id.",
  "deploy.needsVpcId": "--subnet and --security-group belong to a VPC that exists. Give its id with --vpc.",
  "deploy.needsApiKey": (keyVariable: string) =>
    `The workers need Temporal's API key too. Put it in Secrets Manager, and pass --worker-secret ${keyVariable}=ARN.`,
  "deploy.deploying": "Deploying",
  "deploy.stopTimeout": "expected 30 to 120",
};
