import { EventEmitter } from "node:events";
import type { Events } from "./views.ts";

/** The latest of each thing that the studio tells, as JSON. It emits `change`. */
export class News extends EventEmitter {
  readonly latest = new Map<keyof Events, string>();

  tell<Name extends keyof Events>(name: Name, data: Events[Name]): void {
    const text = JSON.stringify(data);
    if (this.latest.get(name) === text) return;
    // It goes to the back, so that a page which never stands still does not crowd out the rest.
    this.latest.delete(name);
    this.latest.set(name, text);
    this.emit("change");
  }
}
