import type { Search } from "./bind/binding.ts";

/** All that a check is judged by: the Screen, and what came before it. */
export interface PageState extends Search {
  /** Whether a Screen from earlier in the scenario passes a test. */
  earlier(test: (search: Search) => boolean): boolean;
  /** Texts that checks have seen since the last action. */
  acknowledged: string[];
  /** The path that the base URL ends in, without its last slash. */
  basePath: string;
}
