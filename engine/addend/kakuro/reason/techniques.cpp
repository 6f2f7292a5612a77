#include "addend/kakuro/reason/techniques.hpp"

#include "addend/kakuro/reason/phrases.hpp"

namespace addend::kakuro {
namespace {

std::string say_search(const Step& step, const Position& position) {
  return fmt::format(
      "No single supposition settles anything here. A search of every possibility "
      "finds answers only with {} in {}.",
      step.digit, cell_name(position, step.cell));
}

struct Parts {
  Sentence* say;
  RunFinder* find = nullptr;
};

constexpr std::array<Parts, technique_count> parts{{
    {say_last_cell},
    {say_one_set},
    {say_high_low},
    {say_shared_digit},
    {say_only_place},
    {say_last_mark, find_last_mark},
    {say_required_digit, find_required_digit},
    {say_partner, find_partner},
    {say_unsupplied_sets, find_unsupplied_sets},
    {say_least_most, find_least_most},
    {say_naked_group, find_naked_group},
    {say_hidden_group, find_hidden_group},
    {say_no_arrangement, find_no_arrangement},
    {say_area_total},
    {say_x_wing},
    {say_block},
    {say_chain},
    {say_chain},
    {say_search},
}};

}  // namespace

RunFinder* finder_of(Technique technique) { return parts[static_cast<int>(technique)].find; }

std::string sentence(const Step& step, const Position& position) {
  return capitalised(parts[static_cast<int>(step.technique)].say(step, position));
}

}  // namespace addend::kakuro
