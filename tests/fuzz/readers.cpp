// A libFuzzer target for the reader that ADDEND_READER names. Whatever a reader accepts must be
// safe to diagnose, and must come back the same from each format that takes it.

#include <algorithm>
#include <cstdlib>

#include "addend/formats.hpp"
#include "addend/kakuro/diagnose/check.hpp"
#include "addend/kakuro/formats/penpa.hpp"
#include "addend/trails/check.hpp"

namespace addend::test {
namespace {

void exercise(const AnyAttempt& any) {
  if (size_of(any).cells() > 400) return;
  std::visit(
      [&]<class Attempt>(const Attempt& attempt) {
        check(attempt, 4000);
        for (const Format format : formats)
          if (const auto written = write_puzzle(Attempt{puzzle_of(attempt)}, format);
              written && written->loss.empty()) {
            const auto entries = read_puzzles(written->text);
            if (entries.size() != 1 ||
                entries[0].content != AnyAttempt(Attempt{puzzle_of(attempt)}))
              std::abort();
          }
      },
      any);
}

void exercise_what_is_made(const kakuro::GenerateOptions& options) {
  if (const auto made = kakuro::generate(options)) exercise(kakuro::Attempt{made->puzzle});
}

void feed(std::string_view reader, const std::string& text) {
  using Form = Clipping::Form;
  std::vector<Entry> entries;
  if (reader == "text") entries = read_puzzles(text);
  if (reader == "json") entries = {read_clipping({.text = text, .form = Form::json})};
  if (reader == "janko") entries = {read_clipping({.text = text, .form = Form::janko})};
  if (reader == "pzprv3") entries = {read_clipping({.text = text, .form = Form::pzprv3})};
  if (reader == "link") entries = {read_clipping({.text = "#/play/" + text, .form = Form::link})};
  if (reader == "puzzlink")
    entries = {read_clipping({.text = "?kakuro/" + text, .form = Form::link})};
  if (const auto draft = reader == "draft" ? read_draft(text) : fail(budget_error()))
    exercise_what_is_made({.budget = 4000, .draft = *draft});
  if (const auto shape = reader == "shape" ? read_shape(text) : fail(budget_error()))
    exercise_what_is_made({.size = shape->size, .budget = 4000, .outline = *shape});
  // Few random changes survive inflating, so the text within is fuzzed as well.
  if (reader == "penpa")
    entries = {{.content = kakuro::read_penpa(text)}, {.content = kakuro::read_penpa_text(text)}};
  for (const Entry& entry : entries)
    if (entry.content) exercise(*entry.content);
}

}  // namespace
}  // namespace addend::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  addend::test::feed(ADDEND_READER, {bytes, bytes + size});
  return 0;
}
