import { useRef, useState } from "preact/hooks";
import type { Box } from "../../../core/screen.ts";
import type { Gesture } from "../../../studio/requests.ts";
import type { Frame, StepView, StudioView } from "../../../studio/views.ts";
import { ask, type Outline, send, useStudioActions, useStudioEvent } from "./client.ts";
import { PromptLayer } from "./prompts.tsx";
import { useStudioWords } from "./words.ts";

interface Point {
  x: number;
  y: number;
}

const MODIFIERS = ["Shift", "Control", "Alt", "Meta", "CapsLock", "AltGraph", "Dead", "Process", "Unidentified"];

/** The key for the app, unless it comes as text: a character, a paste, or what an input method makes. */
function keyOf({ key, ctrlKey, metaKey, altKey, shiftKey, isComposing, keyCode }: KeyboardEvent): string | undefined {
  const isShortcut = (ctrlKey && !altKey) || metaKey;
  if (isComposing || keyCode === 229 || MODIFIERS.includes(key) || /^F\d/.test(key)) return undefined;
  if ([...key].length === 1 && (!isShortcut || key.toLowerCase() === "v")) return undefined;
  return [isShortcut && "ControlOrMeta", altKey && "Alt", shiftKey && "Shift", key].filter(Boolean).join("+");
}

function Outlines({ outlines, frame }: { outlines: Outline[]; frame: Frame }) {
  return (
    <svg class="outlines" viewBox={`0 0 ${frame.width} ${frame.height}`} aria-hidden="true">
      {outlines.map(({ box: [x, y, width, height], number }, index) => (
        <g key={index} class={number ? "rival" : "bound"}>
          <rect x={x - 3} y={y - 3} width={width + 6} height={height + 6} rx="4" />
          {number && <circle cx={x - 3} cy={y - 3} r="11" />}
          {number && (
            <text x={x - 3} y={y + 2}>
              {number}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

interface Props {
  view: StudioView;
  outlines: Outline[];
  /** A step that has run, which is shown in place of the live app. */
  picture: StepView["picture"];
  /** Given while a click is to point at things, and not to reach the app. */
  onPoint: ((at: Point) => void) | undefined;
}

/** The app, as pictures that take the tester's pointer and keys. */
export function LiveView({ view: { prompt, isRunning }, outlines, picture, onPoint }: Props) {
  const [words, actions, frame] = [useStudioWords(), useStudioActions(), useStudioEvent("frame")];
  const [image, keys] = [useRef<HTMLImageElement>(null), useRef<HTMLTextAreaElement>(null)];
  const [hovered, setHovered] = useState<Box>();
  const isAsking = useRef(false);
  const pointer = useRef("");
  if (!frame) return <div class="screen" />;
  const shape = { "--ratio": frame.width / frame.height };
  if (picture)
    return (
      <div class="screen past" style={shape}>
        <img src={`api/studio/pictures/${picture.id}`} alt="" />
        <Outlines outlines={picture.box ? [{ box: picture.box }] : []} frame={frame} />
      </div>
    );

  const give = (gesture: Gesture) => void actions.tell(send(gesture));
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left = 0, top = 0, width = 1 } = image.current?.getBoundingClientRect() ?? {};
    return { x: ((clientX - left) * frame.width) / width, y: ((clientY - top) * frame.width) / width };
  };
  const pressOf = (event: MouseEvent) =>
    ({ ...pointOf(event), button: event.button === 2 ? "right" : "left", count: Math.max(1, event.detail) }) as const;

  function onMouseDown(event: MouseEvent): void {
    event.preventDefault();
    if (onPoint) return void onPoint(pointOf(event));
    keys.current?.focus({ preventScroll: true });
    give({ is: "down", ...pressOf(event) });
    // The button may come up anywhere.
    addEventListener("mouseup", (up) => give({ is: "up", ...pressOf(up), count: pressOf(event).count }), {
      once: true,
    });
  }

  async function onMouseMove(event: MouseEvent): Promise<void> {
    // The app answers a move only at its next frame, and a press would wait behind that.
    const place = `${event.clientX} ${event.clientY}`;
    if (place === pointer.current) return;
    pointer.current = place;
    if (!onPoint) return void send({ is: "move", ...pointOf(event) }).catch(() => {});
    if (isAsking.current) return;
    isAsking.current = true;
    setHovered((await ask({ is: "point", at: pointOf(event), withOffers: false }).catch(() => undefined))?.box);
    isAsking.current = false;
  }

  function onMouseLeave(): void {
    pointer.current = "";
    setHovered(undefined);
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    send({ is: "wheel", ...pointOf(event), across: event.deltaX, down: event.deltaY }).catch(() => {});
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = keyOf(event);
    if (!key) return;
    event.preventDefault();
    give({ is: "key", key });
  }

  function onText(event: Event): void {
    const text = keys.current?.value;
    if (!keys.current || !text || (event instanceof InputEvent && event.isComposing)) return;
    keys.current.value = "";
    give({ is: "text", text });
  }

  return (
    <div class={`screen ${onPoint ? "pointing" : ""} ${isRunning ? "busy" : ""}`} style={shape}>
      <img
        ref={image}
        src={`data:image/jpeg;base64,${frame.image}`}
        alt={words.app}
        draggable={false}
        {...{ onMouseDown, onMouseMove, onWheel }}
        onMouseLeave={onMouseLeave}
        onContextMenu={(event) => event.preventDefault()}
      />
      <textarea ref={keys} aria-label={words.keys} onKeyDown={onKeyDown} onInput={onText} onCompositionEnd={onText} />
      <Outlines
        outlines={isRunning ? [] : [...outlines, ...(onPoint && hovered ? [{ box: hovered }] : [])]}
        frame={frame}
      />
      {prompt && <PromptLayer prompt={prompt} frame={frame} />}
    </div>
  );
}
