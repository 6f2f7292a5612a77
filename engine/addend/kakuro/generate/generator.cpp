#include "addend/kakuro/generate/generator.hpp"

#include <algorithm>

#include "addend/kakuro/generate/layout_maker.hpp"
#include "addend/kakuro/generate/tightener.hpp"

namespace addend::kakuro {

class Generator::Workings {
 public:
  Result<Generated> generate(const GenerateOptions& options) {
    if (const auto accepted = check_options(options); !accepted) return fail(accepted.error());
    random_ = Random(options.seed, options.index);
    budget_ = Budget(options.budget);
    if (options.layout ? fill_layout(*options.layout) : fill_own_layout(options))
      return Generated{draft_.puzzle(), draft_.digits()};
    return fail(ErrorCode::out_of_budget,
                options.layout ? "No puzzle with one answer was found on this layout within the "
                                 "budget. There may still be one: raise the budget, or break up "
                                 "the layout's largest white blocks."
                               : "No puzzle was found within the budget.");
  }

 private:
  bool tighten(Work for_each_cell) {
    return budget_.share(for_each_cell * std::ssize(draft_.whites()),
                         [&](Budget& share) { return tightener_.tighten(draft_, random_, share); });
  }

  bool fill_layout(const Puzzle& drawn) {
    Puzzle layout(drawn.size);
    for (const CellIndex cell : drawn.white_cells()) layout.cells[cell] = Cell::blank();
    for (Work patience = 3000; !budget_.spent(); patience *= 2) {
      draft_.start(layout, {}, random_);
      Tightener::smooth(draft_, random_);
      if (tighten(patience)) return true;
    }
    return false;
  }

  // Some layouts allow no puzzle, so the layout gives way wherever the digits cannot.
  bool fill_own_layout(const GenerateOptions& options) {
    auto layout = layout_maker_.draw(brief_for(options), random_, budget_);
    if (!layout) return false;
    draft_.start(*layout, {}, random_);
    Tightener::smooth(draft_, random_);
    while (!tighten(400)) {
      layout = layout_maker_.redraw_near(tightener_.open_cells(), random_, budget_);
      if (!layout || budget_.spent()) return false;
      draft_.start(*layout, Fill(draft_.digits()), random_);
    }
    return true;
  }

  Random random_{0};
  Budget budget_{0};
  LayoutMaker layout_maker_;
  Draft draft_;
  Tightener tightener_;
};

Generator::Generator() : workings_(std::make_unique<Workings>()) {}
Generator::Generator(Generator&&) noexcept = default;
Generator& Generator::operator=(Generator&&) noexcept = default;
Generator::~Generator() = default;

Result<Generated> Generator::generate(const GenerateOptions& options) {
  return workings_->generate(options);
}

}  // namespace addend::kakuro
