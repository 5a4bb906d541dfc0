import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useStudioWords } from "./words.ts";

interface Props {
  label: string;
  value?: string;
  placeholder?: string;
  submit: string;
  cancel?: string;
  /** The tester may be typing in the app. */
  leavesFocus?: boolean;
  onSubmit(text: string, form: FormData): unknown;
  onCancel?(): unknown;
  children?: ComponentChildren;
}

/** Asks for one line of text. */
export function AskForm({
  label,
  value,
  placeholder,
  submit,
  cancel,
  leavesFocus,
  onSubmit,
  onCancel,
  children,
}: Props) {
  const [words, input] = [useStudioWords(), useRef<HTMLInputElement>(null)];
  useLayoutEffect(() => {
    if (!leavesFocus) input.current?.focus();
  }, []);
  const send = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    onSubmit(String(form.get("text")), form);
  };
  return (
    <form class="ask" onSubmit={send}>
      <label>
        <span class="dim">{label}</span>
        <input ref={input} name="text" defaultValue={value} placeholder={placeholder} required autocomplete="off" />
      </label>
      {children}
      <div class="buttons">
        <button type="submit" class="primary">
          {submit}
        </button>
        {onCancel && (
          <button type="button" onClick={onCancel}>
            {cancel ?? words.cancel}
          </button>
        )}
      </div>
    </form>
  );
}
