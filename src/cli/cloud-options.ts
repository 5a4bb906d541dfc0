import type { Command } from "commander";

/** Where the cloud backend is. Keys have no flags, as an argument shows in the list of processes. */
export const withCloudOptions = (command: Command): Command =>
  command
    .option("--temporal-address <host:port>", "the Temporal server")
    .option("--temporal-namespace <name>", "its namespace (default: default)")
    .option("--temporal-tls", "connect to it with TLS, as an API key or a certificate implies")
    .option("--s3-bucket <name>", "the bucket that holds runs")
    .option("--prefix <prefix>", "the environment, and the start of its resources' names (default: sayso-)");

export const withAwsOptions = (command: Command): Command =>
  command.option("--region <region>", "the AWS region").option("--profile <name>", "the AWS profile");

export const withBackendOptions = (command: Command): Command =>
  withCloudOptions(command.option("--backend <local|cloud>", "where runs live and advance (default: local)"));
