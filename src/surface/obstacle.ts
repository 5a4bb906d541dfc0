// This also runs in the page, so it takes only the types of the texts.
import type { Message, Param } from "../core/message.ts";
import type { OBSTACLES } from "../locales/en/messages/acting.ts";

/** What stood in the way of input, as the end of a sentence about its target: "is disabled". */
export interface Obstacle extends Message {
  code: keyof typeof OBSTACLES;
}

export type ObstacleName = Obstacle["code"] extends `obstacle.${infer Name}` ? Name : never;

export const obstacle = (name: ObstacleName, ...params: Param[]): Obstacle => ({ code: `obstacle.${name}`, params });

const COVERS: Obstacle["code"][] = ["obstacle.covered", "obstacle.underMenu", "obstacle.underKeyboard"];

export const isCover = ({ code }: Obstacle) => COVERS.includes(code);
