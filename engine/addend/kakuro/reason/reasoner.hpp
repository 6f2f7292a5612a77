#pragma once

#include <vector>

#include "addend/kakuro/reason/techniques.hpp"
#include "addend/kakuro/reason/techniques/chain.hpp"

namespace addend::kakuro {

// Solves as a person would: always with the easiest technique that does anything.
class Reasoner {
 public:
  struct Taken {
    Step step;
    int choices = 0;  // The runs that offered a digit of the same level just then.
  };

  // It starts near `focus`, and then stays near its last digit. `answer` is any that agrees with
  // the position: it saves time, and changes no step.
  Reasoner(Position position, Fill answer, Level up_to, Spot focus);

  // Takes steps up to and including the next digit. False if there is none to be found.
  bool place_digit(Budget& budget);
  // Takes a step that was found some other way.
  void take(Step step);

  [[nodiscard]] const Position& position() const { return position_; }

  // Ends the reasoning, and gives the steps that the placed digits rest on, each crossing out only
  // what is used. Marks in `known_gone` (empty, or one set a cell) need no step: those that are
  // relied on are listed in `used_known`.
  std::vector<Taken> useful_steps(const std::vector<Digits>& known_gone,
                                  std::vector<Mark>& used_known) &&;

 private:
  // The easiest digit that a run offers.
  struct Offer {
    Technique technique;
    Digit digit = 0;
    CellIndex cell = 0;
    Spot spot;
  };

  // A step within one run remembers what it saw, so that its premises can be worked out later.
  struct Seen {
    RunView view;
    std::array<Digits, longest_run> crossed_out;
  };

  struct Queue {
    std::vector<RunIndex> runs;
    std::size_t next = 0;
    std::size_t changes_seen = 0;
  };

  static constexpr std::array crossing_out{Technique::partner,      Technique::unsupplied_sets,
                                           Technique::least_most,   Technique::naked_group,
                                           Technique::hidden_group, Technique::no_arrangement};
  static constexpr std::uint8_t offering_bit = 0x80;
  static_assert(1U << crossing_out.size() <= offering_bit, "Each queue needs a bit below that.");

  [[nodiscard]] int distance(Spot spot) const;
  [[nodiscard]] Offer offer_of(RunIndex run) const;
  void update_offers();
  bool take_offer();
  bool cross_out_in_one_run(std::size_t which);
  bool use_several_runs(Budget& budget);
  void remember(RunIndex run);

  Position position_;
  Level up_to_;
  Spot focus_;
  std::vector<Offer> offers_;
  std::vector<RunIndex> offering_;
  std::size_t changes_offered_ = 0;
  std::array<Queue, crossing_out.size()> queues_;
  std::vector<std::uint8_t> queued_;  // A bit for each queue, and one for `offering_`.
  ChainFinder chains_;
  std::vector<Taken> taken_;
  std::vector<Seen> seen_;
};

}  // namespace addend::kakuro
