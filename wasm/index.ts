import type { Methods } from "./api.ts";
import create from "./dist/engine.mjs";
import type { Failure } from "./puzzles.ts";

export type * from "./api.ts";
export type * from "./play.ts";
export type * from "./puzzles.ts";

export type Method = keyof Methods;
export type RequestOf<M extends Method> = Methods[M]["request"];
export type ResultOf<M extends Method> = Methods[M]["result"];

export class EngineError extends Error {
  readonly code: Failure["code"];

  constructor(failure: Failure) {
    super(failure.message);
    this.code = failure.code;
  }
}

/** Serves one request, or throws an `EngineError`. */
export type Engine = <M extends Method>(method: M, request: RequestOf<M>) => ResultOf<M>;

/** A browser fetches the module by itself; elsewhere, pass its bytes. */
export async function loadEngine(wasmBinary?: Uint8Array): Promise<Engine> {
  const module = await create({ wasmBinary });
  return (method, request) => {
    const result = JSON.parse(module.call(method, JSON.stringify(request)));
    if (result.error) throw new EngineError(result.error);
    return result;
  };
}
