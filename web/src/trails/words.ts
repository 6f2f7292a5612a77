import type { Words } from "../games.ts";

export const words: Words = {
  about: "Cover the board with lines of 18.",
  levels: {
    easy: "Some corner or dead end always has only a few ways to try.",
    medium: "More ways to try, and cells that go together.",
    hard: "Spot the lines that would strand a cell.",
    expert: "Try a line, and follow it.",
  },
  themes: { "first-steps": "Number bonds: join two or three cells that add up to 10." },
  legend: [
    ["Solid band", "A finished line. Tap it to remove it."],
    ["Outlined band", "The line that you are drawing. Drag, or tap cell after cell."],
    [
      "Rings",
      "A hint's line. Solid green is right, and solid purple is only supposed. Dashed ones fail.",
    ],
    ["Shaded cells", "Those that a hint shows to be cut off or stranded."],
    [
      "Keys",
      "Arrows move; Space or Enter starts a line, and arrows then draw it; Backspace shortens or removes; Escape lets go; U undo; H hint and read on; B back.",
    ],
  ],
  sheet: {
    blank: "Type the board's digits, row by row. 0 leaves a hole.",
    missing: "cell",
    noMore: "The empty cells are holes",
  },
  lessons: {
    only_line: [
      "The only line",
      "Corners and dead ends have few lines. Find a cell with one, or with up to three of which one is left.",
    ],
    cut_off: [
      "Cutting off",
      "Every piece of the board must add up to a multiple of the target. A line that leaves any other piece is out.",
    ],
    busy_cell: [
      "A busier cell",
      "Where a cell has more ways to try, find its lines, up to six, and rule out all but one.",
    ],
    shared_cell: [
      "Cells that go together",
      "If every line through one cell also takes another, no line may take the second without the first.",
    ],
    crowded_cell: [
      "A crowded cell",
      "With many ways through every cell, work through the least crowded.",
    ],
    stranded_cell: [
      "A stranded cell",
      "A line is out if it would leave some cell with no line at all.",
    ],
    trial: [
      "Try it and see",
      "Draw a line in your head, then the lines that it forces. If that ends badly, it is out.",
    ],
  },
};
