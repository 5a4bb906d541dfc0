// The page's line to the studio. Paths are relative, so each carries the token in the page's own.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Message } from "../../../core/message.ts";
import type { Box } from "../../../core/screen.ts";
import type { Command, Gesture, Query } from "../../../studio/requests.ts";
import type { Completion, Events, Pointed, Preview } from "../../../studio/views.ts";

export class Declined extends Error {
  readonly why: Message;

  constructor(why: Message) {
    super(why.code);
    this.why = why;
  }
}

async function post<Answer>(path: string, body: object): Promise<Answer> {
  const options = { method: "POST", body: JSON.stringify(body), referrerPolicy: "same-origin" } as const;
  const response = await fetch(`api/studio/${path}`, options);
  if (response.ok) return response.json();
  throw new Declined(
    response.status === 409 ? (await response.json()).why : { code: "text", params: [await response.text()] },
  );
}

const waiting: Gesture[] = [];
let sending: Promise<unknown> = Promise.resolve();

/** Input is sent in order. Of the moves that pile up on a slow line, only the last matters. */
export function send(gesture: Gesture): Promise<unknown> {
  const last = waiting.at(-1);
  if (gesture.is === "move" && last?.is === "move") Object.assign(last, gesture);
  else if (gesture.is === "wheel" && last?.is === "wheel")
    Object.assign(last, { across: last.across + gesture.across, down: last.down + gesture.down });
  else {
    waiting.push(gesture);
    const sent = sending.then(() => post("do", { is: "gesture", gesture: waiting.shift() }));
    sending = sent.catch(() => {});
    return sent;
  }
  return sending;
}

/** It follows the input that has been given so far. */
export const perform = (command: Command): Promise<unknown> => sending.then(() => post("do", command));

interface Answers {
  complete: Completion[];
  preview: Preview;
  point: Pointed;
}

export const ask = <Asked extends Query>(query: Asked): Promise<Answers[Asked["is"]]> =>
  query.is === "point" ? sending.then(() => post("ask", query)) : post("ask", query);

/** The answer to the latest query. `version` asks it again. */
export function useAnswer<Asked extends Query>(
  query: Asked | undefined,
  version = 0,
): Answers[Asked["is"]] | undefined {
  const [answer, setAnswer] = useState<Answers[Asked["is"]]>();
  useEffect(() => {
    let isWanted = true;
    const take = (given?: Answers[Asked["is"]]) => isWanted && setAnswer(given);
    if (query) ask(query).then(take, () => take());
    else take();
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify(query), version]);
  return answer;
}

let events: EventSource | undefined;
const latest: Partial<Events> = {};

function source(): EventSource {
  if (events) return events;
  events = new EventSource("api/studio/events");
  for (const name of ["suite", "studio", "frame", "look"] as const)
    events.addEventListener(name, ({ data }) => Object.assign(latest, { [name]: JSON.parse(data) }));
  return events;
}

export function useStudioEvent<Name extends keyof Events>(name: Name): Events[Name] | undefined {
  const [news, setNews] = useState(latest[name]);
  useEffect(() => {
    const update = () => setNews(latest[name]);
    source().addEventListener(name, update);
    update();
    return () => source().removeEventListener(name, update);
  }, [name]);
  return news;
}

export function useIsOffline(): boolean {
  const [isOffline, setIsOffline] = useState(false);
  useEffect(() => {
    source().onerror = () => setIsOffline(true);
    source().onopen = () => setIsOffline(false);
  }, []);
  return isOffline;
}

export interface Outline {
  box: Box;
  /** Rivals are numbered. */
  number?: number | undefined;
}

/** What the two halves of the studio's page ask of each other. */
export interface StudioActions {
  /** Says whether it was done. If not, the page says why. */
  tell(request: Command | Promise<unknown>): Promise<boolean>;
  outline(outlines: Outline[]): void;
}

export const ActionsContext = createContext<StudioActions>({ tell: async () => false, outline: () => {} });
export const useStudioActions = (): StudioActions => useContext(ActionsContext);
