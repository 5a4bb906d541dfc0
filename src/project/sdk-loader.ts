// Files of custom steps import "sayso", and must get the copy that runs them. The SDK is built on this folder, so each
// door hands it in.
type Loader = () => Promise<object>;

let loader: Loader = () => Promise.reject(new Error("supplySdk must be called before custom steps are loaded."));

export function supplySdk(load: Loader): void {
  loader = load;
}

export const loadSdk: Loader = () => loader();
