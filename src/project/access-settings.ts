// The settings by which a test server is started, and lets the browser in.
import * as z from "zod";
import { httpUrlSchema } from "../util/http-url.ts";

const text = z.string().min(1);

const webServerSchema = z.strictObject({
  command: text.describe("The shell command that starts the app, and stays in the foreground"),
  url: httpUrlSchema.optional().describe("The address to wait for (default: the base URL)"),
  cwd: text.optional().describe("The folder to run it in (default: the config's)"),
  env: z.record(text, z.string()).optional().describe("More environment variables for it"),
  timeout: z.number().positive().max(86_400).default(60).describe("Seconds to wait for an answer"),
  reuseExistingServer: z.boolean().default(false).describe("Test an app that is running at the address already"),
});

const certificateSchema = z
  .strictObject({
    certPath: text.optional().describe("A PEM file"),
    keyPath: text.optional().describe("Its private key, as a PEM file"),
    pfxPath: text.optional().describe("A PFX or PKCS #12 file, in place of those two"),
    passphrase: text.optional(),
  })
  .refine(
    ({ certPath, keyPath, pfxPath }) => (pfxPath ? !certPath && !keyPath : certPath && keyPath),
    "config.certificate",
  );

export const accessSettings = {
  webServer: webServerSchema.nullish().describe("How to start the app for a run; null for not at all"),
  httpCredentials: z
    .strictObject({ username: text, password: z.string() })
    .optional()
    .describe("For HTTP authentication, at the base URL's origin alone"),
  httpHeaders: z
    .record(z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/), z.string().regex(/^[^\r\n\0]*$/, "config.oneLine"))
    .optional()
    .describe("Headers for every request to the base URL's origin, and to no other"),
  clientCertificate: certificateSchema.optional().describe("A TLS certificate, for the base URL's origin alone"),
};
