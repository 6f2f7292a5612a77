import { readFileSync } from "node:fs";
import { type Engine, loadEngine as loadFrom } from "./index.ts";

export * from "./index.ts";

export function loadEngine(wasmBinary?: Uint8Array): Promise<Engine> {
  return loadFrom(wasmBinary ?? readFileSync(new URL("./dist/engine.wasm", import.meta.url)));
}
