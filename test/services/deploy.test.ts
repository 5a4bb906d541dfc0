import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { Match, Template } from "aws-cdk-lib/assertions";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { project } from "../support/cli.ts";
import { REGISTRY, serveAccount } from "./support/account.ts";
import { awsOn } from "./support/aws.ts";
import { installed } from "./support/programs.mjs";

const TEMPORAL = ["--temporal-address", "temporal.example.test:7233"];
const SECRET = "arn:aws:secretsmanager:us-east-1:111122223333:secret:temporal-AbCdEf";

const aws = await serveAccount();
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
  const lookups = () => aws.calls.filter(({ action }) => action === "DescribeVpcs").length;
  const first = await synthesise([
    "--vpc",
    "vpc-0a1b2c3d",
    ...["agentcore", "novaact", "bedrock"].flatMap((name) => ["--allow", name]),
  ]);
  first.workers.hasResourceProperties("AWS::ECS::Service", {
    NetworkConfiguration: { AwsvpcConfiguration: { Subnets: ["subnet-bbbb2222"], AssignPublicIp: "DISABLED" } },
  });
  for (const right of [
    "bedrock-agentcore:StopBrowserSession",
    "AWSServiceRoleForNovaAct",
    "application-inference-profile",
  ])
    expect(JSON.stringify(statementsOf(first.workers, "TaskRole"))).toContain(right);

  const own = [
    "--vpc",
    "vpc-0a1b2c3d",
    "--subnet",
    "subnet-aaaa1111",
    "--security-group",
    "sg-1f",
    "--cluster",
    "ours",
  ];
  const { workers } = await synthesise(own, first.place);
  workers.hasResourceProperties("AWS::ECS::Service", {
    Cluster: "ours",
    NetworkConfiguration: {
      AwsvpcConfiguration: { Subnets: ["subnet-aaaa1111"], SecurityGroups: ["sg-1f"], AssignPublicIp: "ENABLED" },
    },
  });
  expect(lookups()).toBe(1);

  const stranger = [
    "deploy",
    "--synth-only",
    "out",
    ...TEMPORAL,
    "--vpc",
    "vpc-0a1b2c3d",
    "--subnet",
    "subnet-ff",
    "--refresh-context",
  ];
  const refused = await first.place.sayso(stranger, awsOn(aws.url, first.place.dir));
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("--subnet subnet-ff is not in the VPC") });
  expect(lookups()).toBe(2);
}, 180_000);

describe("in an account", () => {
  // It has no image yet, and takes a password on standard input.
  const place = project({
    docker: '#!/bin/sh\necho "$*" >> "$0.log"\ncase $1 in inspect) exit 1;; login) cat > /dev/null;; esac\n',
  });
  chmodSync(join(place.dir, "docker"), 0o755);
  const DEPLOY = ["deploy", "--vpc", "default", "--require-approval", "never", ...TEMPORAL];

  async function sayso(args, code = 0) {
    const from = aws.calls.length;
    const done = await place.sayso(args, { ...awsOn(aws.url, place.dir), CDK_DOCKER: join(place.dir, "docker") });
    expect(done.code, done.stderr).toBe(code);
    expect(done.stdout + done.stderr).not.toMatch(/warning|Unknown option/i);
    const calls = aws.calls.slice(from);
    const changes = calls.filter(({ action }) => /^(ExecuteChangeSet|DeleteStack)/.test(action));
    return { ...done, calls, changed: changes.map(({ stack }) => stack) };
  }

  test("--bootstrap makes only CDK's own stack", async () => {
    expect((await sayso(["deploy", "--bootstrap"])).changed).toEqual(["CDKToolkit"]);
  });

  test("--diff shows both stacks, and only reads", async () => {
    const { stdout, calls } = await sayso([...DEPLOY, "--diff"]);
    expect(stdout).toMatch(/AWS::S3::Bucket[\s\S]*AWS::ECS::Service/);
    expect(calls.filter(({ action }) => !/^(Get|Describe|AssumeRole)/.test(action))).toEqual([]);
  });

  test("deploy makes the repository, pushes to it as the deployer, and then makes the workers", async () => {
    const { stdout, calls, changed } = await sayso([...DEPLOY, "--worker-package", "pg"]);
    expect(changed).toEqual(["sayso-data", "sayso-workers"]);
    expect(stdout).toBe(
      "SAYSO_TEMPORAL_ADDRESS=temporal.example.test:7233\nSAYSO_TEMPORAL_NAMESPACE=default\nAWS_S3_BUCKET=bucket\nAWS_RESOURCE_PREFIX=sayso-\nAWS_REGION=us-east-1\n",
    );
    const logins = calls.filter(({ action }) => action === "GetAuthorizationToken");
    expect(new Set(logins.map(({ caller }) => caller))).toEqual(new Set(["dummy"]));
    const docker = place.read("docker.log");
    expect(docker).toMatch(/^build .*PACKAGES=pg .*linux\/amd64/m);
    const [, image] = new RegExp(`^push ${REGISTRY}(/sayso-worker:\\w+)$`, "m").exec(docker);
    expect(JSON.stringify(aws.stacks.get("sayso-workers"))).toContain(image);
  });

  test("another VPC is refused", async () => {
    const refused = await sayso(["deploy", "--vpc", "new", ...TEMPORAL], 2);
    expect(refused).toMatchObject({ changed: [], stderr: expect.stringContaining("were deployed with --vpc default") });
  });

  test("destroy removes the workers alone, and does not claim to when there are none", async () => {
    const mistyped = await sayso(["destroy", "--yes", "--prefix", "sasyo-"], 2);
    expect(mistyped.stderr).toContain("There is no stack sasyo-workers in us-east-1");
    expect((await sayso(["destroy", "--yes"])).changed).toEqual(["sayso-workers"]);
    expect([...aws.stacks.keys()]).toEqual(["CDKToolkit", "sayso-data"]);
  });
});

test.each([
  [["deploy", ...TEMPORAL], "deploy needs --vpc"],
  [["deploy", "--vpc", "old", ...TEMPORAL], "--vpc: expected default, new"],
  [["deploy", "--vpc", "new"], "needs --temporal-address"],
  [["deploy", "--vpc", "new", "--temporal-address", "localhost:7233"], "cannot reach localhost:7233"],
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
