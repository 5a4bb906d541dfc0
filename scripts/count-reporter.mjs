/** Ends a Vitest run with one plain line, for whatever reads the log of CI. A file that did not load is a failure. */
export default class CountReporter {
  onTestRunEnd(modules, errors) {
    const count = (state) => modules.flatMap((module) => [...module.children.allTests(state)]).length;
    const brokenFiles = modules.filter((module) => !module.ok() && module.children.allTests("failed").next().done);
    const line = `${count("passed")} passed, ${count("failed") + brokenFiles.length + errors.length} failed`;
    process.once("exit", () => console.log(line));
  }
}
