#include "addend/kakuro/generate/character.hpp"

#include <algorithm>

namespace addend::kakuro {
namespace {

enum class Trait : std::uint8_t { plain, low_sums, long_runs, very_open, motif, rich_symmetry };
constexpr std::array traits{Trait::plain,     Trait::low_sums, Trait::long_runs,
                            Trait::very_open, Trait::motif,    Trait::rich_symmetry};

// What is usual at a level. Those for easy and medium give puzzles that measure as hand-made ones
// of those levels do. Above them, more pairs keep the hard parts small enough to be fair.
struct Habit {
  Hand hand;
  int percent_with_a_long_run;
  int giveaway_cost;       // Of 3, 4, 16 and 17 in two cells.
  int near_giveaway_cost;  // Of a pair with two sets.
  int short_one_set_cost;  // Of three or four cells with one set.
  int long_choice_cost;    // Of five cells or more with several sets.
  // In tenths, for each step from a run's lowest or highest sum towards its middle.
  int short_slope;
  int long_slope;
  int lean;  // In tenths, for each point of a sum: it favours low digits.
};

constexpr Habit easy_habit{.hand = {.percent_white = 68,
                                    .run_costs = {0, 0, -2, -2, -1, 4, 11, 18, 26, 34},
                                    .touch_cost = 18,
                                    .rim_cost = 6},
                           .percent_with_a_long_run = 15,
                           .giveaway_cost = 3,
                           .near_giveaway_cost = -6,
                           .short_one_set_cost = 5,
                           .long_choice_cost = 0,
                           .short_slope = 9,
                           .long_slope = 2,
                           .lean = 3};
constexpr Habit medium_habit{.hand = {.percent_white = 74,
                                      .run_costs = {0, 0, -1, -1, 0, 2, 8, 17, 24, 32},
                                      .touch_cost = 10,
                                      .rim_cost = 9},
                             .percent_with_a_long_run = 20,
                             .giveaway_cost = 14,
                             .near_giveaway_cost = 4,
                             .short_one_set_cost = 7,
                             .long_choice_cost = 0,
                             .short_slope = 0,
                             .long_slope = 4,
                             .lean = 0};
constexpr Habit harder_habit{.hand = {.percent_white = 70,
                                      .run_costs = {0, 0, -6, -1, 0, 3, 9, 18, 25, 33},
                                      .touch_cost = 11,
                                      .rim_cost = 8},
                             .percent_with_a_long_run = 30,
                             .giveaway_cost = 3,
                             .near_giveaway_cost = 0,
                             .short_one_set_cost = 0,
                             .long_choice_cost = 4,
                             .short_slope = 0,
                             .long_slope = 4,
                             .lean = 0};

// How far a puzzle may stray from the habit, whatever its trait.
constexpr int white_leeway = 2;
constexpr int cost_leeway = 4;

constexpr int middling_run = 5;
constexpr int long_run = 7;
constexpr int cost_of_an_unwanted_long_run = 60;

// What the traits change.
constexpr int gain_of_a_wanted_long_run = 4;
constexpr int extra_white_if_very_open = 4;
constexpr int extra_touch_cost_if_very_open = 5;
constexpr int lean_to_low_sums = 10;
constexpr std::array<Spot, 8> motifs{
    {{1, 1}, {1, -1}, {2, 2}, {2, -2}, {3, 3}, {3, -3}, {0, 4}, {4, 0}}};
constexpr std::array second_symmetries{Symmetry::quarter_turn, Symmetry::mirror,
                                       Symmetry::diagonal};

// With no long runs to make up for them, the usual share of pairs would cut the grid too small.
constexpr Hand hand_for_short_runs{
    .percent_white = 67, .run_costs = {0, 0, 2, -2, -1}, .touch_cost = 4, .rim_cost = 8};

Hand draw_hand(const Habit& habit, Trait trait, Random& random) {
  Hand hand = habit.hand;
  hand.percent_white += random.between(-white_leeway, white_leeway);
  hand.touch_cost += random.between(-cost_leeway, cost_leeway);
  hand.rim_cost += random.between(-cost_leeway, cost_leeway);
  const auto add_from = [&](int shortest, int cost) {
    for (int length = shortest; length <= longest_run; ++length) hand.run_costs[length] += cost;
  };
  if (trait == Trait::long_runs) {
    hand.first_run = random.between(long_run, longest_run);
    add_from(middling_run, -gain_of_a_wanted_long_run);
  } else if (random.percent(habit.percent_with_a_long_run)) {
    hand.first_run = random.between(long_run, longest_run - 1);
  } else {
    hand.first_run = random.between(middling_run, long_run - 1);
    add_from(long_run, cost_of_an_unwanted_long_run);
  }
  if (trait == Trait::very_open) {
    hand.percent_white += extra_white_if_very_open;
    hand.touch_cost += extra_touch_cost_if_very_open;
  }
  if (trait == Trait::motif) hand.motif = random.pick(motifs);
  if (trait == Trait::rich_symmetry) hand.second_symmetry = random.pick(second_symmetries);
  return hand;
}

Taste draw_taste(Habit habit, Trait trait, Random& random) {
  for (int* cost : {&habit.giveaway_cost, &habit.long_choice_cost, &habit.lean})
    *cost += random.between(-cost_leeway, cost_leeway);
  if (trait == Trait::low_sums) habit.lean += lean_to_low_sums;
  const auto cost_of = [&](int length, int sum) {
    const int sets = digit_sets(length, sum).count;
    const int from_an_end = std::min(sum - least_sum(length), most_sum(length) - sum);
    if (length == 2)
      return sets == 1 ? habit.giveaway_cost : sets == 2 ? habit.near_giveaway_cost : 0;
    if (length < middling_run)
      return (sets == 1 ? habit.short_one_set_cost : 0) + (habit.short_slope * from_an_end / 10);
    return sets == 1 ? 0 : habit.long_choice_cost + (habit.long_slope * from_an_end / 10);
  };
  Taste taste;
  for (int length = 2; length <= longest_run; ++length)
    for (int sum = least_sum(length); sum <= most_sum(length); ++sum) {
      const int over_the_middle = sum - ((least_sum(length) + most_sum(length)) / 2);
      taste.sum_costs[length][sum] = cost_of(length, sum) + (habit.lean * over_the_middle / 10);
    }
  return taste;
}

}  // namespace

Character draw_character(const Brief& brief, std::optional<Level> level, Random& random) {
  const Habit& habit = level == Level::easy     ? easy_habit
                       : level == Level::medium ? medium_habit
                                                : harder_habit;
  const Trait trait = random.pick(traits);
  const Hand hand =
      brief.max_run < middling_run ? hand_for_short_runs : draw_hand(habit, trait, random);
  return {hand, draw_taste(habit, trait, random)};
}

}  // namespace addend::kakuro
