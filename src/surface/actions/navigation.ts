import type { ActionOf } from "../../core/op/action.ts";
import { message } from "../../locales/messages.ts";
import { containsWords } from "../../screen/text/words.ts";
import type { Tab } from "../surface.ts";
import type { Act } from "./act.ts";
import { lookAtPage } from "./dialogs.ts";

/** A path goes under the base URL, even where that has a path of its own, unless it already starts with it. */
export function resolveUrl(address: string, baseUrl?: string): string | undefined {
  if (/^(https?|file|about|data):/i.test(address)) return URL.canParse(address) ? address : undefined;
  if (/^(localhost|\d+(\.\d+){3})(:\d+)?([/?#]|$)/i.test(address)) return `http://${address}`;
  if (/^(www\.[\w.-]+|[\w.-]+\.(com|org|net|io|dev|cn|app|co|edu|gov|test))(:\d+)?([/?#]|$)/i.test(address))
    return `https://${address}`;
  if (!baseUrl) return undefined;
  const base = new URL(baseUrl);
  const folder = base.pathname.replace(/\/[^/]*\.\w+$|\/$/, "");
  if (address === "/" || address.startsWith("#"))
    return new URL(address === "/" ? "" : address, base).href + (address === "/" ? base.hash : "");
  const path = address.replace(/^[/\\]*/, "/");
  return base.origin + (`${path}/`.startsWith(`${folder}/`) ? path : folder + path);
}

export async function goto(act: Act, { url }: Pick<ActionOf<"goto">, "url">): Promise<void> {
  const address = resolveUrl(url.trim(), act.session.settings.baseUrl);
  if (!address) return act.halt("unverifiable", message("act.noBaseUrl", url));
  if (act.session.started) await lookAtPage(act);
  act.session.started = true;
  await act.sendOnce(undefined, () => act.surface.goto(address), { input: "navigation" });
}

export async function history(act: Act, { move }: ActionOf<"history">): Promise<void> {
  await lookAtPage(act);
  await act.sendOnce(undefined, () => act.surface.history(move));
}

function tabIndexes(tabs: Tab[], to: Exclude<ActionOf<"switchTab">["to"], "previous">): number[] {
  const indexes = tabs.map((_, index) => index);
  if (to === "new") return indexes.slice(1).slice(-1);
  if (typeof to === "number") return indexes.filter((index) => index === (to > 0 ? to - 1 : tabs.length + to));
  return indexes.filter(
    (index) => containsWords(tabs[index]?.title ?? "", to.text) || tabs[index]?.url.includes(to.text),
  );
}

export async function switchTab(act: Act, { to }: ActionOf<"switchTab">): Promise<void> {
  // A question may be that of the tab which the step is going to, to answer it.
  await lookAtPage(act, { leavesQuestions: true });
  let tabs: Tab[] = [];
  const switched = async () => {
    tabs = await act.surface.tabs();
    // Where a popup has closed itself, the tab before it is already in front.
    if (to === "previous") return (await act.surface.switchTab(to)) || (tabs.length === 1 && act.session.hadOtherTabs);
    const [index, other] = tabIndexes(tabs, to);
    if (other !== undefined) act.halt("unverifiable", message("act.severalTabs"));
    return index !== undefined && act.surface.switchTab(index);
  };
  if (await act.confirm(switched)) {
    // A "tab" that is called by name may be one of the page's own, and a popup may have come and gone unseen.
    const status = to === "previous" || (typeof to === "object" && !to.literal) ? "unverifiable" : "failed";
    act.halt(status, message("act.noSuchTab"), { seen: tabs.map(({ title, url }) => title || url).join(", ") });
  }
  act.receipts.push({
    dispatch: "completed",
    readBack: (await act.surface.tabs()).find(({ current }) => current)?.url,
  });
}

export async function closeTab(act: Act): Promise<void> {
  await lookAtPage(act);
  await act.surface.closeTab();
  act.receipts.push({ dispatch: "completed" });
}

export async function resize(act: Act, { width, height }: ActionOf<"resize">): Promise<void> {
  await act.session.begin({ glance: true });
  await act.surface.resize(width, height);
  act.receipts.push({ dispatch: "completed" });
}
