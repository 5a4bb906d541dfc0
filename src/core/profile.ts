import * as z from "zod";

const text = z.string().min(1);

const place = z.strictObject({
  locale: text,
  timeZone: text,
  latitude: z.number().min(-90).max(90),
  longitude: z.number().min(-180).max(180),
});
export type Place = z.infer<typeof place>;

const region = z
  .union([text, place], "config.place")
  .describe('Sets the language, time zone and position together: a country\'s code, such as "JP", or all four values');

/** Who the browser is to the app: what it has stored, what it runs on, and where it is. */
export const profileSchema = z.strictObject({
  profile: z
    .string()
    .regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u, "config.profileName")
    .optional()
    .describe("A name under which cookies and storage are kept from one use to the next"),
  device: text.optional().describe('A device to emulate, by Playwright\'s name for it, such as "Pixel 7"'),
  viewport: z.strictObject({ width: z.int().min(1).max(10_000), height: z.int().min(1).max(10_000) }).optional(),
  region: region.optional(),
  proxy: z
    .strictObject({
      server: z.url({
        protocol: /^(https?|socks5)$/,
        error: "config.proxyUrl",
      }),
      username: z.string().optional(),
      password: z.string().optional(),
      bypass: text.optional().describe("Domains to reach directly, separated by commas"),
      region: region.optional(),
    })
    .optional(),
});
export type Profile = z.infer<typeof profileSchema>;
