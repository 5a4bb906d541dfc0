import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { innermost } from "../../core/run/innermost.ts";
import type { StepResult } from "../../core/run/result.ts";
import type { Box } from "../../core/screen.ts";
import { Icon } from "./badges.tsx";
import { useWords } from "./shell.tsx";

interface Gallery {
  /** The steps that have a screenshot. */
  frames: StepResult[];
  urlOf(step: StepResult): string;
  open(step: StepResult): void;
}

const GalleryContext = createContext<Gallery>({ frames: [], urlOf: () => "", open: () => {} });
const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** Lets any screenshot within be opened large, and the others be stepped through. `base` is the report's folder. */
export function Pictures({
  steps,
  base,
  children,
}: {
  steps: StepResult[];
  base: string;
  children: ComponentChildren;
}) {
  const words = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const [at, setAt] = useState<number>();
  const frames = innermost(steps).filter(({ screenshot }) => screenshot);
  const urlOf = ({ screenshot }: StepResult) => `${base}${screenshot}`;
  const open = (step: StepResult) => setAt(frames.findIndex(({ screenshot }) => screenshot === step.screenshot));
  const move = (by = 0) => setAt(Math.min(Math.max((at ?? 0) + by, 0), frames.length - 1));
  const shown = frames[at ?? -1];
  useLayoutEffect(() => {
    if (shown && !dialog.current?.open) dialog.current?.showModal();
  }, [shown]);
  return (
    <GalleryContext.Provider value={{ frames, urlOf, open }}>
      {children}
      {shown && (
        <dialog
          ref={dialog}
          aria-label={words.screenshot}
          onClose={() => setAt(undefined)}
          onKeyDown={({ key }) => move(ARROWS[key])}
        >
          <header>
            <Icon status={shown.status} />
            <span class="grow">{shown.text}</span>
            {frames.length > 1 && (
              <>
                <span class="dim">{`${(at ?? 0) + 1} / ${frames.length}`}</span>
                <button type="button" onClick={() => move(-1)}>
                  {words.previous}
                </button>
                <button type="button" onClick={() => move(1)}>
                  {words.next}
                </button>
              </>
            )}
            <button type="button" onClick={() => dialog.current?.close()}>
              {words.close}
            </button>
          </header>
          <img src={urlOf(shown)} alt={shown.text} />
        </dialog>
      )}
    </GalleryContext.Provider>
  );
}

function Screenshot({ step, children }: { step: StepResult; children?: ComponentChildren }) {
  const { urlOf, open } = useContext(GalleryContext);
  return (
    <button type="button" class={`shot ${step.status}`} onClick={() => open(step)}>
      <img src={urlOf(step)} alt={useWords().screenshot} loading="lazy" />
      {children}
    </button>
  );
}

/** A small outlined thing is shown at its real size, so that it can be read without opening it. */
export function CloseUp({ step, box }: { step: StepResult; box: Box | undefined }) {
  const words = useWords();
  const { urlOf, open } = useContext(GalleryContext);
  const [position, setPosition] = useState<string>();
  const aim = ({ width, height, naturalWidth, naturalHeight }: HTMLImageElement) => {
    const [left, top, wide, high] = box ?? [0, 0, width, height];
    // For a box outside the window the page was scrolled, so its place in the picture is not known.
    const isInside = left >= 0 && top >= 0 && left + wide <= naturalWidth && top + high <= naturalHeight;
    if (!isInside || wide >= width || high >= height || naturalWidth <= width) return setPosition(undefined);
    // What names a thing, such as its label or its row, is mostly to its left.
    const lead = (width - wide) / 5;
    const offset = (middle: number, whole: number) => `clamp(100% + 0px, 50% + ${whole / 2 - middle}px, 0px)`;
    setPosition(`${offset(left + wide / 2 - lead, naturalWidth)} ${offset(top + high / 2, naturalHeight)}`);
  };
  return (
    <button type="button" class="shot" onClick={() => open(step)}>
      <img
        src={urlOf(step)}
        alt={words.screenshot}
        style={position ? { objectFit: "none", objectPosition: position } : {}}
        onLoad={(event) => aim(event.currentTarget)}
      />
      {position && <span class="caption dim">{words.closeUp}</span>}
    </button>
  );
}

export function Filmstrip() {
  const words = useWords();
  const { frames } = useContext(GalleryContext);
  if (!frames.some(({ status }) => status === "passed")) return null;
  return (
    <section aria-label={words.filmstrip}>
      <h3>{words.filmstrip}</h3>
      <div class="filmstrip">
        {frames.map((step) => (
          <Screenshot key={step.screenshot} step={step}>
            <span class="caption" title={step.text}>
              <Icon status={step.status} /> {step.text}
            </span>
          </Screenshot>
        ))}
      </div>
    </section>
  );
}
