import { useState } from "preact/hooks";
import type { StudioView } from "../../../studio/views.ts";
import { AskForm } from "./ask-form.tsx";
import { send, useStudioActions } from "./client.ts";
import { useStudioWords } from "./words.ts";

/** What a browser has above its page. */
export function BrowserBar({ view: { url, tabs, isRunning } }: { view: StudioView }) {
  const [words, actions] = [useStudioWords(), useStudioActions()];
  const [isNaming, setIsNaming] = useState(false);
  /** An address that is being typed stays, though the app goes to another meanwhile. */
  const [typed, setTyped] = useState<string>();
  const address = typed ?? (url === "about:blank" ? "" : url);
  const move = (to: "back" | "reload", sign: string) => (
    <button
      type="button"
      class="quiet"
      aria-label={words[to]}
      title={words[to]}
      onClick={() => actions.tell(send({ is: "history", move: to }))}
    >
      {sign}
    </button>
  );
  const go = async (event: SubmitEvent) => {
    event.preventDefault();
    if (await actions.tell(send({ is: "goto", url: address }))) setTyped((now) => (now === address ? undefined : now));
  };
  const name = async (text: string) => setIsNaming(!(await actions.tell({ is: "page", name: text })));
  return (
    <>
      <fieldset class="buttons" disabled={isRunning}>
        {move("back", "←")}
        {move("reload", "↻")}
        <form class="grow" onSubmit={go}>
          <input
            aria-label={words.address}
            value={address}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onBlur={() => setTyped(undefined)}
            required
            spellcheck={false}
          />
        </form>
        <button type="button" aria-expanded={isNaming} onClick={() => setIsNaming(!isNaming)}>
          {words.namePage}
        </button>
      </fieldset>
      {isNaming && (
        <AskForm label={words.pageName} submit={words.save} onSubmit={name} onCancel={() => setIsNaming(false)} />
      )}
      {tabs.length > 1 && (
        <div class="switch">
          {tabs.map(({ title, url: at, current }, index) => (
            <button
              key={index}
              type="button"
              aria-pressed={current}
              onClick={() => actions.tell(send({ is: "tab", index }))}
            >
              {title || at}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

export function LoginOffer({ username }: { username: string }) {
  const [words, actions] = [useStudioWords(), useStudioActions()];
  return (
    <section class="notice login">
      <b>{words.loggedIn(username)}</b>
      <AskForm
        label={words.accountName}
        value={username}
        submit={words.save}
        cancel={words.notNow}
        leavesFocus
        onSubmit={(name) => actions.tell({ is: "account", name })}
        onCancel={() => actions.tell({ is: "account" })}
      />
      <p class="dim">{words.aboutPassword}</p>
    </section>
  );
}
