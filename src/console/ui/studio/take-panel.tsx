import { useEffect, useRef, useState } from "preact/hooks";
import { isCheck } from "../../../core/op/op.ts";
import type { StepPlan } from "../../../core/run/result.ts";
import { isPrecondition } from "../../../core/test/case.ts";
import { type Locale, render } from "../../../locales/messages.ts";
import { useWords } from "../../../report/ui/shell.tsx";
import { type LineView, type Pointed, SCOPES, type Scope, type TakeView } from "../../../studio/views.ts";
import { useStudioActions } from "./client.ts";
import { SentenceBox } from "./sentence.tsx";
import { useStudioWords } from "./words.ts";

const wordsOf = ({ text, ops }: LineView, language: Locale) =>
  text ??
  render(
    ops.map((op) => ({ op })),
    language,
  );

function Line({ line, index, isRecording }: { line: LineView; index: number; isRecording: boolean }) {
  const [words, { language }, actions] = [useStudioWords(), useWords(), useStudioActions()];
  const [isEdited, setIsEdited] = useState(false);
  const isLost = isRecording ? !line.text : line.ops.length === 0;
  const said = isLost
    ? words.noSentence(line.thing ? render(line.thing, language) : wordsOf(line, language))
    : wordsOf(line, language);
  const reword = (text: string) => {
    setIsEdited(false);
    return actions.tell({ is: "reword", index, text });
  };
  return (
    <li class={`line taken ${isLost ? "unverifiable" : line.ops.some(isCheck) ? "passed" : ""}`}>
      <span class="number">{index + 1}</span>
      {isEdited ? (
        <SentenceBox
          label={words.sentence}
          value={line.text}
          submit={words.save}
          onSubmit={reword}
          onCancel={() => setIsEdited(false)}
        />
      ) : (
        <button type="button" class="words" disabled={!isRecording} onClick={() => setIsEdited(true)}>
          {said}
          {line.docString && <pre>{line.docString}</pre>}
        </button>
      )}
      <button
        type="button"
        class="quiet remove"
        aria-label={words.remove}
        title={words.remove}
        onClick={() => actions.tell({ is: "remove", index })}
      >
        ×
      </button>
    </li>
  );
}

function Offers({ pointed: { thing, offers }, onTaken }: { pointed: Pointed; onTaken(): void }) {
  const [words, { language }, actions] = [useStudioWords(), useWords(), useStudioActions()];
  return (
    <section class="offers">
      <h3>{thing ? words.checksFor(render(thing, language)) : words.checksOfPage}</h3>
      {offers.length === 0 && <p class="dim">{words.noOffers}</p>}
      {offers.map((offer, index) => (
        <button
          key={index}
          type="button"
          class="entry"
          onClick={() => actions.tell({ is: "takeOffer", index }).then(onTaken)}
        >
          <span class="grow">{wordsOf(offer, language)}</span>
          {!offer.holds && <span class="badge failed">{words.failsNow}</span>}
        </button>
      ))}
    </section>
  );
}

interface Props {
  take: TakeView;
  /** The step that is being taught. */
  step: StepPlan | undefined;
  isRunning: boolean;
  isPointing: boolean;
  pointed: Pointed | undefined;
  onPointing(isPointing: boolean): void;
  onTaken(): void;
}

export function TakePanel({ take, step, isRunning, isPointing, pointed, onPointing, onTaken }: Props) {
  const [words, { language }, actions] = [useStudioWords(), useWords(), useStudioActions()];
  const lesson = take.is === "lesson" ? take : undefined;
  const [wanted, setWanted] = useState<Scope>();
  const scopes = SCOPES.filter((each) => lesson?.reach[each]);
  // What the phrases can read may work as it is in other modules, where a lesson would take its place.
  const usual = step?.via === "language" ? "group" : undefined;
  const scope = scopes.find((each) => each === (wanted ?? usual)) ?? scopes[0];
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => end.current?.scrollIntoView({ block: "nearest" }), [take.lines.length, pointed]);

  const about = !lesson
    ? words.aboutRecording
    : lesson.onlyExpects
      ? words.aboutCheck
      : step && isPrecondition(step)
        ? words.aboutPrecondition
        : words.aboutAction;
  const labelOf = (each: Scope, count = lesson?.reach[each] ?? 0) =>
    each === "everywhere"
      ? words.everywhere(count)
      : each === "group"
        ? words.inGroup(lesson?.group ?? "", count)
        : words.here;
  return (
    <>
      <div class="head">
        <p class={`state ${take.is}`}>
          <span class="dot" /> {take.is === "lesson" ? words.teaching : `${words.recording} · ${take.file}`}
        </p>
        <h2>{take.is === "lesson" ? step?.text : take.title}</h2>
        {lesson?.data[0] && <p class="dim">{`${words.testData}: ${lesson.data.join(" · ")}`}</p>}
        <div class="buttons">
          <p class="grow">{about}</p>
          {(!lesson || (lesson.mayCheck && !lesson.onlyExpects)) && (
            <fieldset class="switch" aria-label={words.mode}>
              <button type="button" aria-pressed={!isPointing} onClick={() => onPointing(false)}>
                {words.use}
              </button>
              <button type="button" aria-pressed={isPointing} onClick={() => onPointing(true)}>
                {words.point}
              </button>
            </fieldset>
          )}
        </div>
      </div>
      <div class="list">
        <ol class="lines">
          {take.lines.map((line, index) => (
            <Line key={`${index} ${line.text}`} line={line} index={index} isRecording={!lesson} />
          ))}
        </ol>
        {pointed && <Offers pointed={pointed} onTaken={onTaken} />}
        <SentenceBox label={words.orWrite} onSubmit={(text) => actions.tell({ is: "say", text })} />
        <div ref={end} />
      </div>
      <div class="foot">
        {take.fault && take.lines.length > 0 && <p class="dim">{render(take.fault, language)}</p>}
        {scopes.length > 0 && (
          <fieldset class="scopes">
            <legend class="dim">{words.serves}</legend>
            {scopes.map((each) => (
              <label key={each}>
                <input type="radio" name="scope" checked={each === scope} onChange={() => setWanted(each)} />{" "}
                {labelOf(each)}
              </label>
            ))}
          </fieldset>
        )}
        <div class="buttons">
          <button
            type="button"
            class="primary"
            disabled={isRunning || !!take.fault}
            onClick={() => actions.tell({ is: "keep", scope })}
          >
            {lesson ? words.saveLesson : words.saveTest}
          </button>
          <button type="button" onClick={() => actions.tell({ is: "cancel" })}>
            {words.cancel}
          </button>
        </div>
      </div>
    </>
  );
}
