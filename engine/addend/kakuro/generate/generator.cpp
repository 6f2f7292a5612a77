#include "addend/kakuro/generate/generator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/kakuro/generate/givens.hpp"
#include "addend/kakuro/generate/layout_maker.hpp"
#include "addend/kakuro/generate/tightener.hpp"
#include "addend/kakuro/generate/toughener.hpp"

namespace addend::kakuro {
namespace {

// Tightening, for each white cell, before the layout gives way or givens are put in.
constexpr Work tightening = 400;
// The same where neither may happen. It doubles with each attempt.
constexpr Work tightening_a_fixed_layout = 3000;
constexpr int open_cells_for_each_given = 30;
// Many givens can make any puzzle easy, and few can make it hard. So where they keep it from its
// level for this many attempts, the level is only reported.
constexpr int attempts_with_a_share_given = 8;
constexpr int attempts_with_minimal_givens = 40;

}  // namespace

// An attempt draws or takes a layout, tightens random digits until the level's techniques would
// finish the puzzle, and then toughens it until it needs them. One that stalls is dropped whole.
class Generator::Workings {
 public:
  Result<Generated> draw(const GenerateOptions& options, Random random) {
    options_ = &options;
    random_ = random;
    const int cells = (options.layout ? options.layout->size : options.size).cells();
    budget_ = Budget(options.budget.value_or(default_budget * ((cells + 2047) / 2048)));
    for (attempts_ = 0; !budget_.spent(); ++attempts_) {
      grade_.reset();
      if (attempt() && !budget_.spent()) return Generated{draft_.puzzle(), draft_.digits(), grade_};
    }
    if (!options.layout)
      return fail(ErrorCode::out_of_budget, "No puzzle was found within the budget.");
    return fail(
        ErrorCode::out_of_budget,
        fmt::format("No {} was found on this layout within the budget. There may still be one: "
                    "raise the budget, allow givens, {}or change the layout.",
                    options.level ? fmt::format("{} puzzle", name(*options.level))
                                  : "puzzle with one answer",
                    options.level ? "try another level " : ""));
  }

 private:
  bool attempt() {
    const bool has_givens = options_->minimal_givens || options_->percent_given > 0;
    const bool insists =
        !has_givens || attempts_ < (options_->minimal_givens ? attempts_with_minimal_givens
                                                             : attempts_with_a_share_given);
    level_ = insists || !options_->minimal_givens ? options_->level : std::nullopt;
    if (!(options_->layout ? fill_users_layout() : fill_own_layout()) || !reach_level())
      return false;
    if (!has_givens) return true;
    if (options_->minimal_givens && !keep_only_needed_givens()) return false;
    give_a_share(draft_, options_->percent_given, level_, random_, budget_);
    if (!options_->level) return true;
    grade_ = grade_up_to(draft_.puzzle(), draft_.digits(), Level::master, budget_);
    return grade_->level == options_->level || !insists;
  }

  bool tighten(Work for_each_cell) {
    const Strength strength = level_ == Level::easy     ? Strength::easy
                              : level_ == Level::medium ? Strength::medium
                                                        : Strength::full;
    return budget_.share(for_each_cell * std::ssize(draft_.whites()), [&](Budget& share) {
      return tightener_.tighten(draft_, strength, random_, share);
    });
  }

  // Puts givens where the digits alone will not settle.
  bool tighten_with_givens() {
    while (!tighten(tightening)) {
      const auto& open = tightener_.open_cells();
      if (budget_.spent() || open.empty()) return !budget_.spent();
      for (auto left = 1 + (open.size() / open_cells_for_each_given); left > 0; --left)
        draft_.set_given(random_.pick(open), true);
    }
    return true;
  }

  bool fill_users_layout() {
    Puzzle layout(options_->layout->size);
    for (const CellIndex cell : options_->layout->white_cells()) layout.cells[cell] = Cell::blank();
    draft_.start(layout, {}, random_);
    Tightener::smooth(draft_, random_);
    return options_->minimal_givens ? tighten_with_givens()
                                    : tighten(tightening_a_fixed_layout << std::min(attempts_, 20));
  }

  // Some layouts allow no puzzle, so the layout gives way wherever the digits cannot.
  bool fill_own_layout() {
    auto layout = layout_maker_.draw(brief_for(*options_), random_, budget_);
    if (!layout) return false;
    draft_.start(*layout, {}, random_);
    Tightener::smooth(draft_, random_);
    // Once in a million, every redraw leads back to such a layout. Others need far fewer than this.
    for (int redraws_left = 2 * layout->size.cells(); !tighten(tightening); --redraws_left) {
      if (redraws_left == 0) return false;
      layout = layout_maker_.redraw_near(tightener_.open_cells(), random_, budget_);
      if (!layout || budget_.spent()) return false;
      draft_.start(*layout, Fill(draft_.digits()), random_);
    }
    return true;
  }

  bool reach_level() {
    if (level_) grade_ = toughener_.toughen(draft_, *level_, random_, budget_);
    return grade_ || !level_;
  }

  // Dropping a given makes the puzzle harder, and mending its level may make another needless.
  bool keep_only_needed_givens() {
    for (int rounds = 0; rounds < 10; ++rounds) {
      const auto dropped = drop_needless_givens(draft_, random_, budget_);
      if (!dropped) break;
      if (*dropped == 0 || !level_) return true;
      if (!tighten_with_givens() || !reach_level()) return false;
    }
    return false;
  }

  const GenerateOptions* options_ = nullptr;
  Random random_{0};
  Budget budget_{0};
  int attempts_ = 0;
  std::optional<Level> level_;  // What this attempt aims at.
  std::optional<Grade> grade_;
  LayoutMaker layout_maker_;
  Draft draft_;
  Tightener tightener_;
  Toughener toughener_;
};

Generator::Generator() : workings_(std::make_unique<Workings>()) {}
Generator::Generator(Generator&&) noexcept = default;
Generator& Generator::operator=(Generator&&) noexcept = default;
Generator::~Generator() = default;

Result<Generated> Generator::generate(const GenerateOptions& options) {
  return series_.at(options, *this);
}

Result<Generated> Generator::draw(const GenerateOptions& options, Random random) {
  return check_options(options).and_then([&] { return workings_->draw(options, random); });
}

}  // namespace addend::kakuro
