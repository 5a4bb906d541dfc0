import type { Frame } from "playwright-core";

const PULSE_MS = 500;

/**
 * Keeps asking some frames for nothing, and reports those that leave one question unanswered for `limitMs`. So work
 * that is only long, such as typing on a slow page, is not taken for a hang. It gives the function that stops it.
 */
export function watchForSilence(
  framesOf: () => Frame[],
  limitMs: number,
  onSilence: (silent: Frame[], answered: Promise<unknown>) => void,
): () => void {
  let isStopped = false;
  let timer = setTimeout(ask, PULSE_MS);
  function ask(): void {
    const silent = new Set(framesOf());
    // A frame that has gone, or whose document has, is not hung.
    const answered = Promise.allSettled(
      [...silent].map((frame) => frame.evaluate("0").finally(() => silent.delete(frame))),
    );
    timer = setTimeout(() => onSilence([...silent], answered), Math.max(PULSE_MS, limitMs - PULSE_MS));
    void answered.then(() => {
      clearTimeout(timer);
      if (!isStopped) timer = setTimeout(ask, PULSE_MS);
    });
  }
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
