import { Signal } from "./signal.ts";
import { read, write } from "./storage.ts";

const key = "addend.settings";

const defaults = {
  theme: "system",
  timer: true,
  tint: true,
  ticks: true,
  counter: true,
  combinations: true,
  mistakes: true,
  lostWarning: false,
  tutorialSeen: false,
};

export type Settings = typeof defaults;

/** The defaults, with whichever stored values are of the right type. */
export function asSettings(stored: unknown): Settings {
  const found: Record<string, unknown> = Object(stored);
  const entries = Object.entries(defaults).map(([name, usual]) => [
    name,
    typeof found[name] === typeof usual ? found[name] : usual,
  ]);
  return Object.fromEntries(entries);
}

function load(): Settings {
  try {
    return asSettings(JSON.parse(read(key) ?? "{}"));
  } catch {
    return defaults;
  }
}

export const settings = new Signal(load());

/** Having seen the tutorial is not a choice. */
export const sameChoices = (one: Settings, other: Settings): boolean =>
  JSON.stringify({ ...one, tutorialSeen: true }) ===
  JSON.stringify({ ...other, tutorialSeen: true });

/** False if the browser refused to store them. */
export function changeSettings(changes: Partial<Settings>): boolean {
  settings.set({ ...settings.value, ...changes });
  return write(key, JSON.stringify(settings.value));
}

addEventListener("storage", (event) => event.key === key && settings.set(load()));
