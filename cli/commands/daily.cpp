#include "addend/daily/daily.hpp"

#include "show/made.hpp"

namespace addend::cli {
namespace {

Result<Date> date_of(const Arguments& arguments) {
  if (arguments.date) return read_date(*arguments.date);
  if (arguments.at) return read_moment(*arguments.at).transform(daily_date);
  return daily_date(std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
}

}  // namespace

Exit daily(const Arguments& arguments) {
  const auto date = date_of(arguments);
  if (!date) return refuse(arguments, date.error());
  Output output;
  Report report(arguments, output);
  if (arguments.game == Game::kakuro)
    hand_out(daily::kakuro(*date), {.date = *date}, report);
  else
    hand_out(daily::trails(*date), {.date = *date}, report);
  return deliver(output);
}

}  // namespace addend::cli
