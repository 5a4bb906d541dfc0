// Apart from the schemas in app.ts, so that `--help` can list them without loading zod.
export const DEVICES = ["desktop", "android", "ios", "harmony"] as const;
