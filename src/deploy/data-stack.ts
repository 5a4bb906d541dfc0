import {
  CfnOutput,
  Duration,
  aws_ecr as ecr,
  aws_logs as logs,
  RemovalPolicy,
  Stack,
  type StackProps,
  aws_s3 as s3,
  aws_secretsmanager as secretsmanager,
} from "aws-cdk-lib";
import type { Construct } from "constructs";
import { namesOf } from "../backend/cloud/names.ts";
import { OUTPUTS, repositoryOf, stacksOf } from "./spec.ts";

/** What outlives the workers. */
export class DataStack extends Stack {
  readonly bucket: s3.IBucket;
  readonly key: secretsmanager.ISecret;
  readonly logGroup: logs.ILogGroup;

  constructor(app: Construct, prefix: string, props: StackProps) {
    super(app, stacksOf(prefix).data, { ...props, terminationProtection: true });
    const removalPolicy = RemovalPolicy.RETAIN;
    this.bucket = new s3.Bucket(this, "Runs", {
      blockPublicAccess: s3.BlockPublicAccess.BLOCK_ALL,
      encryption: s3.BucketEncryption.S3_MANAGED,
      enforceSSL: true,
      lifecycleRules: [{ abortIncompleteMultipartUploadAfter: Duration.days(1) }],
      removalPolicy,
    }) as s3.IBucket;
    this.key = new secretsmanager.Secret(this, "Key", {
      secretName: namesOf(prefix).keySecret,
      description: "Encrypts Sayso's runs, which cannot be read without it",
      generateSecretString: { passwordLength: 64, excludePunctuation: true },
      removalPolicy,
    });
    this.logGroup = new logs.LogGroup(this, "Logs", { retention: logs.RetentionDays.THREE_MONTHS, removalPolicy });
    new ecr.Repository(this, "Images", {
      repositoryName: repositoryOf(prefix),
      imageScanOnPush: true,
      imageTagMutability: ecr.TagMutability.IMMUTABLE,
      removalPolicy,
    });
    new CfnOutput(this, OUTPUTS.bucket, { value: this.bucket.bucketName });
  }
}
