#include "addend/trails/play/editor.hpp"

#include <functional>

namespace addend::trails {

Editor::Editor() {
  resize({7, 7});
  content_.forget();
}

void Editor::load(const Attempt& attempt) {
  const Board& board = attempt.board;
  content_.change([&](Content& content) {
    content = {{board.size, board.size, board.digits}, board.rules, attempt.lines};
    if (!board.cells().empty()) content.digits.gaps = board.size.cells() - board.cells().count();
  });
}

void Editor::resize(Size size) {
  content_.change([&](Content& content) {
    if (size != content.digits.size) content.lines.clear();
    content.digits.resize(size, [](Spot /*spot*/) { return 0; });
  });
}

void Editor::clear() {
  const Size size = content_.now().digits.size;
  load({{size, std::vector<std::uint8_t>(size.cells()), content_.now().rules}});
  chosen_ = {};
}

void Editor::set_rules(Rules rules) {
  content_.change([&](Content& content) { content = {content.digits, rules}; });
}

Spot Editor::chosen() const {
  const Size size = content_.now().digits.size;
  return {std::min(chosen_.row, size.rows - 1), std::min(chosen_.col, size.cols - 1)};
}

int Editor::missing() const {
  return static_cast<int>(std::ranges::count(attempt().board.digits, 0));
}

bool Editor::blank() const {
  return std::ranges::none_of(content_.now().digits.squares, std::identity{});
}

void Editor::accept_gaps() {
  content_.change([&](Content& content) { content.digits.gaps = missing(); });
}

void Editor::choose(Spot spot) {
  if (content_.now().digits.size.holds(spot)) chosen_ = spot;
}

void Editor::type(int digit) {
  put(digit);
  const Size size = content_.now().digits.size;
  choose(size.spot(size.index(chosen()) + 1));
}

void Editor::set_lines(std::vector<Line> lines) {
  content_.change([&](Content& content) { content.lines = std::move(lines); });
}

void Editor::repair(const std::vector<std::pair<Spot, int>>& changes) {
  content_.change([&](Content& content) {
    for (const auto& [spot, digit] : changes) content.digits.at(spot) = digit;
    content.lines.clear();
  });
}

Attempt Editor::attempt() const {
  const auto& [digits, rules, lines] = content_.now();
  Attempt attempt{{digits.size, {}, rules}, lines};
  for (int cell = 0; cell < digits.size.cells(); ++cell)
    attempt.board.digits.push_back(digits.at(digits.size.spot(cell)));
  return attempt;
}

}  // namespace addend::trails
