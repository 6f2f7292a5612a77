// Prints engine/addend/draw/font_widths.inc: node scripts/font-widths.ts FOLDER_WITH_DEJAVU_SANS

import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";

// Latin, Greek, Cyrillic and Armenian; Georgian; their extensions; punctuation and signs.
const ranges: [number, number][] = [
  [0x20, 0x58f],
  [0x10a0, 0x10ff],
  [0x1e00, 0x1fff],
  [0x2010, 0x2027],
  [0x2030, 0x203a],
  [0x20ac, 0x20bd],
  [0x2116, 0x2122],
  [0x2212, 0x2212],
];
const fonts = ["DejaVuSans", "DejaVuSans-Bold"].map(
  (name) => create(readFileSync(`${process.argv[2]}/${name}.ttf`)) as Font,
);

function widthLetter(font: Font, code: number): string {
  if (!fonts.every((one) => one.hasGlyphForCodePoint(code))) return " ";
  const letter = 48 + Math.ceil((40 * font.glyphForCodePoint(code).advanceWidth) / font.unitsPerEm);
  return letter > 126 ? " " : String.fromCharCode(letter);
}

for (const [first, last] of ranges) {
  const codes = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const texts = fonts.map(
    (font) => `R"(${codes.map((code) => widthLetter(font, code)).join("")})"`,
  );
  console.log(`{0x${first.toString(16)},\n ${texts.join(",\n ")}},`);
}
