#include "addend/trails/solve/covers.hpp"

#include <algorithm>

namespace addend::trails {
namespace {

// Bounds the memory. Past it, areas are searched again.
constexpr std::size_t most_remembered = 1'000'000;

}  // namespace

void CoverSearch::start(const Catalogue& catalogue, Budget& budget) {
  catalogue_ = &catalogue;
  budget_ = &budget;
  known_.clear();
  favourites_.clear();
  alive_[0] = catalogue.all();
}

bool CoverSearch::adds_up(Cells area) const {
  return catalogue_->board().sum(area) % catalogue_->board().rules.target == 0;
}

void CoverSearch::remember(Cells area, std::int64_t result) {
  if (known_.size() < most_remembered) known_.insert(area, result);
}

// Calls `visit` with each line through the area's tightest cell, until it returns true. Meanwhile
// the lines that are left are those at the next depth.
void CoverSearch::for_each_choice(Cells area, std::size_t depth, auto visit) {
  const LineSet& alive = alive_[depth];
  const Work size = std::ssize(alive);
  budget_->spend(4 + (size * area.count() / 100));
  bool done = false;
  const auto choose = [&](int line) {
    if (done) return;
    budget_->spend(1 + (size / 16));
    alive_[depth + 1] = alive;
    catalogue_->drop_meeting((*catalogue_)[line], alive_[depth + 1]);
    done = visit(line);
  };
  const CellIndex cell = catalogue_->least_crowded(area, alive).cell;
  for (const int line : favourites_)
    if ((*catalogue_)[line].has(cell) && (*catalogue_)[line].within(area)) choose(line);
  catalogue_->for_each_through(cell, alive, [&](int line) {
    if (!std::ranges::contains(favourites_, line)) choose(line);
  });
}

std::int64_t CoverSearch::ways(Cells free, std::size_t depth) {
  if (free.empty()) return 1;
  if (const auto* known = known_.find(free)) return *known;
  if (budget_->spent()) return 0;
  const Cells area = catalogue_->geometry().first_area(free);
  if (area != free) {
    if (!adds_up(area)) return 0;
    // The smaller part fails sooner.
    const Cells small = area.count() * 2 < free.count() ? area : free - area;
    const std::int64_t one = ways(small, depth);
    const std::int64_t other = one == 0 ? 0 : ways(free - small, depth);
    return other > 0 && one > limit_ / other ? limit_ : one * other;
  }
  std::int64_t total = 0;
  for_each_choice(area, depth, [&](int line) {
    total = std::min(limit_, total + ways(area - (*catalogue_)[line], depth + 1));
    return total == limit_ || budget_->spent();
  });
  remember(area, total);
  return total;
}

std::int64_t CoverSearch::count(const Catalogue& catalogue, std::int64_t limit, Budget& budget,
                                int banned) {
  start(catalogue, budget);
  limit_ = limit;
  if (banned >= 0) alive_[0][banned / 64] &= ~(std::uint64_t{1} << (banned % 64));
  return adds_up(catalogue.free()) ? ways(catalogue.free(), 0) : 0;
}

void CoverSearch::collect(Cells free, std::size_t depth, std::int64_t which, Cover& cover) {
  while (!free.empty() && !budget_->spent()) {
    const Cells area = catalogue_->geometry().first_area(free);
    const std::int64_t here = std::max<std::int64_t>(ways(area, depth), 1);
    std::int64_t skip = which % here;
    which /= here;
    free -= area;
    for_each_choice(area, depth, [&](int line) {
      const Cells rest = area - (*catalogue_)[line];
      const std::int64_t after = ways(rest, depth + 1);
      if (skip >= after) {
        skip -= after;
        return false;
      }
      cover.push_back(line);
      collect(rest, depth + 1, skip, cover);
      return true;
    });
  }
}

Cover CoverSearch::cover(std::int64_t which) {
  Cover found;
  collect(catalogue_->free(), 0, which, found);
  return found;
}

// -1 if the cells cannot be covered.
int CoverSearch::most_kept(Cells free, std::size_t depth) {
  if (free.empty()) return 0;
  if (const auto* known = known_.find(free)) return static_cast<int>(*known);
  const Cells area = catalogue_->geometry().first_area(free);
  if (budget_->spent() || !adds_up(area)) return -1;
  if (area != free) {
    const int one = most_kept(area, depth);
    const int other = one < 0 ? -1 : most_kept(free - area, depth);
    return other < 0 ? -1 : one + other;
  }
  const auto within = [&](Cells cells) {
    return std::ranges::count_if(favourites_,
                                 [&](int line) { return (*catalogue_)[line].within(cells); });
  };
  int best = -1;
  for_each_choice(area, depth, [&](int line) {
    const Cells rest = area - (*catalogue_)[line];
    const int own = std::ranges::contains(favourites_, line) ? 1 : 0;
    if (own + within(rest) <= best) return false;
    if (const int after = most_kept(rest, depth + 1); after >= 0)
      best = std::max(best, own + after);
    return budget_->spent();
  });
  remember(area, best);
  return best;
}

void CoverSearch::collect_most(Cells free, std::size_t depth, Cover& cover) {
  while (!free.empty() && !budget_->spent()) {
    const Cells area = catalogue_->geometry().first_area(free);
    const int best = most_kept(area, depth);
    free -= area;
    for_each_choice(area, depth, [&](int line) {
      const Cells rest = area - (*catalogue_)[line];
      const int after = most_kept(rest, depth + 1);
      if (after < 0 || after + (std::ranges::contains(favourites_, line) ? 1 : 0) < best)
        return false;
      cover.push_back(line);
      collect_most(rest, depth + 1, cover);
      return true;
    });
  }
}

Cover CoverSearch::keeping_most(const Catalogue& catalogue, std::vector<int> favourites,
                                Budget& budget) {
  start(catalogue, budget);
  favourites_ = std::move(favourites);
  Cover found;
  if (most_kept(catalogue.free(), 0) >= 0) collect_most(catalogue.free(), 0, found);
  return found;
}

}  // namespace addend::trails
