// A page's name, such as "cards.zh.1.4", says all that makes it: the renderer, the language, the seed and a serial number.
import { claimsOf } from "./claims.mjs";
import en from "./languages/en.mjs";
import zh from "./languages/zh.mjs";
import { pageOf } from "./page.mjs";
import { randomOf } from "./random.mjs";
import { RENDERERS } from "./renderers.mjs";
import { sceneOf } from "./scene.mjs";

const LANGUAGES = { en, zh };

function contextOf(name) {
  const [rendererName, code] = name.split(".");
  const [renderer, language] = [RENDERERS.find((each) => each.name === rendererName), LANGUAGES[code]];
  if (!renderer || !language) return undefined;
  const random = randomOf(name);
  return { renderer, language, random, scene: sceneOf(language, renderer, random) };
}

export function htmlOf(name) {
  const context = contextOf(name);
  return context && pageOf(context);
}

/** Pages with `count` claims in all, taking the renderers and languages in turn. */
export function generate({ seed, count, perPage, renderers, languages = Object.keys(LANGUAGES), kinds }) {
  const pages = [];
  for (let serial = 0, left = count; left > 0; serial++) {
    const round = Math.floor(serial / renderers.length);
    const at = serial % renderers.length;
    const [renderer, language] = [renderers[at].name, languages[(round + at) % languages.length]];
    const name = [renderer, language, seed, round].join(".");
    const context = contextOf(name);
    const claims = claimsOf(context, Math.min(perPage, left), kinds);
    if (claims.length > 0) pages.push({ name, renderer, language, scene: context.scene, claims });
    else if (serial > 1000 && pages.length === 0) throw new Error("These renderers give no sentence of these kinds.");
    left -= claims.length;
  }
  return pages;
}
