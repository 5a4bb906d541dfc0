import { type ComponentChildren, createContext, render } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Message } from "../../core/message.ts";
import { render as worded } from "../../locales/messages.ts";
import { type Address, prefer, useAddress } from "./address.ts";
import { en, type Words } from "./words.ts";
import { zh } from "./words-zh.ts";

const WordsContext = createContext(en);
export const useWords = (): Words => useContext(WordsContext);

interface App {
  title: Message;
  navigation?: (address: Address) => ComponentChildren;
  content: (address: Address) => ComponentChildren;
}

function Shell({ title, navigation, content }: App) {
  const address = useAddress();
  const words = (address.lang ?? navigator.language).startsWith("zh") ? zh : en;
  const isDark = () => (address.theme ? address.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  useLayoutEffect(() => {
    document.title = worded(title, words.language);
    document.documentElement.lang = words.locale;
    document.documentElement.dataset.theme = address.theme ?? "";
  }, [words, address.theme]);
  return (
    <WordsContext.Provider value={words}>
      <header class="top">
        <span class="brand">Sayso</span>
        {navigation?.(address)}
        <span class="grow" />
        <button type="button" class="quiet" onClick={() => prefer({ lang: words === zh ? "en" : "zh" })}>
          {words.otherLanguage}
        </button>
        <button
          type="button"
          class="quiet"
          aria-label={words.theme}
          title={words.theme}
          onClick={() => prefer({ theme: isDark() ? "light" : "dark" })}
        >
          <span class="half-moon" />
        </button>
      </header>
      {content(address)}
    </WordsContext.Provider>
  );
}

/** Puts the app in place of the page's fallback. */
export function mount(app: App): void {
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<Shell {...app} />, root);
}
