import { execFileSync } from "node:child_process";

export const tool = (name, ...args) =>
  execFileSync(name, args, { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
export const textOf = (file, page) =>
  tool("pdftotext", ...(page ? ["-f", `${page}`, "-l", `${page}`] : []), "-layout", file, "-");

export function infoOf(file) {
  const info = tool("pdfinfo", file);
  const [width, height] = info
    .match(/Page size: +([\d.]+) x ([\d.]+)/)
    .slice(1)
    .map(Number);
  return {
    pages: Number(info.match(/Pages: +(\d+)/)[1]),
    width,
    height,
    encrypted: !/Encrypted: +no/.test(info),
  };
}

/** Each word's middle and height, in points. */
export function wordsOn(file, page) {
  const words = tool("pdftotext", "-f", `${page}`, "-l", `${page}`, "-bbox", file, "-").matchAll(
    /xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g,
  );
  return [...words].map(([, left, top, right, bottom, text]) => ({
    x: (+left + +right) / 2,
    y: (+top + +bottom) / 2,
    text,
  }));
}

/** The sizes of type, in points. */
export const typeSizesOf = (file) =>
  [
    ...tool("pdftohtml", "-xml", "-i", "-stdout", "-noroundcoord", "-zoom", "3", file).matchAll(
      /<fontspec [^>]*size="([\d.]+)"/g,
    ),
  ].map(([, size]) => size / 3);

/** How far the ink stays from each edge of a page, in points. */
export function marginsOf(file, page) {
  const picture = execFileSync("pdftoppm", [
    "-gray",
    "-r",
    "72",
    "-f",
    `${page}`,
    "-l",
    `${page}`,
    file,
  ]);
  const [width, height] = picture.toString("latin1", 3, 20).split(/\s/).map(Number);
  const margins = { left: width, right: width, top: height, bottom: height };
  picture.subarray(-width * height).forEach((shade, index) => {
    if (shade === 255) return;
    margins.left = Math.min(margins.left, index % width);
    margins.right = Math.min(margins.right, width - 1 - (index % width));
    margins.top = Math.min(margins.top, Math.floor(index / width));
    margins.bottom = Math.min(margins.bottom, height - 1 - Math.floor(index / width));
  });
  return margins;
}
