import type { KakuroMove } from "../../../wasm/index.ts";

const plainKeys: Record<string, KakuroMove> = {
  arrowup: { type: "step", rows: -1, cols: 0 },
  arrowdown: { type: "step", rows: 1, cols: 0 },
  arrowleft: { type: "step", rows: 0, cols: -1 },
  arrowright: { type: "step", rows: 0, cols: 1 },
  backspace: { type: "enter", digit: 0 },
  delete: { type: "enter", digit: 0 },
  u: { type: "undo" },
};

export function moveForKey(event: KeyboardEvent): KakuroMove | undefined {
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return { type: event.shiftKey ? "redo" : "undo" };
    return key === "y" ? { type: "redo" } : undefined;
  }
  return /^\d$/.test(key) ? { type: "enter", digit: Number(key) } : plainKeys[key];
}
