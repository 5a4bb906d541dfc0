// Given to `node --import`, it makes the packages in HIDDEN_PACKAGES seem not to be installed.
import Module, { register } from "node:module";
import { isMainThread } from "node:worker_threads";

const hidden = process.env.HIDDEN_PACKAGES.split(" ");
function refuseIfHidden(name) {
  if (hidden.some((start) => name.startsWith(start)))
    throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
}

export function resolve(specifier, context, next) {
  refuseIfHidden(specifier);
  return next(specifier, context);
}

if (isMainThread) {
  register(import.meta.url);
  const [{ _resolveFilename }, { getBuiltinModule }] = [Module, process];
  Module._resolveFilename = (name, ...rest) => refuseIfHidden(name) ?? _resolveFilename.call(Module, name, ...rest);
  process.getBuiltinModule = (name) => (hidden.includes(name) ? undefined : getBuiltinModule(name));
}
