import { useEffect, useMemo, useState } from "preact/hooks";
import type { Message } from "../../../core/message.ts";
import { render } from "../../../locales/messages.ts";
import { useWords } from "../../../report/ui/shell.tsx";
import type { Pointed, StudioView, SuiteView } from "../../../studio/views.ts";
import { AskForm } from "./ask-form.tsx";
import { BrowserBar, LoginOffer } from "./browser-bar.tsx";
import { CasePanel } from "./case-panel.tsx";
import {
  ActionsContext,
  ask,
  Declined,
  type Outline,
  perform,
  type StudioActions,
  useIsOffline,
  useStudioActions,
  useStudioEvent,
} from "./client.ts";
import { LiveView } from "./live-view.tsx";
import { type ListName, Meter, SuitePanel } from "./suite-panel.tsx";
import { TakePanel } from "./take-panel.tsx";
import { useStudioWords } from "./words.ts";

function Welcome() {
  const [words, actions] = [useStudioWords(), useStudioActions()];
  return (
    <section class="welcome">
      <h1>{words.welcome}</h1>
      <p class="dim">{words.aboutAddress}</p>
      <AskForm
        label={words.appAddress}
        placeholder="http://localhost:3000"
        submit={words.openApp}
        onSubmit={(url) => actions.tell({ is: "address", url })}
      />
    </section>
  );
}

function Workplace({ suite, view, outlines }: { suite: SuiteView; view: StudioView; outlines: Outline[] }) {
  const [words, actions] = [useStudioWords(), useStudioActions()];
  const { test, take, isRunning, login, url } = view;
  const [list, setList] = useState<ListName>("cases");
  const [chosen, setChosen] = useState<number>();
  const [wantsToPoint, setWantsToPoint] = useState(false);
  const [pointed, setPointed] = useState<Pointed>();
  const { language } = useWords();
  const isPointing = take !== undefined && (wantsToPoint || (take.is === "lesson" && take.onlyExpects));
  const pointAt = (at?: { x: number; y: number }) =>
    actions.tell(ask({ is: "point", at, withOffers: true }).then(setPointed));
  useEffect(() => setChosen(undefined), [test?.key, isRunning, take?.is]);
  useEffect(() => setWantsToPoint(false), [take?.is]);
  useEffect(() => {
    setPointed(undefined);
    // A message that has come and gone can no longer be pointed at.
    if (isPointing)
      ask({ is: "point", withOffers: true }).then(
        (some) => some.offers[0] && setPointed((now) => now ?? some),
        () => {},
      );
  }, [isPointing]);
  const picture = chosen === undefined || chosen === test?.next ? undefined : test?.steps[chosen]?.picture;
  const onTaken = () => {
    setPointed(undefined);
    setWantsToPoint(false);
  };
  return (
    <main class="studio">
      <section class="panel">
        {suite.cases.length > 0 && <Meter cases={suite.cases} />}
        {suite.fault && <p class="notice fault message">{render(suite.fault, language)}</p>}
        {take ? (
          <TakePanel
            {...{ take, isRunning, isPointing, pointed, onTaken }}
            step={test?.steps[test.next]?.plan}
            onPointing={setWantsToPoint}
          />
        ) : test ? (
          <CasePanel key={test.key} {...{ test, isRunning, chosen }} onChoose={setChosen} />
        ) : (
          <SuitePanel suite={suite} list={list} onList={setList} />
        )}
      </section>
      <section class="browser">
        {!suite.baseUrl && !url ? (
          <Welcome />
        ) : (
          <>
            {picture ? (
              <div class="buttons">
                <b class="grow">{words.picture((chosen ?? 0) + 1)}</b>
                <button type="button" onClick={() => setChosen(undefined)}>
                  {words.backToLive}
                </button>
              </div>
            ) : (
              <BrowserBar view={view} />
            )}
            <div class="stand">
              <LiveView
                view={view}
                picture={picture}
                outlines={pointed?.box ? [{ box: pointed.box }] : outlines}
                onPoint={isPointing ? pointAt : undefined}
              />
            </div>
            {login && !isRunning && <LoginOffer username={login} />}
          </>
        )}
      </section>
    </main>
  );
}

export function StudioPage() {
  const [words, { language }] = [useStudioWords(), useWords()];
  const [suite, view, isOffline] = [useStudioEvent("suite"), useStudioEvent("studio"), useIsOffline()];
  const [outlines, outline] = useState<Outline[]>([]);
  const [refusal, setRefusal] = useState<Message>();
  const actions = useMemo((): StudioActions => {
    const tell: StudioActions["tell"] = async (request) => {
      setRefusal(undefined);
      try {
        await (request instanceof Promise ? request : perform(request));
        return true;
      } catch (error) {
        // Any other error is of the line, which the page tells of by itself.
        if (error instanceof Declined) setRefusal(error.why);
        return false;
      }
    };
    return { tell, outline };
  }, []);
  return (
    <ActionsContext.Provider value={actions}>
      {isOffline && <p class="notice fault">{words.offline}</p>}
      {suite && view && <Workplace {...{ suite, view, outlines }} />}
      {refusal && (
        <div class="notice fault refusal" role="alert">
          <p class="grow message">{render(refusal, language)}</p>
          <button type="button" class="quiet" aria-label={words.close} onClick={() => setRefusal(undefined)}>
            ×
          </button>
        </div>
      )}
    </ActionsContext.Provider>
  );
}
