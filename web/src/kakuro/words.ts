import type { Words } from "../games.ts";

export const words: Words = {
  about: "Fill the runs to make their sums.",
  levels: {
    easy: "No pencil marks are needed.",
    medium: "Pencil marks, one run at a time.",
    hard: "Pairs, triples, and all else that one run can show.",
    expert: "Several runs at once, and short chains.",
    master: "Suppose a digit, and follow it a long way.",
  },
  themes: { "first-steps": "Small grids, with no sum over 10." },
  legend: [
    ["Sums", "Across is top right; down is bottom left. A tick means full and right."],
    ["Bold digit", "A given, which cannot be changed."],
    ["Wavy underline", "A repeat, or a run that is over its sum or full and wrong."],
    ["Struck through", "A digit that Check found wrong, or a mark or set that a hint rules out."],
    ["Marks in a hint", "The digits that both sums allow, less any that your notes leave out."],
    [
      "Sets in a hint",
      "The ways to make a run's sum. Dashed ones do not fit either, but the step does not need that.",
    ],
    ["Purple italics", "Digits that a hint only supposes."],
    [
      "Keys",
      "Arrows move; 1 to 9 fill; 0, Backspace or Delete erase; N notes; U undo; C check; H hint and read on; B back; Escape close; Ctrl+Z and Ctrl+Y undo and redo.",
    ],
  ],
  sheet: { missing: "sum", noMore: "My paper has no more sums" },
  lessons: {
    last_cell: [
      "The last cell",
      "When one cell of a run is left, subtract the others from the sum.",
    ],
    one_set: [
      "A sum with one set",
      "Some sums can be made in only one way. Look for the digit of that set which also fits the crossing run.",
    ],
    high_low: [
      "Highest and lowest",
      "A small sum caps its digits, and a large one sets a floor. Where they cross, the two may meet.",
    ],
    shared_digit: [
      "One shared digit",
      "List the digits that each of a cell's two runs allows. Sometimes they share just one.",
    ],
    only_place: [
      "Only one place",
      "A run with one set needs each of its digits. The crossing runs may leave one of them a single place.",
    ],
    last_mark: [
      "The last mark",
      "Pencil in what both sums allow. When all but one mark is crossed out, that is the digit.",
    ],
    required_digit: [
      "A digit that the run needs",
      "If every set that is still possible has some digit, and only one cell can hold it, it goes there.",
    ],
    partner: [
      "Partners",
      "Where two cells are left, each mark in one needs its partner in the other.",
    ],
    unsupplied_sets: [
      "Sets that are out",
      "A set is out if no cell can hold one of its digits, or it has nothing for some cell.",
    ],
    least_most: [
      "Least and most",
      "Add up the lowest, or the highest, marks of the other cells. That limits what is left for this one.",
    ],
    naked_group: [
      "Naked pairs and triples",
      "Two cells with the same two marks use those digits up. So do three with three, and four with four.",
    ],
    hidden_group: [
      "Hidden pairs and triples",
      "If two digits that a run needs fit only two cells, nothing else can go in those cells.",
    ],
    used_up: [
      "Digits that are used up",
      "A cell that must be 1 or 2 takes one of them. If the sets have only one, no other cell gets either. Two or three cells can do the same.",
    ],
    reserved_cells: [
      "A reserved cell",
      "If every set has an 8 or a 9, and only one cell can hold either, nothing else goes in that cell.",
    ],
    crowded_sets: [
      "Crowded sets",
      "A set is out if two of its digits fit only one cell, or two cells can take only one of its digits.",
    ],
    few_ways: [
      "List the ways",
      "When three or four cells have few marks, list how they can make the sum. Marks in none of those ways go.",
    ],
    no_arrangement: [
      "Try a mark",
      "Suppose a mark, and see whether any set is left for the run's other cells.",
    ],
    area_total: [
      "Area totals",
      "The across sums and the down sums of an area count the same cells, except those that stick out.",
    ],
    x_wing: [
      "X-wings",
      "Two parallel runs need a digit, in the same two crossing runs. Those have it nowhere else.",
    ],
    block: [
      "2×2 blocks",
      "Four cells tied by four sums can be filled in very few ways. List them.",
    ],
    short_chain: [
      "Short chains",
      "Suppose a digit and follow it through up to four runs. If one cannot be finished, the digit is out.",
    ],
    long_chain: ["Long chains", "The same as a short chain, followed further."],
  },
};
