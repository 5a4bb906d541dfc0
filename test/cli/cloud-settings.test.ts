import { expect, test } from "vitest";
import { readCloudSettings } from "../../src/backend/cloud/settings.ts";

test("the account is the flag's, else the project's", () => {
  const env = { AWS_REGION: "us-east-1", AWS_PROFILE: "shell" };
  const accountOf = (flags, project) => {
    const { region, profile } = readCloudSettings(flags, project, env);
    return [region, profile];
  };
  const project = { region: "eu-west-1", profile: "team" };
  expect(accountOf({ region: "ap-south-1", profile: "mine" }, project)).toEqual(["ap-south-1", "mine"]);
  expect(accountOf({}, project)).toEqual(["eu-west-1", "team"]);
});
