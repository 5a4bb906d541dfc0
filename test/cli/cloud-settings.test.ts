import { expect, test } from "vitest";
import { readCloudSettings } from "../../src/backend/cloud/settings.ts";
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
