import type { RunResult } from "../../core/run/result.ts";
import { reportTitle } from "../wording.ts";
import { RunPage } from "./run-page.tsx";
import { mount } from "./shell.tsx";

const run: RunResult = JSON.parse(document.getElementById("data")?.textContent ?? "");

mount({ title: reportTitle(run), content: (address) => <RunPage run={run} address={address} base="./" /> });
