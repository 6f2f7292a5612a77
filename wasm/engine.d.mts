// What bindings.cpp and Emscripten export. Numbers are addresses in the module's memory.

export interface Module {
  _call(method: number, request: number): number;
  _free(address: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
}

export default function create(options: {
  wasmBinary?: Uint8Array;
  inflateInto(bytes: Uint8Array, room: Uint8Array): number;
}): Promise<Module>;
