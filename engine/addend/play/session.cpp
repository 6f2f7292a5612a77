#include "addend/play/session.hpp"

#include <algorithm>
#include <utility>

#include "addend/any_code.hpp"

namespace addend::play {
namespace {

Session::AnyGame game_for(std::string_view code) {
  auto any = read_code(code).value();
  if (auto* attempt = std::get_if<trails::Attempt>(&any)) return TrailsGame(std::move(*attempt));
  return KakuroGame(std::get<kakuro::Attempt>(std::move(any)));
}

}  // namespace

Session::Session(Record record) : record_(std::move(record)), game_(game_for(record_.code)) {}

bool Session::over() const {
  return std::visit([](const auto& game) { return game.won(); }, game_);
}

// The device's clock may be set back; the timer never goes back with it.
void Session::tick(Millis now) {
  if (now_ != 0 && running()) record_.time += std::max<Millis>(now - now_, 0);
  now_ = now;
}

void Session::take_stock() {
  record_.played_at = now_;
  record_.percent_done = std::visit([](const auto& game) { return game.percent_done(); }, game_);
  if (over() && !record_.win && !record_.gave_up) record_.win = {now_, record_.time, record_.hints};
}

void Session::use_hint() {
  ++record_.hints;
  take_stock();
}

void Session::restart() {
  if (over()) record_.time = 0;
  paused_ = false;
  std::visit([](auto& game) { game.rewrite({}); }, game_);
  if (record_.played_at != 0) take_stock();
}

}  // namespace addend::play
