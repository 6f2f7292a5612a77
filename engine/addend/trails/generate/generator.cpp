#include "addend/trails/generate/generator.hpp"

#include <algorithm>
#include <climits>

#include "addend/trails/generate/weaver.hpp"
#include "addend/trails/reason/reasoner.hpp"
#include "addend/trails/reason/tries.hpp"
#include "addend/trails/solve/solver.hpp"

namespace addend::trails {
namespace {

// What a board must have to be kept, in percent as Quality counts it. Stricter bounds are slower.
constexpr int least_turns = 50;
constexpr int most_lean = 10;  // Away from half of the steps being horizontal.
constexpr int least_shapes = 20;
constexpr int most_twins = 10, most_twins_of_few = 20;
constexpr int most_top_digit = 30, most_top_digit_of_few = 45;

// Shorter lines have too few shapes to ask for many.
constexpr int shortest_with_many_shapes = 5;

// A roll of a line's digits is tried only if a person could find the line.
constexpr int rolls_for_a_line = 100;
constexpr int tries_at_a_line = 20;
constexpr Work work_of_a_roll = 20;

// Long lines have low digits, which let more part-lines stay within the target.
Lengths lengths_of(const GenerateOptions& options) {
  const auto [shortest, longest] = lengths_for(options.rules);
  if (options.level != Level::easy) return {shortest, longest};
  return {shortest, std::min(longest, std::max(shortest + 1, shortest_with_many_shapes))};
}

bool has_good_lines(const Quality& quality, Lengths lengths) {
  return quality.turns >= least_turns && std::abs(quality.horizontal - 50) <= most_lean &&
         quality.lengths >= 2 &&
         (quality.shapes >= least_shapes || lengths.longest < shortest_with_many_shapes);
}

// A low target leaves few digits to choose from.
bool has_good_digits(const Quality& quality, Rules rules) {
  const bool few = rules.target < 5 * lengths_for(rules).shortest;
  return quality.twins <= (few ? most_twins_of_few : most_twins) &&
         quality.top_digit <= (few ? most_top_digit_of_few : most_top_digit);
}

// Lays the answer, and then gives its lines digits one by one, from the inside out. A line's digits
// are kept if, on the lines so far, a move of the level draws it. So the board can be solved from
// the outside in, each line is forced in its turn, and there is one answer.
class BoardMaker {
 public:
  BoardMaker(const GenerateOptions& options, Random random)
      : options_(options), random_(random), budget_(options.budget.value_or(default_budget)) {}

  Result<Generated> generate() {
    while (!budget_.spent()) {
      budget_.spend(20 * Work{options_.size.cells()});
      board_ = {options_.size, std::vector<std::uint8_t>(options_.size.cells()), options_.rules};
      lines_ = weave(options_.size, lengths_, random_);
      // The answer is shown, and judged, as the solver would draw it.
      std::vector<Line> answer;
      answer.reserve(lines_.size());
      for (const Line& line : lines_) answer.push_back(line_through(board_, Cells::of(line)));
      if (!has_good_lines(quality_of(board_, answer), lengths_) || !number_lines() ||
          !has_good_digits(quality_of(board_, answer), board_.rules))
        continue;
      std::ranges::sort(answer);
      if (!options_.level) return Generated{board_, answer, std::nullopt};
      const auto graded = grade(board_, budget_.left());
      budget_.spend(200 * Work{options_.size.cells()});
      if (graded && graded->status == Status::unique && graded->level == options_.level)
        return Generated{board_, answer, *graded};
    }
    return fail(ErrorCode::out_of_budget, "No board was found within the budget.");
  }

 private:
  // Of a few random ways to make the target, the one with the fewest equal neighbours.
  void roll_digits(const Line& line) {
    std::vector<std::uint8_t> best;
    int fewest = INT_MAX;
    for (int rolls = 0; rolls < 3 && fewest > 0; ++rolls) {
      std::vector<std::uint8_t> digits;
      for (int left = board_.rules.target, cells = static_cast<int>(line.size()); cells > 0;
           --cells) {
        digits.push_back(
            random_.between(std::max(1, left - (9 * (cells - 1))), std::min(9, left - cells + 1)));
        left -= digits.back();
      }
      random_.shuffle(digits);
      write(line, digits);
      int twins = 0;
      for (const CellIndex cell : line)
        (geometry_.around(Cells::only(cell)) & in_play_).for_each([&](CellIndex other) {
          twins += other != cell && board_.digits[other] == board_.digits[cell] ? 1 : 0;
        });
      if (twins < fewest) best = std::move(digits);
      fewest = std::min(fewest, twins);
    }
    write(line, best);
  }

  void write(const Line& line, std::span<const std::uint8_t> digits) {
    for (std::size_t place = 0; place < line.size(); ++place)
      board_.digits[line[place]] = digits[place];
  }

  // Most digits fail this, and it is much quicker than listing the board's lines.
  [[nodiscard]] bool can_be_found(const Line& line) const {
    if (options_.level.value_or(Level::hard) >= Level::hard) return true;
    const int most =
        options_.level == Level::easy ? most_part_lines_if_easy : most_part_lines_if_medium;
    return std::ranges::any_of(line, [&](CellIndex cell) {
      return count_part_lines(board_, in_play_, cell, most) <= most;
    });
  }

  bool is_forced(const Line& line) {
    if (!catalogue_.list(board_, in_play_, budget_)) return false;
    const int index = catalogue_.index_of(Cells::of(line));
    if (options_.level.value_or(Level::expert) == Level::expert &&
        (search_.count(catalogue_, 1, budget_, index) > 0 || budget_.spent()))
      return false;
    if (!options_.level) return true;
    reasoner_.start(catalogue_);
    return reasoner_.find_move(std::array{index}, *options_.level, *options_.level, budget_)
        .has_value();
  }

  // Puts last the line that is most exposed, and so on inwards: a corner has the fewest lines.
  void order_for_peeling() {
    Cells left;
    for (const Line& line : lines_) left |= Cells::of(line);
    for (auto end = lines_.end(); end != lines_.begin(); --end) {
      const auto crowding = [&](const Line& line) {
        int least = INT_MAX;
        for (const CellIndex cell : line) {
          const Cells near = geometry_.around(Cells::only(cell)) & left;
          const Cells nearish = geometry_.around(near) & left;
          least = std::min(least, (2 * near.count()) + nearish.count() +
                                      (geometry_.around(nearish) & left).count());
        }
        return least + (3 * static_cast<int>(line.size()));
      };
      std::iter_swap(std::ranges::min_element(lines_.begin(), end, {}, crowding), end - 1);
      left -= Cells::of(*(end - 1));
    }
  }

  // A line that resists seldom gives in later, so a new answer is cheaper than going back.
  bool number_lines() {
    order_for_peeling();
    in_play_ = {};
    return std::ranges::all_of(lines_, [&](const Line& line) {
      in_play_ |= Cells::of(line);
      for (int tries = 0, rolls = 0;
           tries < tries_at_a_line && rolls < rolls_for_a_line && !budget_.spent(); ++rolls) {
        roll_digits(line);
        budget_.spend(work_of_a_roll);
        if (!can_be_found(line)) continue;
        if (is_forced(line)) return true;
        ++tries;
      }
      return false;
    });
  }

  const GenerateOptions& options_;
  Random random_;
  Budget budget_;
  Lengths lengths_ = lengths_of(options_);
  Geometry geometry_{options_.size};
  Board board_;
  std::vector<Line> lines_;
  Cells in_play_;
  Catalogue catalogue_;
  CoverSearch search_;
  Reasoner reasoner_;
};

}  // namespace

// Only a low target leaves so few digits to choose from: 20,000 easy 5x5 with a target of 10 have a
// pair of twins.
bool is_small(const GenerateOptions& options) {
  constexpr int most_cells_of_small = 36;
  constexpr int highest_low_target = 14;
  return options.size.cells() <= most_cells_of_small && options.rules.target <= highest_low_target;
}

// Every option that shapes a board counts, or two requests would share their lines.
Random stream_of(const GenerateOptions& options, int redraw) {
  return Random(options.seed, options.index)
      .with(redraw)
      .with(options.size.rows)
      .with(options.size.cols)
      .with(options.rules.target)
      .with(options.rules.min_length)
      .with(static_cast<int>(options.level.value_or(Level::beyond)));
}

Twins::Likeness likeness_of(const Attempt& answered) {
  return {answered.board.size, answered.board.digits, answered.board.rules.target};
}

Result<Generated> Generator::draw(const GenerateOptions& options, Random random) {
  return check_options(options).and_then([&] { return BoardMaker(options, random).generate(); });
}

}  // namespace addend::trails
