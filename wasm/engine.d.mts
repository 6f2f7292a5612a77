// What bindings.cpp and Emscripten export. Numbers are addresses in the module's memory.

export interface Module {
  _most_bytes(): number;
  _make_room(bytes: number): number;
  _call(bytes: number): number;
  HEAPU8: Uint8Array;
}

export default function create(options: {
  wasmBinary?: Uint8Array;
  inflateInto(bytes: Uint8Array, room: Uint8Array): number;
}): Promise<Module>;
