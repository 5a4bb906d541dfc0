// Every file in renderers/ is a renderer, named after its file. Its default export has:
//
//   shape         "table", "cards" or "list": what a tester would call it
//   draws         which of a list's optional parts it draws: "boxes", "totals", "pager", "addTile"
//   list          (list, words) => HTML for a list of ./scene.mjs: its records, or else its `emptyText`
//
// and may have:
//
//   isUnlabelled  values are drawn without their columns' labels
//   control       "link", if Edit and Delete are not buttons
//   css           a style sheet
//   files         scripts and styles from npm, as "package@version/path"
//   mount         an arrow function that is run in the page, with { lists (by id), pairs, words, code }
//   section, filters, pairs, root, hiding   in place of those of ./page.mjs
//
// A record's control calls `fired(record.id, label)`, and its box `fired(record.id, "tick")` or `selected(list.id, ids)`.
import { readdirSync } from "node:fs";

const folder = new URL("renderers/", import.meta.url);

export const RENDERERS = await Promise.all(
  readdirSync(folder)
    .sort()
    .map(async (file) => ({ name: file.replace(/\.mjs$/, ""), ...(await import(new URL(file, folder).href)).default })),
);
