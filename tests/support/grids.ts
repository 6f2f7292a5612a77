/** A text grid of long runs with middling sums, which has a great many answers. */
export function looseGrid(side) {
  const white = (row, col) =>
    row > 0 && col > 0 && row < side && col < side && (row + 2 * col) % 7 !== 0;
  const digit = (row, col) => ((row * 4 + col * 2) % 9) + 1;
  const sum = (row, col, down, right) =>
    white(row + down, col + right)
      ? digit(row + down, col + right) + sum(row + down, col + right, down, right)
      : 0;
  const cell = (row, col) =>
    white(row, col) ? "." : `${sum(row, col, 1, 0)}\\${sum(row, col, 0, 1)}`;
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, col) => cell(row, col)).join(" "),
  ).join("\n");
}
