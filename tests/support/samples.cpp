#include "support/samples.hpp"

#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "addend/formats/reader.hpp"
#include "addend/kakuro/generate/draft.hpp"

namespace addend::test {

using namespace kakuro;

static AnyAttempt only_entry(std::string_view text) {
  const auto entries = read_puzzles(text);
  if (entries.size() != 1) throw std::runtime_error(std::to_string(entries.size()) + " puzzles");
  if (!entries[0].content) throw std::runtime_error(entries[0].content.error().message);
  return *entries[0].content;
}

Attempt attempt(std::string_view text) { return std::get<Attempt>(only_entry(text)); }

trails::Attempt trails_attempt(std::string_view text) {
  return std::get<trails::Attempt>(only_entry(text));
}

std::string error_in(std::string_view text) {
  const auto entries = read_puzzles(text);
  return entries.size() != 1 || entries[0].content ? "no error"
                                                   : entries[0].content.error().message;
}

Puzzle random_puzzle(Size size, int percent_white, Random& random) {
  Puzzle layout(size);
  std::vector<int> above(size.cols);
  for (int row = 1; row < size.rows; ++row)
    for (int col = 1, before = 0; col < size.cols; ++col) {
      const bool white =
          (row == 1 && col == 1) || (random.percent(percent_white) && before < 8 && above[col] < 8);
      layout.at({row, col}).white = white;
      before = white ? before + 1 : 0;
      above[col] = white ? above[col] + 1 : 0;
    }
  Draft draft;
  draft.start(layout, {}, random);
  return draft.puzzle();
}

Puzzle rough_puzzle(Random& random) {
  Puzzle puzzle = random_puzzle({random.between(2, 5), random.between(2, 6)}, 78, random);
  for (int changes = random.below(4); changes > 0; --changes) {
    Cell& cell = puzzle.cells[random.below(puzzle.size.cells())];
    std::uint8_t& sum =
        cell.down == 0 || (cell.across != 0 && random.percent(50)) ? cell.across : cell.down;
    if (cell.white)
      cell.given = random.between(1, 9);
    else if (random.percent(50))
      sum = 0;
    else
      sum += sum > 0 && random.percent(50) ? -1 : 1;
  }
  return puzzle;
}

std::string corpus_file(const std::string& name) {
  const char* folder = std::getenv("ADDEND_CORPUS");
  if (folder == nullptr) return {};
  const std::ifstream file(std::string(folder) + "/" + name, std::ios::binary);
  if (!file) throw std::runtime_error("ADDEND_CORPUS has no " + name);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

void for_each_in_corpus(const std::string& name,
                        const std::function<void(const nlohmann::json&)>& visit) {
  std::istringstream lines(corpus_file(name));
  for (std::string line; std::getline(lines, line);) visit(nlohmann::json::parse(line));
}

Fill fill_of(const nlohmann::json& rows) {
  Fill fill;
  for (const auto& row : rows) fill.insert(fill.end(), row.begin(), row.end());
  return fill;
}

}  // namespace addend::test
