#pragma once

#include <functional>
#include <vector>

#include "addend/json/request.hpp"
#include "addend/json/writing.hpp"
#include "addend/play/session.hpp"

namespace addend::json {

struct Method {
  std::string_view name;
  std::function<Json(const Request&)> serve;
};

std::vector<Method> puzzle_methods();
std::vector<Method> making_methods();
// They act on `session`, which must outlive them.
std::vector<Method> session_methods(std::optional<play::Session>& session);
std::vector<Method> save_methods();
std::vector<Method> record_methods();
std::vector<Method> lesson_methods();
std::vector<Method> file_methods();
std::vector<Method> editor_methods();

// The date of the newest dailies at the request's "now".
Date date_now(const Request& request);
void refuse_unless_out(Date daily, const Request& request);

// All that a front stores of a game.
Json write_stored(const play::Session& session);

// A move on the board itself.
void make_move(play::KakuroGame& game, const Request& move);
void make_move(play::TrailsGame& game, const Request& move);

// All that a front needs to draw the board.
Json write_view(const play::KakuroGame& game);
Json write_view(const play::TrailsGame& game);

}  // namespace addend::json
