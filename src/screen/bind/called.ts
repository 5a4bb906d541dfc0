// Controls that are known by convention, and not by a name in the test.

import { looseKey, nameKey } from "../text/words.ts";
import { isPressable, seenInside, type Thing, textOf } from "../things.ts";

export const isCalled = (thing: Thing, names: RegExp) =>
  [textOf(thing), thing.name].some((name) => name && names.test(looseKey(nameKey(name))));

export const buttonsCalled = (scope: Thing, names: RegExp) =>
  seenInside(scope, (thing) => isPressable(thing) && isCalled(thing, names));
