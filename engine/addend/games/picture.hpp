#pragma once

#include "addend/games/games.hpp"

namespace addend::draw {

// The puzzle with the player's digits, notes or lines. Nothing is drawn outside the frame.
void add_puzzle(Drawing& drawing, const Frame& frame, const AnyAttempt& attempt, const Look& look);

// One puzzle with a small margin, and a title above it if there is one.
Drawing picture(const AnyAttempt& attempt, const Look& look = {}, std::string_view title = {},
                double side = 32);

}  // namespace addend::draw
