// The entry point under Node, where the engine is ready as soon as it is imported.

import { readFileSync } from "node:fs";

import { initSync } from "./gridsmith.js";

initSync({ module: readFileSync(new URL("gridsmith_bg.wasm", import.meta.url)) });

export * from "./gridsmith.js";
export { default } from "./gridsmith.js";
