import type { Frame } from "playwright-core";
import { findNode } from "../merge-rows.ts";
import { obstacle } from "../obstacle.ts";
import { work } from "../work.ts";
import type { AgentLink } from "./agent-link.ts";
import type { Aim, AimRequest, Observation, ObserveRequest, Point } from "./page/protocol.ts";

interface Placement {
  frame: Frame;
  /** The id of the frame's own element, in its parent. */
  ownerId?: string;
}

/** The epoch of a node: which document it is in, of all that a frame has held. */
export const documentOf = (id: string) => id.slice(0, id.indexOf("."));

/** Joins the observations of a page's frames into one, and remembers which frame each node came from. */
export class Frames {
  readonly #link: AgentLink;
  #placements = new Map<string, Placement>();

  constructor(link: AgentLink) {
    this.#link = link;
  }

  get all(): Frame[] {
    return [...this.#placements.values()].map(({ frame }) => frame);
  }

  of(id: string): Frame | undefined {
    return this.#placements.get(documentOf(id))?.frame;
  }

  /** Absent if a document went away while it was being read. */
  async observe(main: Frame, request: ObserveRequest): Promise<Observation | undefined> {
    const placements = new Map<string, Placement>();
    const observation = await this.#observe({ frame: main }, request, placements, Date.now() + request.settleMs);
    if (observation) this.#placements = placements;
    return observation;
  }

  async #observe(
    placement: Placement,
    request: ObserveRequest,
    placements: Map<string, Placement>,
    deadline: number,
  ): Promise<Observation | undefined> {
    const settleMs = Math.max(0, deadline - Date.now());
    const observation = await this.#link.call(placement.frame, "observe", { ...request, settleMs });
    if (!observation) return undefined;
    placements.set(documentOf(observation.root.id), placement);
    // Only a wait after this frame was read makes its reading old.
    observation.waited &&= placement.ownerId !== undefined;

    const inside = Object.entries(observation.frames).map(async ([ownerId, origin]) => {
      const owner = await this.#link.handle(placement.frame, ownerId);
      const frame = await owner?.contentFrame().catch(() => undefined);
      void owner?.dispose().catch(() => {});
      // A lazy frame far down the page has no document yet.
      if (!frame?.url()) return;
      const inner = await this.#observe({ frame, ownerId }, { ...request, origin }, placements, deadline);
      const node = findNode(observation.root, ownerId);
      // The browser's error page is no part of the app, and says nothing of what the frame should show.
      if (node && inner && inner.failure !== "unreachable")
        Object.assign(node, { children: inner.root.children, unread: undefined });
      // An editor that is a frame's whole document goes by what the page round it calls the frame.
      const [body] = inner?.root.children ?? [];
      if (node && body?.role === "textbox") [body.hints, node.hints] = [{ ...body.hints, ...node.hints }, undefined];
      observation.areas.push(...(inner?.areas ?? []));
      observation.messages.push(...(inner?.messages ?? []));
      observation.pending ??= inner ? inner.pending : work("navigation");
      observation.awaited ??= inner?.awaited;
      observation.atRest &&= inner?.atRest;
      observation.waited ||= inner?.waited ?? false;
      observation.opensWindow ||= inner?.opensWindow ?? false;
      observation.tooLarge ||= inner?.tooLarge;
    });
    await Promise.all(inside);
    return observation;
  }

  /** A point in the window at which the pointer reaches the node, through every frame around it. */
  aim(id: string, request: AimRequest = {}): Promise<Aim> {
    return this.#inWindow(id, (frame) => this.#link.call(frame, "aim", id, request));
  }

  /** The ids of what is at a point of a frame, from the inside out, and through the frames that were last observed. */
  async elementsAt(frame: Frame, point: Point): Promise<string[]> {
    const { ids = [], inFrame } = (await this.#link.call(frame, "elementsAt", point)) ?? {};
    const inner = inFrame && [...this.#placements.values()].find(({ ownerId }) => ownerId === ids[0]);
    return inner ? [...(await this.elementsAt(inner.frame, inFrame)), ...ids] : ids;
  }

  alongTrack(id: string, share: number): Promise<Aim> {
    return this.#inWindow(id, (frame) => this.#link.call(frame, "alongTrack", id, share));
  }

  blankBeside(id: string): Promise<Aim> {
    return this.#inWindow(id, (frame) => this.#link.call(frame, "blankBeside", id));
  }

  /** Carries a point of a frame's own document out to the window. */
  through(ownerId: string, point: Point): Promise<Aim> {
    return this.#inWindow(ownerId, (frame) => this.#link.call(frame, "aimThrough", ownerId, point));
  }

  async #inWindow(id: string, aimInFrame: (frame: Frame) => Promise<Aim | undefined>): Promise<Aim> {
    let placement = this.#placements.get(documentOf(id));
    let aim = placement && (await aimInFrame(placement.frame));
    while (aim && "point" in aim && placement?.ownerId) {
      const { ownerId } = placement;
      placement = this.#placements.get(documentOf(ownerId));
      const outer = placement && (await this.#link.call(placement.frame, "aimThrough", ownerId, aim.point));
      aim = outer && "point" in outer ? { ...aim, ...outer } : outer;
    }
    return aim ?? { obstacle: obstacle("leaving") };
  }
}
