import type { Command } from "commander";

export const withModelOptions = (command: Command) =>
  command
    .option("--model <provider/name>", "the model for steps that the grammar cannot do (default: none)")
    .option("--model-base-url <url>", "the address of its API")
    .option("--model-vision <auto|on|off>", "whether it is sent screenshots (default: auto)")
    .option("--model-timeout <seconds>", "the time for one answer (default: 120)")
    .option("--model-screen-tokens <tokens>", "about how much of a request the screen may take (default: 6000)")
    .option("--max-model-calls <calls>", "the most model calls that the run may make")
    .option("--assertion-votes <votes>", "how many times it judges what no check can express (default: 1)")
    .option("--judging", "let it judge such expectations (the default)")
    .option("--no-judging", "forbid that")
    .option("--lock <update|frozen|off>", "what to do with lock files (default: frozen in CI, else update)")
    .option("--region <region>", "the AWS region")
    .option("--profile <profile>", "the AWS profile");
