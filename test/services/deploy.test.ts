import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Match, Template } from "aws-cdk-lib/assertions";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { awsOn } from "./support/aws.ts";
import { installed } from "./support/programs.mjs";

const TEMPORAL = ["--temporal-address", "temporal.example.test:7233"];
const SECRET = "arn:aws:secretsmanager:us-east-1:111122223333:secret:temporal-AbCdEf";

const subnet = (id, zone, isPublic) =>
  `<item><subnetId>${id}</subnetId><availabilityZone>${zone}</availabilityZone><cidrBlock>10.0.0.0/24</cidrBlock><mapPublicIpOnLaunch>${isPublic}</mapPublicIpOnLaunch></item>`;
const routes = (id, target) =>
  `<item><routeTableId>rtb-${id}</routeTableId><associationSet><item><subnetId>${id}</subnetId></item></associationSet><routeSet><item><destinationCidrBlock>0.0.0.0/0</destinationCidrBlock>${target}</item></routeSet></item>`;
const result = (action, body) => `<${action}Response><${action}Result>${body}</${action}Result></${action}Response>`;

/** The Query protocol of STS, EC2 and CloudFormation, for an account whose workers were deployed with `--vpc default`. */
const ANSWERS = {
  GetCallerIdentity: result(
    "GetCallerIdentity",
    "<Account>111122223333</Account><Arn>arn:aws:iam::111122223333:user/x</Arn>",
  ),
  DescribeVpcs: "<R><vpcSet><item><vpcId>vpc-0a1</vpcId><cidrBlock>10.0.0.0/16</cidrBlock></item></vpcSet></R>",
  DescribeSubnets: `<R><subnetSet>${subnet("subnet-a1", "us-east-1a", true)}${subnet("subnet-b2", "us-east-1a", false)}</subnetSet></R>`,
  DescribeRouteTables: `<R><routeTableSet>${routes("subnet-a1", "<gatewayId>igw-1</gatewayId>")}${routes("subnet-b2", "<natGatewayId>nat-1</natGatewayId>")}</routeTableSet></R>`,
  DescribeVpnGateways: "<R><vpnGatewaySet/></R>",
  DescribeStacks: result(
    "DescribeStacks",
    "<Stacks><member><Outputs><member><OutputKey>VpcChoice</OutputKey><OutputValue>default</OutputValue></member></Outputs></member></Stacks>",
  ),
};

const actions = [];
const aws = await servePages({
  async "/"(request, response) {
    const action = new URLSearchParams(await text(request)).get("Action");
    actions.push(action);
    const refusal = "<ErrorResponse><Error><Code>AccessDenied</Code><Message>No</Message></Error></ErrorResponse>";
    response.writeHead(ANSWERS[action] ? 200 : 403, { "content-type": "text/xml" }).end(ANSWERS[action] ?? refusal);
  },
});
afterAll(() => aws.close());

async function synthesise(flags, place = project()) {
  const done = await place.sayso(["deploy", "--synth-only", "out", ...TEMPORAL, ...flags], awsOn(aws.url, place.dir));
  expect(done, done.stderr).toMatchObject({ code: 0, stdout: "" });
  const paths = ["data", "workers"].map((stack) => `out/sayso-${stack}.template.json`);
  const [data, workers] = paths.map((path) => Template.fromString(place.read(path)));
  return { data, workers, place, paths: paths.map((path) => join(place.dir, path)) };
}

const statementsOf = (template, role) =>
  Object.entries(template.findResources("AWS::IAM::Policy")).find(([id]) => id.includes(role))[1].Properties
    .PolicyDocument.Statement;

describe("the stacks, with a new VPC", () => {
  const made = {};
  beforeAll(async () => {
    const flags = ["--vpc", "new", "--workers", "3", "--stop-timeout", "90", "--concurrency-cap", "8"];
    Object.assign(made, await synthesise([...flags, "--worker-secret", `SAYSO_TEMPORAL_API_KEY=${SECRET}`]));
  });

  test("pass cfn-lint", async () => {
    // The package's own command names a module that it does not have.
    const python = installed("python", "python=3.12", "cfn-lint=1.47");
    const lint = ["-c", "from cfnlint.runner import main; main()", "--non-zero-exit-code", "error", "--template"];
    expect(spawnSync(python, [...lint, ...made.paths], { encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
  });

  test("keep all data where destroy does not reach", () => {
    for (const type of ["S3::Bucket", "SecretsManager::Secret", "ECR::Repository", "Logs::LogGroup"]) {
      made.data.hasResource(`AWS::${type}`, { DeletionPolicy: "Retain" });
      made.workers.resourceCountIs(`AWS::${type}`, 0);
    }
    made.data.hasResourceProperties("AWS::S3::Bucket", { PublicAccessBlockConfiguration: { BlockPublicPolicy: true } });
  });

  test("run workers that drain in time, and have keys only as secrets", () => {
    made.workers.hasResourceProperties("AWS::ECS::Service", { DesiredCount: 3, LaunchType: "FARGATE" });
    const [task] = Object.values(made.workers.findResources("AWS::ECS::TaskDefinition"));
    const [{ Environment, Secrets, StopTimeout, Image }] = task.Properties.ContainerDefinitions;
    expect(StopTimeout).toBe(90);
    expect(JSON.stringify(Image)).toContain("/sayso-worker:");
    expect(Object.fromEntries(Environment.map(({ Name, Value }) => [Name, Value]))).toMatchObject({
      SAYSO_TEMPORAL_ADDRESS: "temporal.example.test:7233",
      SAYSO_DRAIN_TIMEOUT: "70",
      SAYSO_CONCURRENCY_CAP: "8",
    });
    expect(Secrets.map(({ Name }) => Name)).toEqual(["SAYSO_TEMPORAL_API_KEY", "SAYSO_ENCRYPTION_KEY"]);
  });

  test("let nothing in, and let a worker use only its own folder", () => {
    made.workers.hasResourceProperties("AWS::EC2::SecurityGroup", { SecurityGroupIngress: Match.absent() });
    made.workers.resourceCountIs("AWS::EC2::NatGateway", 0);
    const statements = statementsOf(made.workers, "TaskRole");
    expect(statements.flatMap(({ Action }) => Action).sort()).toEqual(
      ["DeleteObject", "GetObject", "ListBucket", "PutObject"].map((action) => `s3:${action}`),
    );
    expect(JSON.stringify(statements[0].Resource)).toContain("/sayso-data/*");
  });

  test("build the image from the package alone", () => {
    const staged = made.place.files("out").flatMap((path) => /^out\/asset\.\w+\/([^/]+)/.exec(path)?.[1] ?? []);
    expect(new Set(staged)).toEqual(new Set([".dockerignore", "Dockerfile", "dist", "package.json"]));
  });
});

test("a VPC that exists is looked up once, and again on request", async () => {
  const lookups = () => actions.filter((action) => action === "DescribeVpcs").length;
  const first = await synthesise(["--vpc", "vpc-0a1", "--allow", "agentcore"]);
  first.workers.hasResourceProperties("AWS::ECS::Service", {
    NetworkConfiguration: { AwsvpcConfiguration: { Subnets: ["subnet-b2"], AssignPublicIp: "DISABLED" } },
  });
  expect(JSON.stringify(statementsOf(first.workers, "TaskRole"))).toContain("bedrock-agentcore:StopBrowserSession");

  const own = ["--vpc", "vpc-0a1", "--subnet", "subnet-a1", "--security-group", "sg-1f", "--cluster", "ours"];
  const { workers } = await synthesise(own, first.place);
  workers.hasResourceProperties("AWS::ECS::Service", {
    Cluster: "ours",
    NetworkConfiguration: {
      AwsvpcConfiguration: { Subnets: ["subnet-a1"], SecurityGroups: ["sg-1f"], AssignPublicIp: "ENABLED" },
    },
  });
  expect(lookups()).toBe(1);

  const stranger = [
    "deploy",
    "--synth-only",
    "out",
    ...TEMPORAL,
    "--vpc",
    "vpc-0a1",
    "--subnet",
    "subnet-ff",
    "--refresh-context",
  ];
  const refused = await first.place.sayso(stranger, awsOn(aws.url, first.place.dir));
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("--subnet subnet-ff is not in the VPC") });
  expect(lookups()).toBe(2);
}, 180_000);

test.each([
  [["deploy", ...TEMPORAL], "deploy needs --vpc"],
  [["deploy", "--vpc", "old", ...TEMPORAL], "--vpc: expected default, new"],
  [["deploy", "--vpc", "new"], "needs --temporal-address"],
  [["deploy", "--vpc", "new", "--temporal-address", "localhost:7233"], "cannot reach localhost:7233"],
  [["deploy", "--vpc", "new", ...TEMPORAL], "were deployed with --vpc default"],
  [["deploy", "--vpc", "new", "--stop-timeout", "600", ...TEMPORAL], "--stop-timeout: expected 30 to 120"],
  [["deploy", "--vpc", "new", "--worker-package", "a; b", ...TEMPORAL], "expected a package's name"],
  [["deploy", "--diff", "--bootstrap"], "cannot be used with"],
  [["deploy", "--diff", "--synth-only", "out"], "cannot be used with"],
  [["destroy", "--vpc", "default"], "Pass --yes"],
])("%j is refused", async (args, message) => {
  const place = project();
  const refused = await place.sayso(args, awsOn(aws.url, place.dir));
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
