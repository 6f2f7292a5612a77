// Browsers may erase a site's storage unless they have agreed not to. Safari does after seven days
// without a visit.

import { Signal } from "./signal.ts";
import { read, write } from "./storage.ts";

/** Holds "asked", and then "warned". It is about this browser, so no backup has it. */
const key = "addend.persistence";

// Only a secure address has `navigator.storage`.
const persist = async (): Promise<boolean> => (await navigator.storage?.persist?.()) ?? false;
const persisted = async (): Promise<boolean> => (await navigator.storage?.persisted?.()) ?? false;

/** Only once, since some browsers put the question to the player. */
export async function askToPersist(): Promise<void> {
  if (read(key) !== undefined) return;
  write(key, "asked");
  await persist().catch(() => {});
}

/** Where the browser was asked and has not agreed, until the player has answered the warning. */
export const isTimeToWarn = async (): Promise<boolean> =>
  read(key) === "asked" && !(await persisted().catch(() => false));

export const noteWarned = (): void => void write(key, "warned");

/** Opens the browser's own dialog for installing the app, where it has offered one. */
export const install = new Signal<(() => void) | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) =>
  install.set(() => void (event as Event & { prompt(): Promise<unknown> }).prompt()),
);
// Browsers agree more readily for an installed app.
addEventListener("appinstalled", () => void persist().catch(() => {}));
