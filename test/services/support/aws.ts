import { join } from "node:path";

/** Points every AWS client at one server on loopback, with dummy keys and nothing of this machine's own. */
export const awsOn = (url, folder) => ({
  AWS_ENDPOINT_URL: url,
  AWS_REGION: "us-east-1",
  AWS_ACCESS_KEY_ID: "dummy",
  AWS_SECRET_ACCESS_KEY: "dummy",
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_CONFIG_FILE: join(folder, "no-config"),
  AWS_SHARED_CREDENTIALS_FILE: join(folder, "no-credentials"),
  CDK_HOME: join(folder, ".cdk"),
});
