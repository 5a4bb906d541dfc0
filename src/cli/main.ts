#!/usr/bin/env node
import { Console } from "node:console";
import { runCli } from "./program.ts";

// What custom steps log must not get into the command's product.
globalThis.console = new Console(process.stderr);
// A reader that has had enough, such as `head`, is no fault.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

const { argv, env, stdout, stderr } = process;
const code = await runCli(argv.slice(2), { cwd: process.cwd(), env, stdout, stderr });
await Promise.all([stdout, stderr].map((stream) => new Promise((flushed) => stream.write("", flushed))));
// A custom step may have left a timer or a connection open.
process.exit(code);
