#include "support/trails_brute_force.hpp"

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <unordered_set>

namespace addend::test {
namespace {

using Bits = std::bitset<144>;

bool adjacent(const trails::Board& board, int one, int other) {
  const int cols = board.size.cols;
  return std::abs((one / cols) - (other / cols)) + std::abs((one % cols) - (other % cols)) == 1;
}

void extend(const trails::Board& board, trails::Line& path, int cell, int sum,
            std::vector<trails::Line>& found) {
  if (cell < 0 || cell >= board.size.cells() || board.digits[cell] == 0 ||
      sum + board.digits[cell] > board.rules.target || std::ranges::count(path, cell) > 0 ||
      (!path.empty() && !adjacent(board, path.back(), cell)))
    return;
  path.push_back(cell);
  sum += board.digits[cell];
  if (sum == board.rules.target && std::ssize(path) >= board.rules.min_length)
    found.push_back(path);
  for (const int step : {1, -1, board.size.cols, -board.size.cols})
    extend(board, path, cell + step, sum, found);
  path.pop_back();
}

std::vector<trails::Line> every_path(const trails::Board& board) {
  std::vector<trails::Line> paths;
  trails::Line path;
  for (int cell = 0; cell < board.size.cells(); ++cell) extend(board, path, cell, 0, paths);
  return paths;
}

struct Counter {
  std::vector<std::vector<Bits>> starting_at;
  std::unordered_set<Bits> hopeless;

  std::int64_t count(const Bits& free, int first, std::int64_t limit) {
    if (free.none()) return 1;
    if (hopeless.contains(free)) return 0;
    while (!free[first]) ++first;
    std::int64_t total = 0;
    for (const Bits& line : starting_at[first])
      if (total < limit && (line & ~free).none())
        total += count(free & ~line, first, limit - total);
    if (total == 0) hopeless.insert(free);
    return total;
  }
};

}  // namespace

std::vector<CellSet> every_line(const trails::Board& board) {
  std::set<CellSet> lines;
  for (const trails::Line& path : every_path(board)) lines.emplace(path.begin(), path.end());
  return {lines.begin(), lines.end()};
}

int part_lines_through(const trails::Board& board, int cell) {
  std::set<std::vector<int>> paths;
  for (std::vector<std::vector<int>> waiting{{cell}}; !waiting.empty();) {
    const std::vector<int> path = std::move(waiting.back());
    waiting.pop_back();
    int sum = 0;
    for (const int one : path) sum += board.digits[one];
    if (sum > board.rules.target || !paths.insert(path).second) continue;
    waiting.emplace_back(path.rbegin(), path.rend());
    for (int next = 0; next < board.size.cells(); ++next)
      if (board.digits[next] != 0 && board.touch(path.back(), next) &&
          !std::ranges::contains(path, next))
        waiting.emplace_back(path).push_back(next);
  }
  // All but the cell alone were met from both ends.
  return static_cast<int>(paths.size() + 1) / 2;
}

std::int64_t count_covers(const trails::Board& board, std::int64_t limit) {
  Counter counter{std::vector<std::vector<Bits>>(board.digits.size())};
  for (const CellSet& line : every_line(board)) {
    Bits& bits = counter.starting_at[*line.begin()].emplace_back();
    for (const int cell : line) bits.set(cell);
  }
  Bits free;
  for (std::size_t cell = 0; cell < board.digits.size(); ++cell)
    free[cell] = board.digits[cell] != 0;
  return counter.count(free, 0, limit);
}

bool is_cover(const trails::Board& board, const std::vector<trails::Line>& lines) {
  auto digits = board.digits;
  for (const trails::Line& line : lines) {
    int sum = 0;
    for (std::size_t place = 0; place < line.size(); ++place) {
      if (digits[line[place]] == 0 || (place > 0 && !adjacent(board, line[place - 1], line[place])))
        return false;
      sum += digits[line[place]];
      digits[line[place]] = 0;
    }
    if (sum != board.rules.target || std::ssize(line) < board.rules.min_length) return false;
  }
  return std::ranges::max(digits) == 0;
}

trails::Board without(trails::Board board, const std::vector<trails::Line>& lines) {
  for (const trails::Line& line : lines)
    for (const CellIndex cell : line) board.digits[cell] = 0;
  return board;
}

trails::Attempt play_at_random(const trails::Board& board, int count, Random& random) {
  trails::Attempt attempt{board};
  for (auto paths = every_path(board); count > 0 && !paths.empty(); --count) {
    const trails::Line& drawn = attempt.lines.emplace_back(random.pick(paths));
    std::erase_if(paths, [&](const trails::Line& path) {
      return std::ranges::find_first_of(path, drawn) != path.end();
    });
  }
  return attempt;
}

}  // namespace addend::test
