import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { render } from "../../../locales/messages.ts";
import { useWords } from "../../../report/ui/shell.tsx";
import { BoundLine } from "../../../report/ui/steps.tsx";
import { useAnswer, useStudioActions, useStudioEvent } from "./client.ts";
import { useStudioWords } from "./words.ts";

interface PreviewProps {
  text: string;
  index?: number | undefined;
  /** The step's result has said what it means, so only its rivals are news. */
  onlyRivals?: boolean;
}

/** What a sentence would be bound to, in words here and in outlines on the app. */
export function Binding({ text, index, onlyRivals }: PreviewProps) {
  const [words, { language }, actions] = [useStudioWords(), useWords(), useStudioActions()];
  const preview = useAnswer(text.trim() ? { is: "preview", text, index } : undefined, useStudioEvent("look"));
  useEffect(() => {
    const outlines = (preview?.ops ?? []).flatMap(({ found }) =>
      found.flatMap(({ box }, at) => (box ? { box, number: found.length > 1 ? at + 1 : undefined } : [])),
    );
    actions.outline(outlines);
    return () => actions.outline([]);
  }, [preview]);
  if (!preview) return null;
  if (preview.via === "none") return onlyRivals ? null : <p class="binding dim">{words.notUnderstood}</p>;
  return (
    <div class="binding">
      {preview.ops.map(({ op, bound, found, isMissing }, at) => (
        <div key={at}>
          {!onlyRivals && <p class="meaning">{render({ op }, language)}</p>}
          {!onlyRivals && isMissing && <p class="warning unverifiable">{words.notOnPage}</p>}
          {!onlyRivals && bound && found.length < 2 && <BoundLine bound={bound} />}
          {found.length > 1 && (
            <>
              <p class="warning unverifiable">{words.rivals(found.length)}</p>
              <ol class="rivals">
                {found.map(({ thing }, place) => (
                  <li key={place}>{render(thing, language)}</li>
                ))}
              </ol>
            </>
          )}
        </div>
      ))}
    </div>
  );
}

/** The tester's words for steps that have been changed elsewhere. */
export function Clashes({ sentences }: { sentences: string[] }) {
  const words = useStudioWords();
  return sentences.map((text) => (
    <p key={text} class="notice">
      {words.clash(text)}
    </p>
  ));
}

interface Props {
  label: string;
  value?: string | undefined;
  /** The step of the open case that it is for. */
  index?: number;
  submit?: string;
  /** Says whether the sentence was taken. */
  onSubmit(text: string): Promise<boolean>;
  onCancel?(): void;
}

/** What a completion leaves for the tester to fill in. */
const GAP = /…|<[^<>]+>|\{(?:string|int|word|float)\}/;

/** A box for one sentence, which completes it and shows what it would be bound to. */
export function SentenceBox({ label, value = "", index, submit, onSubmit, onCancel }: Props) {
  const [words, { language }, id] = [useStudioWords(), useWords(), useId()];
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(value);
  /** The text up to the caret, while completions are wanted. */
  const [typed, setTyped] = useState<string>();
  const [active, setActive] = useState(-1);
  const completions =
    useAnswer(
      typed === undefined ? undefined : { is: "complete", text: typed, index, locale: language },
      useStudioEvent("look"),
    ) ?? [];
  useLayoutEffect(() => {
    if (onCancel) input.current?.focus();
  }, []);

  function take(start: string): void {
    // A completion that closes its name or variable takes the place of the same mark after the caret.
    const rest = text
      .slice(typed?.length ?? text.length)
      .replace(/^(?:\}\}|["'”’」】])/, (closer) => (start.endsWith(closer) ? "" : closer));
    const gap = GAP.exec(start);
    if (!input.current) return;
    input.current.value = start + rest;
    input.current.setSelectionRange(gap?.index ?? start.length, gap ? gap.index + gap[0].length : start.length);
    setText(start + rest);
    setTyped(undefined);
    setActive(-1);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, isComposing } = event;
    const chosen = completions[key === "Tab" && !event.shiftKey ? Math.max(0, active) : active];
    if (isComposing) return;
    if (key === "ArrowDown" && typed === undefined) setTyped(text);
    else if (key === "ArrowDown" || key === "ArrowUp")
      setActive(Math.max(-1, Math.min(completions.length - 1, active + (key === "ArrowDown" ? 1 : -1))));
    else if (chosen && (key === "Tab" || key === "Enter")) take(chosen.text);
    else if (key === "Escape" && completions.length > 0) setTyped(undefined);
    else if (key === "Escape") onCancel?.();
    else return;
    event.preventDefault();
  }

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    setTyped(undefined);
    if (text.trim() && (await onSubmit(text))) setText("");
  }

  return (
    <form class="sentence-box" onSubmit={send}>
      <input
        ref={input}
        role="combobox"
        aria-label={label}
        aria-controls={id}
        aria-expanded={completions.length > 0}
        aria-activedescendant={active >= 0 ? `${id}-${active}` : undefined}
        placeholder={label}
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget: { value: now, selectionStart } }) => {
          setText(now);
          setTyped(now.slice(0, selectionStart ?? undefined));
          setActive(-1);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => setTyped(undefined)}
      />
      {submit && (
        <div class="buttons">
          <button type="submit" class="primary">
            {submit}
          </button>
          <button type="button" onClick={onCancel}>
            {words.cancel}
          </button>
        </div>
      )}
      <div id={id} role="listbox" class="completions" hidden={completions.length === 0}>
        {completions.map((each, at) => (
          <div
            key={each.text}
            id={`${id}-${at}`}
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            onMouseDown={(event) => {
              event.preventDefault();
              take(each.text);
            }}
          >
            <span>{each.label}</span>
            <span class="dim">{words.sorts[each.sort]}</span>
          </div>
        ))}
      </div>
      <Binding text={text} index={index} />
    </form>
  );
}
