import type { BrowserContextOptions } from "playwright-core";
import type { Place, Profile } from "../../core/profile.ts";
import { inputError } from "../../locales/input-errors.ts";
import { playwright } from "./playwright.ts";

const at = (locale: string, timeZone: string, latitude: number, longitude: number): Place => ({
  locale,
  timeZone,
  latitude,
  longitude,
});

/** Each country is stood for by one of its largest cities. */
const COUNTRIES: Record<string, Place> = {
  AU: at("en-AU", "Australia/Sydney", -33.87, 151.21),
  BR: at("pt-BR", "America/Sao_Paulo", -23.55, -46.63),
  CA: at("en-CA", "America/Toronto", 43.65, -79.38),
  CN: at("zh-CN", "Asia/Shanghai", 31.23, 121.47),
  DE: at("de-DE", "Europe/Berlin", 52.52, 13.4),
  ES: at("es-ES", "Europe/Madrid", 40.42, -3.7),
  FR: at("fr-FR", "Europe/Paris", 48.86, 2.35),
  GB: at("en-GB", "Europe/London", 51.51, -0.13),
  HK: at("zh-HK", "Asia/Hong_Kong", 22.32, 114.17),
  IN: at("en-IN", "Asia/Kolkata", 28.61, 77.21),
  JP: at("ja-JP", "Asia/Tokyo", 35.68, 139.69),
  KR: at("ko-KR", "Asia/Seoul", 37.57, 126.98),
  SG: at("en-SG", "Asia/Singapore", 1.35, 103.82),
  TW: at("zh-TW", "Asia/Taipei", 25.03, 121.57),
  US: at("en-US", "America/New_York", 40.71, -74.01),
};

function placeOf(region: string | Place): Place {
  const place = typeof region === "string" ? COUNTRIES[region.toUpperCase()] : region;
  if (!place) {
    const known = Object.keys(COUNTRIES).join(", ");
    throw inputError("browser.noRegion", String(region), known);
  }
  try {
    new Intl.DateTimeFormat(place.locale, { timeZone: place.timeZone });
  } catch {
    throw inputError("browser.badRegion", place.locale, place.timeZone);
  }
  return place;
}

function deviceNamed(name: string): BrowserContextOptions {
  const { devices } = playwright();
  const device = Object.hasOwn(devices, name) ? devices[name] : undefined;
  if (device) return device;
  const [brand = ""] = name.toLowerCase().split(" ");
  const similar = Object.keys(devices).filter(
    (each) => each.toLowerCase().startsWith(brand) && !each.endsWith("landscape"),
  );
  throw inputError(
    "browser.noDevice",
    name,
    (similar.length > 0 ? similar.slice(-8) : ["Pixel 7", "iPhone 15"]).join(", "),
  );
}

/** A region that is given outright wins over the proxy's. */
export async function emulationOf({
  device,
  viewport,
  proxy,
  region = proxy?.region,
}: Profile): Promise<BrowserContextOptions> {
  const place = region && placeOf(region);
  return {
    ...(device && deviceNamed(device)),
    ...(viewport && { viewport }),
    ...(proxy && {
      proxy: { server: proxy.server, username: proxy.username, password: proxy.password, bypass: proxy.bypass },
    }),
    ...(place && {
      locale: place.locale,
      timezoneId: place.timeZone,
      geolocation: { latitude: place.latitude, longitude: place.longitude },
      permissions: ["geolocation"],
    }),
  };
}

/** Refuses, before a run starts, what each of its jobs would trip over. */
export async function checkProfile(profile: Profile, maxConcurrency: number): Promise<void> {
  await emulationOf(profile);
  if (profile.profile && maxConcurrency > 1) throw inputError("browser.sharedProfile", profile.profile);
}
