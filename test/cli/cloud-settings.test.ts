import { expect, test } from "vitest";
import { readCloudSettings } from "../../src/backend/cloud/settings.ts";
import { sendUploads } from "../../src/backend/cloud/uploads.ts";
import { planRun } from "../../src/backend/plan-tests.ts";
import { loadSettings } from "../../src/project/settings.ts";
import { readSuite } from "../../src/suite/read-suite.ts";
import { project } from "../support/cli.ts";

test("the account is the flag's, else the project's", () => {
  const env = { AWS_REGION: "us-east-1", AWS_PROFILE: "shell" };
  const accountOf = (flags, ofProject) => {
    const { region, profile } = readCloudSettings(flags, ofProject, env);
    return [region, profile];
  };
  const config = { region: "eu-west-1", profile: "team" };
  expect(accountOf({ region: "ap-south-1", profile: "mine" }, config)).toEqual(["ap-south-1", "mine"]);
  expect(accountOf({}, config)).toEqual(["eu-west-1", "team"]);
});

test.each(["--prefix=test-", "--temporal-namespace=test", "--temporal-tls"])("a local run refuses %s", async (flag) => {
  const app = project({ "a.feature": 'Feature: F\nScenario: S\nThen I should see "Hi"' });
  expect(await app.sayso(["run", ".", flag])).toMatchObject({
    code: 2,
    stderr: `error: ${flag.split("=")[0]} is for the cloud backend. Add --backend cloud.\n`,
  });
});

test("a cloud run takes along the files that its set-up and clean-up flows upload", async () => {
  const flow = (tag, file) => `${tag}\nScenario: I attach the ${file}\nWhen I upload "${file}.txt"\n`;
  const { dir } = project({
    "a.feature": `Feature: F\n${flow("", "order")}`,
    "flows/a.feature": `Feature: F\n${flow("@before", "licence")}${flow("@after", "receipt")}`,
    "licence.txt": "1",
    "order.txt": "2",
    "receipt.txt": "3",
  });
  const { jobs } = await planRun({
    settings: await loadSettings({}, {}, dir),
    suite: await readSuite(["a.feature"], dir),
  });
  const sent = [];
  await sendUploads(jobs, dir, async (_, bytes) => void sent.push(String(bytes)));
  expect(sent).toEqual(["1", "2", "3"]);
});
