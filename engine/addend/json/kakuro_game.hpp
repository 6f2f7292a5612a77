#pragma once

#include "addend/json/request.hpp"
#include "addend/play/kakuro_game.hpp"

namespace addend::json {

void make_move(play::KakuroGame& game, const Request& move);

// All that a front needs to draw the game.
Json write(const play::KakuroGame& game);

}  // namespace addend::json
