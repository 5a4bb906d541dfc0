import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Param } from "../../core/message.ts";
import { render } from "../../locales/messages.ts";
import { useWords } from "../../report/ui/shell.tsx";
import { useConsoleWords } from "./words.ts";

/** What the console said. Without it, the console was not reached. */
class Refusal extends Error {
  readonly why: Param;

  constructor(why: Param) {
    super(render(why));
    this.why = why;
  }
}

/** The guard answers in words, as a browser may show its answer as a page. */
const refusalIn = async (response: Response): Promise<Param> =>
  response.headers.get("content-type")?.includes("json") ? (await response.json()).why : response.text();

/** Paths are relative, so each carries the token in the page's own. */
async function request(path: string, options?: RequestInit): Promise<string> {
  const response = await fetch(`api/${path}`, options);
  if (!response.ok) throw new Refusal(await refusalIn(response));
  return response.text();
}

export const post = (path: string, body = {}): Promise<string> =>
  request(path, { method: "POST", body: JSON.stringify(body), referrerPolicy: "same-origin" });

export function Fault({ error }: { error: unknown }) {
  const [words, { language }] = [useConsoleWords(), useWords()];
  if (!error) return null;
  return (
    <p class="notice fault" role="alert">
      {error instanceof Refusal ? render(error.why, language) : words.offline}
    </p>
  );
}

interface Props<Data> {
  path: string;
  everyMs?: number;
  /** Data that can no longer change is not asked for again. */
  isFinal?: (data: Data) => boolean;
  children: (data: Data) => ComponentChildren;
}

/** Shows what the console has at a path, and keeps it up to date. */
export function Live<Data>({ path, everyMs = 1000, isFinal, children }: Props<Data>) {
  const [data, setData] = useState<Data>();
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    let [isWanted, known] = [true, ""];
    const ask = async () => {
      try {
        const text = await request(path);
        const fresh: Data | undefined = text === known ? undefined : JSON.parse(text);
        known = text;
        if (fresh) setData(fresh);
        if (fresh && isFinal?.(fresh)) isWanted = false;
        setError(undefined);
      } catch (fault) {
        setError(fault);
      }
      setTimeout(() => isWanted && ask(), everyMs);
    };
    void ask();
    return () => {
      isWanted = false;
    };
  }, [path]);
  return (
    <>
      <Fault error={error} />
      {data && children(data)}
    </>
  );
}
