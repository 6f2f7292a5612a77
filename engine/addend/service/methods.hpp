#pragma once

#include <fmt/format.h>

#include "addend/formats/entry.hpp"
#include "addend/operations/making.hpp"
#include "addend/play/calendar.hpp"
#include "addend/service/service.hpp"

namespace addend::service {

using namespace json;

void add_puzzle_methods(Methods& methods);
void add_making_methods(Methods& methods);
void add_file_methods(Methods& methods);
void add_session_methods(Methods& methods);
void add_save_methods(Methods& methods);
void add_record_methods(Methods& methods);
void add_lesson_methods(Methods& methods);
void add_editor_methods(Methods& methods);

inline AnyAttempt puzzle_in(const Request& request) {
  return accepted(read_entry(request["puzzle"]).content);
}

// What `serve` says of the request's puzzle, after its id.
Json about_puzzle(const Request& request, auto serve) {
  Entry entry = read_entry(request["puzzle"]);
  return with_id(entry.id, serve(accepted(std::move(entry.content))));
}

// All that a front stores of a game.
Json write_stored(const play::Session& session);

}  // namespace addend::service
