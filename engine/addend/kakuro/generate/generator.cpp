#include "addend/kakuro/generate/generator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/words.hpp"
#include "addend/kakuro/generate/check_options.hpp"
#include "addend/kakuro/generate/fairness.hpp"
#include "addend/kakuro/generate/givens.hpp"
#include "addend/kakuro/generate/layout_maker.hpp"
#include "addend/kakuro/generate/resistance.hpp"
#include "addend/kakuro/generate/shake.hpp"
#include "addend/kakuro/generate/tightener.hpp"
#include "addend/kakuro/generate/toughener.hpp"

namespace addend::kakuro {
namespace {

// Tightening, for each white cell, before the layout gives way or givens are put in.
constexpr Work tightening = 200;
// The same where neither may happen. It doubles with each attempt, up to a limit.
constexpr Work tightening_a_fixed_layout = 3000;
constexpr int most_doublings = 20;
// For a draft with sums, in the same unit.
constexpr Work tightening_between_shakes = 30;
constexpr int most_shakes = 100;
constexpr Work solving_a_draft = 300;

constexpr int least_redraws = 4;
constexpr int cells_for_each_further_redraw = 40;
constexpr int open_cells_for_each_given = 30;
// Many givens can make any puzzle easy, and few can make it hard. So where they keep it from its
// level for this many attempts, the level is only reported. Likewise for a draft.
constexpr int attempts_with_a_share_given = 8;
constexpr int attempts_with_minimal_givens = 40;
constexpr int attempts_at_a_level_not_insisted_on = 4;
// One answer that only a search can prove may make a very hard puzzle.
constexpr int attempts_before_any_answer_will_do = 8;

// Whatever can be made of a small layout or a draft is made quickly, so a failure need not be slow.
Work usual_budget(const GenerateOptions& options, const Brief& brief) {
  constexpr int cells_for_each_budget = 2048;
  constexpr Work for_each_pair_in_a_draft = 8'000;
  constexpr Work for_each_pair_in_a_layout = 100'000;
  const Work cells = brief.size().cells();
  const Work whole = default_budget * ((cells + cells_for_each_budget - 1) / cells_for_each_budget);
  if (!options.layout && !options.draft) return whole;
  const Work whites = std::ranges::count_if(brief.sketch.puzzle.cells, &Cell::white);
  const Work for_each_pair = options.draft ? for_each_pair_in_a_draft : for_each_pair_in_a_layout;
  return std::min(whole, for_each_pair * whites * whites);
}

}  // namespace

// An attempt draws or takes a layout, tightens random digits until the level's techniques would
// finish the puzzle, and then toughens it until it needs them. One that stalls is dropped whole.
class Generator::Workings {
 public:
  Result<Generated> draw(const GenerateOptions& options, Random random) {
    if (const auto sound = take_order(options); !sound) return fail(sound.error());
    random_ = random;
    budget_ = Budget(options.budget.value_or(usual_budget(options, brief_)));
    resistance_ = {};
    failures_ = 0;
    for (attempts_ = 0; !budget_.spent(); ++attempts_) {
      grade_.reset();
      if (attempt() && !budget_.spent()) return Generated{draft_.puzzle(), draft_.digits(), grade_};
    }
    return fail(resistance_.error(options));
  }

 private:
  // Checking may take as long as making a puzzle, so a batch does it once.
  Result<void> take_order(GenerateOptions options) {
    options.seed.clear();
    options.index = 0;
    if (options == options_) return {};
    return checked_brief(options).transform([&](Brief brief) {
      brief_ = std::move(brief);
      options_ = std::move(options);
    });
  }

  bool attempt() {
    const GenerateOptions& options = *options_;
    const bool has_givens = options.minimal_givens || options.percent_given > 0;
    const bool has_given_up =
        !options.insists_on_level && attempts_ >= attempts_at_a_level_not_insisted_on;
    const bool insists =
        !has_given_up &&
        (!has_givens || attempts_ < (options.minimal_givens ? attempts_with_minimal_givens
                                                            : attempts_with_a_share_given));
    level_ = has_given_up || (!insists && options.minimal_givens) ? std::nullopt : options.level;
    if (!(brief_.fixes_pattern() ? fill_fixed_layout(brief_.sketch.puzzle) : fill_own_layout()))
      return false;
    resistance_.note_one_answer();
    if (!reach_level()) return false;
    if (!has_givens && insists) return true;
    if (options.minimal_givens && !keep_only_needed_givens()) return false;
    give_a_share(draft_, options.percent_given, level_, random_, budget_);
    if (!options.level) return true;
    grade_ = grade_up_to(draft_.puzzle(), draft_.digits(), Level::master, budget_);
    if (grade_->level != options.level) return !insists;
    return walk_through(draft_.puzzle(), draft_.digits(), grade_->level, budget_).slogs.empty();
  }

  Solution solved(const Puzzle& puzzle) {
    Solution solution = solver_.solve(puzzle, {.budget = solving_a_draft * puzzle.size.cells()});
    budget_.spend(solution.work);
    return solution;
  }

  // Gives the layout digits that suit the brief, like `digits` if it can. If it cannot, `trouble_`
  // says where.
  bool start(const Puzzle& layout, const Fill& digits) {
    budget_.spend(layout.size.cells());
    RunIndex stuck = draft_.start(layout, digits, random_, brief_.max_sum);
    // Many fixed sums take a search to meet.
    if (stuck != 0 && options_->draft)
      if (const Fill answer = solved(layout).answer; !answer.empty())
        stuck = draft_.start(layout, answer, random_, brief_.max_sum);
    if (stuck == 0) return true;
    trouble_ = cells_of(std::array{stuck}, draft_.runs());
    resistance_.note_no_digits(trouble_);
    return false;
  }

  bool tighten(Work for_each_cell) {
    const Strength strength = level_ == Level::easy     ? Strength::easy
                              : level_ == Level::medium ? Strength::medium
                                                        : Strength::full;
    const bool is_tight = budget_.share(
        for_each_cell * std::ssize(draft_.whites()),
        [&](Budget& share) { return tightener_.tighten(draft_, strength, random_, share); });
    if (is_tight) return true;
    trouble_ = tightener_.open_cells();
    if (!options_->draft) return false;
    // What a draft fixes may leave one answer that filtering cannot prove.
    const Solution solution = solved(draft_.puzzle());
    if (solution.status == Status::multiple) {
      trouble_ = differences(solution);
      resistance_.note_two_answers(trouble_);
    }
    if (solution.status == Status::unique) resistance_.note_one_answer();
    return solution.status == Status::unique && strength == Strength::full &&
           (level_ > Level::hard || attempts_ >= attempts_before_any_answer_will_do);
  }

  // Puts givens where the digits alone will not settle.
  bool tighten_with_givens() {
    while (!tighten(tightening)) {
      if (budget_.spent() || trouble_.empty()) return !budget_.spent();
      std::vector<CellIndex> open = trouble_;
      std::erase_if(open, [&](CellIndex cell) { return draft_.pinned(cell); });
      if (open.empty()) return false;
      for (auto left = 1 + (open.size() / open_cells_for_each_given); left > 0; --left)
        draft_.set_given(random_.pick(open), true);
    }
    return true;
  }

  // A layout that cannot change is hard enough to fill without a taste.
  bool fill_fixed_layout(const Puzzle& layout) {
    tightener_.set_taste({});
    if (!start(layout, {})) return false;
    tightener_.smooth(draft_, random_);
    if (options_->minimal_givens) return tighten_with_givens();
    if (!brief_.fixes_sums())
      return tighten(tightening_a_fixed_layout << std::min(attempts_, most_doublings));
    for (int shakes = 0; !tighten(tightening_between_shakes); ++shakes)
      if (shakes == most_shakes || budget_.spent() ||
          !start(layout, shaken(layout, draft_.digits(), trouble_, solver_, random_, budget_)))
        return false;
    return true;
  }

  // Some layouts allow no puzzle, so the layout gives way wherever the digits cannot.
  bool fill_own_layout() {
    std::optional<Puzzle> layout;
    while (!layout) {
      if (budget_.spent()) return false;
      const Character character = draw_character(brief_, level_, random_);
      tightener_.set_taste(character.taste);
      layout = layout_maker_.draw(brief_, character.hand, failures_++, random_, budget_);
      if (const auto fault = layout_maker_.fault()) resistance_.note_no_pattern(*fault);
    }
    bool is_filled = start(*layout, {});
    if (is_filled) tightener_.smooth(draft_, random_);
    // A few redraws are nearly always enough, but every one may lead back to the same trouble.
    for (int redraws_left = least_redraws + (layout->size.cells() / cells_for_each_further_redraw);
         !is_filled || !tighten(tightening); --redraws_left) {
      if (redraws_left == 0) return false;
      layout = layout_maker_.redraw_near(trouble_, random_, budget_);
      if (!layout || budget_.spent()) return false;
      is_filled = start(*layout, Fill(draft_.digits()));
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

  std::optional<GenerateOptions> options_;  // Without their seed and index.
  Brief brief_;
  Random random_{0};
  Budget budget_{0};
  int attempts_ = 0;
  int failures_ = 0;  // Of layouts, whether in drawing or in filling them.
  std::vector<CellIndex> trouble_;
  Resistance resistance_;
  Solver solver_;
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
  return workings_->draw(options, random);
}

}  // namespace addend::kakuro
