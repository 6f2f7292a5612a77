#include "addend/play/record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/words.hpp"
#include "addend/games/daily.hpp"

namespace addend::play {
namespace {

bool round_is_the_win(const Record& record) {
  return record.round.outcome == Outcome::won && record.win &&
         record.win->at == record.round.played_at;
}

std::string spoken(const Help& help) {
  std::vector<std::string> kinds;
  if (help.hints > 0) kinds.push_back(counted(help.hints, "hint"));
  if (help.checks > 0) kinds.push_back(counted(help.checks, "check"));
  if (help.head_start) kinds.emplace_back("a head start");
  if (help.answer_seen) kinds.emplace_back("a look at the answer");
  return kinds.empty() ? "no hints" : listed(kinds);
}

}  // namespace

void Record::add_results(const Record& other) {
  category.level = std::max(category.level, other.category.level);
  date = std::max(date, other.date);
  // Two copies may have counted the same hints, so they are not added up.
  help = {std::max(help.hints, other.help.hints), std::max(help.checks, other.help.checks),
          help.head_start || other.help.head_start, help.answer_seen || other.help.answer_seen};
  if (other.win && (!win || *other.win < *win)) win = other.win;
}

Result<Record> new_record(std::string_view code, std::optional<Level> level,
                          std::string_view date) {
  const auto attempt = read_code(code);
  if (!attempt) return fail(attempt.error());
  const auto [rows, cols] = size_of(*attempt);
  const bool givens =
      std::visit([](const auto& one) { return has_givens(puzzle_of(one)); }, *attempt);
  Record record{write_code(*attempt),
                {game_of(*attempt), rows, cols, level, givens},
                daily::date_in_table(*attempt)};
  if (record.date) record.category.level = daily::level_on(record.category.game, *record.date);
  if (record.date || date.empty()) return record;
  return read_date(date).transform([&](Date claimed) {
    record.date = claimed;
    return record;
  });
}

std::string write_time(Millis time) {
  const Millis seconds = time / 1000;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string title(const Category& category, std::optional<Date> date) {
  return fmt::format("{} {}{}{}", facts(category.game).title,
                     date ? fmt::format("#{}", daily_number(*date))
                          : fmt::format("{}×{}", category.rows, category.cols),
                     category.level ? ", " : "", category.level ? name(*category.level) : "");
}

std::string ending(const Record& record) {
  if (record.round.outcome == Outcome::playing) return {};
  if (record.round.outcome == Outcome::shown)
    return record.win ? "Here is the answer. Your earlier win stands." : "Here is the answer.";
  if (round_is_the_win(record)) return "Solved. Well done!";
  if (record.win) return "Solved again. Your first win is the one that counts.";
  return record.round.forfeit ? "Solved, but it does not count: you had seen the answer."
                              : "Solved.";
}

std::string share_text(const Record& record) {
  if (!record.win) return {};
  return fmt::format("Addend {}: {}solved in {} with {}.", title(record.category, record.date),
                     round_is_the_win(record) ? "" : "first ", write_time(record.win->time),
                     spoken(record.win->help));
}

}  // namespace addend::play
