// What the browser would draw outside the page: its dialogs, a native dropdown's list and its file chooser.
import type { Frame, Prompt } from "../../../studio/views.ts";
import { AskForm } from "./ask-form.tsx";
import { send, useStudioActions } from "./client.ts";
import { useStudioWords } from "./words.ts";

function contentOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

async function sendFiles(chosen: File[]): Promise<unknown> {
  const files = await Promise.all(chosen.map(async (file) => ({ name: file.name, content: await contentOf(file) })));
  return send({ is: "files", files });
}

export function PromptLayer({ prompt, frame }: { prompt: Prompt; frame: Frame }) {
  const [words, actions] = [useStudioWords(), useStudioActions()];
  const answer = (accept: boolean, reply?: string) => actions.tell(send({ is: "answer", accept, reply }));
  if (prompt.is === "options") {
    const [x, y, width, height] = prompt.box;
    const share = (length: number, of: number) => `${(100 * length) / of}%`;
    const edge =
      y > frame.height / 2
        ? { bottom: share(frame.height - y, frame.height) }
        : { top: share(y + height, frame.height) };
    return (
      <>
        <button
          type="button"
          class="veil clear"
          aria-label={words.close}
          onClick={() => actions.tell(send({ is: "choose" }))}
        />
        <div class="options" style={{ left: share(x, frame.width), minWidth: share(width, frame.width), ...edge }}>
          {prompt.options.map(({ id, name, isChosen }) => (
            <button
              key={id}
              type="button"
              aria-pressed={isChosen}
              onClick={() => actions.tell(send({ is: "choose", option: id }))}
            >
              {name || "\u00A0"}
            </button>
          ))}
        </div>
      </>
    );
  }
  return (
    <div class="veil">
      <dialog open>
        {prompt.is === "files" ? (
          <>
            <label>
              {words.chooseFile}
              <input
                type="file"
                multiple={prompt.isMultiple}
                onChange={(event) => actions.tell(sendFiles([...(event.currentTarget.files ?? [])]))}
              />
            </label>
            <button type="button" onClick={() => actions.tell(sendFiles([]))}>
              {words.cancel}
            </button>
          </>
        ) : prompt.reply !== undefined ? (
          <AskForm
            label={prompt.text}
            value={prompt.reply}
            submit={words.ok}
            onSubmit={(reply) => answer(true, reply)}
            onCancel={() => answer(false)}
          />
        ) : (
          <>
            <p class="message">{prompt.text}</p>
            <div class="buttons">
              <button type="button" class="primary" onClick={() => answer(true)}>
                {words.ok}
              </button>
              {prompt.type !== "alert" && (
                <button type="button" onClick={() => answer(false)}>
                  {words.cancel}
                </button>
              )}
            </div>
          </>
        )}
      </dialog>
    </div>
  );
}
