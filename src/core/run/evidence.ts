const PATHS = {
  screenshot: (name: string) => `screenshots/${name}.jpg`,
  engineReport: (name: string) => `engines/${name}.html`,
};

/** What a job may leave in the report's folder. */
export type Evidence = keyof typeof PATHS;
export const pathOfEvidence = (kind: Evidence, name: string | number): string => PATHS[kind](String(name));

/** A path that a report from elsewhere gives must not lead out of its folder. */
export const EVIDENCE_PATH = /^(screenshots|engines)\/\w[\w.-]*$/;
