/** A module whose one function returns a vector: the newest part of WebAssembly that is needed. */
const vectorProbe = Uint8Array.from(
  "00 61 73 6d 01 00 00 00 01 05 01 60 00 01 7b 03 02 01 00 0a 08 01 06 00 41 00 fd 0f 0b".split(
    " ",
  ),
  (byte) => Number.parseInt(byte, 16),
);

/** Shows index.html's notice if the browser is too old. Its own style sheet judges the CSS. */
export function turnAwayIfTooOld(): boolean {
  const notice = document.getElementById("too-old") as HTMLElement;
  if (!globalThis.WebAssembly?.validate(vectorProbe)) notice.hidden = false;
  const tooOld = getComputedStyle(notice).display !== "none";
  if (!tooOld) notice.remove();
  return tooOld;
}
