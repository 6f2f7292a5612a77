#include "addend/play/summaries.hpp"

#include <fmt/ranges.h>

#include <ranges>

#include "addend/core/text.hpp"

namespace addend::play {

namespace {

// What a game lacks is 0, and is left out at the end of the row.
enum Field : std::uint8_t {
  game,
  rows,
  cols,
  level_from_1,
  has_givens,
  daily,
  standing,
  won_at,
  win_time,
  helped,
  played_at_from_1,
  time_so_far,
  percent_done,
  field_count
};

using Row = std::array<std::int64_t, field_count>;

std::optional<Row> read_row(std::string_view line) {
  constexpr std::int64_t too_large = 1'000'000'000'000'000;
  Row row{};
  std::size_t field = 0;
  for (const char letter : line) {
    if (is_digit(letter) && row[field] < too_large)
      row[field] = (10 * row[field]) + (letter - '0');
    else if (letter != ' ' || ++field == row.size())
      return std::nullopt;
  }
  const bool sound = row[game] < std::ssize(games) &&
                     row[level_from_1] <= static_cast<int>(Level::beyond) + 1 &&
                     row[standing] <= static_cast<int>(Standing::solved);
  return sound ? std::optional(row) : std::nullopt;
}

Summary summary_in(const Row& row) {
  Summary summary{.category = {.game = games[row[game]],
                               .rows = static_cast<int>(row[rows]),
                               .cols = static_cast<int>(row[cols]),
                               .has_givens = row[has_givens] != 0},
                  .standing = static_cast<Standing>(row[standing])};
  if (row[level_from_1] != 0) summary.category.level = static_cast<Level>(row[level_from_1] - 1);
  if (row[daily] != 0) summary.date = first_daily + std::chrono::days(row[daily] - 1);
  if (summary.standing == Standing::solved)
    summary.win = {row[won_at], row[win_time], row[helped] != 0};
  if (row[played_at_from_1] != 0)
    summary.progress = {row[played_at_from_1] - 1, row[time_so_far],
                        static_cast<int>(row[percent_done])};
  return summary;
}

}  // namespace

std::string write_summary(const Summary& summary) {
  const Category& category = summary.category;
  Row row{};
  row[game] = static_cast<int>(category.game);
  row[rows] = category.rows;
  row[cols] = category.cols;
  row[level_from_1] = category.level ? static_cast<int>(*category.level) + 1 : 0;
  row[has_givens] = category.has_givens ? 1 : 0;
  row[daily] = summary.date >= first_daily ? daily_number(*summary.date) : 0;
  row[standing] = static_cast<int>(summary.standing);
  if (const auto& win = summary.win) {
    row[won_at] = win->at;
    row[win_time] = win->time;
    row[helped] = win->helped ? 1 : 0;
  }
  if (const auto& progress = summary.progress) {
    row[played_at_from_1] = progress->played_at + 1;
    row[time_so_far] = progress->time;
    row[percent_done] = progress->percent_done;
  }
  std::string text = fmt::format("{}", fmt::join(row, " "));
  while (text.ends_with(" 0")) text.resize(text.size() - 2);
  return text;
}

std::vector<Summary> read_summaries(std::string_view text) {
  const auto read = [](std::string_view line) {
    return summary_in(read_row(line).value_or(Row{}));
  };
  const auto lines = split(text, '\n');
  return lines | std::views::transform(read) | std::ranges::to<std::vector>();
}

}  // namespace addend::play
