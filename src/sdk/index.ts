/// <reference lib="esnext.disposable" preserve="true" />

import { supplySdk } from "../project/sdk-loader.ts";
import * as api from "./api.ts";

supplySdk(async () => api);

export * from "./api.ts";
