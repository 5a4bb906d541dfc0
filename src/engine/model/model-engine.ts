import type { Engine } from "../engine.ts";
import { act } from "./act/act.ts";
import { translate } from "./check/translate.ts";
import type { Model } from "./consult.ts";

export const modelEngine = (model: Model): Engine => ({
  act: (task, stage) => act(model, task, stage),
  check: (task, stage) => translate(model, task, stage),
});
