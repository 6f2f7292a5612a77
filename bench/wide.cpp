// Every operation on both games, through the library, the command and WebAssembly.

#include <fmt/format.h>
#include <simdjson.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "addend/core/text.hpp"
#include "addend/formats.hpp"
#include "addend/games/games.hpp"
#include "addend/kakuro.hpp"
#include "addend/pages.hpp"
#include "addend/service/service.hpp"
#include "addend/trails.hpp"
#include "harness.hpp"

namespace addend::bench {
namespace {

struct Batch {
  std::string game;
  int side;
  int count;
  std::string folder;
  std::string text;
  std::vector<AnyAttempt> puzzles;

  [[nodiscard]] std::string file() const { return folder + "/batch.jsonl"; }
  [[nodiscard]] std::string pages() const { return folder + "/pages"; }
};

struct Operation {
  std::string name;
  std::string command;
  std::function<void(const Batch&)> in_library;
};

template <class Work>
auto on_each(Work work) {
  return [=](const Batch& batch) {
    for (const AnyAttempt& any : batch.puzzles) require(std::visit(work, any), "a result");
  };
}

void solve_batch(const Batch& batch) {
  AnySolver solver;
  on_each([&](const auto& one) { return solver.solve(puzzle_of(one)).status == Status::unique; })(
      batch);
}

void typeset_batch(const Batch& batch) {
  print::Manuscript manuscript;
  for (const AnyAttempt& any : batch.puzzles)
    require(manuscript.add(print::prove(any).value()).has_value(), "no duplicate");
  const print::Book book = typeset(std::move(manuscript), {}).value();
  for (int page = 0; page < book.page_count(); ++page)
    require(!write_svg(book.page(page)).empty(), "a page");
}

std::vector<Operation> operations(const Harness& harness, const Batch& made) {
  const auto generate_batch = [&](const Batch& batch) {
    kakuro::Generator generator;
    const Size size{batch.side, batch.side};
    for (unsigned index = 0; index < batch.puzzles.size(); ++index)
      require(
          batch.game == "kakuro"
              ? generator.generate({.size = size, .seed = harness.seed, .index = index}).has_value()
              : trails::generate({.size = size, .seed = harness.seed, .index = index}).has_value(),
          "a puzzle");
  };
  const std::string file = made.file();
  return {{"generate",
           fmt::format("generate {0} --size {1}x{1} --seed {2} --count {3}", made.game, made.side,
                       harness.seed, made.count),
           generate_batch},
          {"read", "convert --to link " + file,
           [](const Batch& batch) {
             require(std::ssize(read_puzzles(batch.text)) == batch.count, "the puzzles");
           }},
          {"solve", "solve " + file, solve_batch},
          {"check", "check " + file,
           on_each([](const auto& one) { return check(one).problems.empty(); })},
          {"hint", "hint " + file,
           on_each([](const auto& one) { return !hint(one).value().steps.empty(); })},
          {"explain", "explain " + file,
           on_each([](const auto& one) { return !explain(puzzle_of(one)).value().steps.empty(); })},
          {"grade", "grade " + file, on_each([](const auto& one) {
             return grade(puzzle_of(one)).value().level == Level::medium;
           })},
          {"render", fmt::format("render {} -o {}/p.svg", file, made.pages()),
           on_each([](const auto& one) { return !write_svg(draw::picture(one)).empty(); })},
          {"book", fmt::format("book {} -o {}/b.pdf", file, made.pages()), typeset_batch}};
}

// bench/requests.ts writes the requests that it timed, so the native service can serve the same.
double native_service_seconds(const Batch& batch) {
  std::vector<std::string> lines;
  std::ifstream file(batch.folder + "/requests");
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  service::Service service;
  return best_seconds([&] {
    for (std::size_t index = 1; index < lines.size(); ++index)
      require(!service.call(lines[0], lines[index]).starts_with(R"({"error")"), "a reply");
  });
}

void time_operations(const Harness& harness, Batch batch) {
  const auto micros = [&](double seconds) { return seconds * 1e6 / batch.count; };
  batch.text = run_command(fmt::format("{} {} --json", harness.command,
                                       operations(harness, batch)[0].command))
                   .out;
  std::ofstream(batch.file()) << batch.text;
  for (const Entry& entry : read_puzzles(batch.text))
    batch.puzzles.push_back(entry.content.value());
  simdjson::dom::parser parser;
  const double parsing = best_seconds([&] {
    for (const auto line : split(trimmed(batch.text, "\n"), '\n'))
      require(parser.parse(line.data(), line.size()).is_object(), "JSON");
  });

  for (const Operation& operation : operations(harness, batch)) {
    if (operation.name == "book" && batch.side > 27) continue;  // No page is that large.
    const double library = best_seconds([&] { operation.in_library(batch); });
    // Quick work needs a longer batch for starting up not to count.
    const bool repeats =
        operation.name != "generate" && operation.name != "render" && operation.name != "book";
    const int copies = repeats ? std::clamp(static_cast<int>(0.2 / library), 1, 200) : 1;
    std::string line = fmt::format("{} {} --json", harness.command, operation.command);
    for (int copy = 1; copy < copies; ++copy) line += ' ' + batch.file();
    const auto whole = [&](int jobs) {
      return best_seconds(
                 [&] {
                   require(
                       std::system(fmt::format("{} --jobs {} >/dev/null", line, jobs).c_str()) == 0,
                       line);
                 },
                 7,
                 [&] {
                   std::filesystem::remove_all(batch.pages());
                   std::filesystem::create_directory(batch.pages());
                 }) /
             copies;
    };
    const double command = whole(1);
    double wasm = 0;
    double wasm_on_text = 0;
    std::istringstream(
        run_command(fmt::format("scripts/with-toolchain node bench/requests.ts {} {}",
                                operation.name, batch.folder))
            .out) >>
        wasm >> wasm_on_text;
    fmt::print(
        "| {0} {1}x{1} | {2} | {3:.1f} | {4:.1f} | {5:.2f} | {6:.2f}x | {7:.1f} | {8:.1f}x |\n",
        batch.game, batch.side, operation.name, micros(library), micros(command),
        command / ((2 * library) + (operation.name == "generate" ? 0 : parsing)),
        command / whole(2), micros(wasm), wasm_on_text / native_service_seconds(batch));
    std::fflush(stdout);
  }
}

}  // namespace

void bench_wide(const Harness& harness) {
  const std::string folder =
      std::filesystem::temp_directory_path() / ("addend-wide-" + harness.seed);
  fmt::print(
      "\n| Puzzle | Work | Library, µs | Command, µs | Of its allowance | Two threads | "
      "WebAssembly, µs | Of native |\n| --- | --- | --- | --- | --- | --- | --- | --- |\n");
  for (const Batch& batch : {Batch{"kakuro", 8, 600},
                             {"kakuro", 12, 500},
                             {"kakuro", 38, 40},
                             {"trails", 5, 500},
                             {"trails", 7, 200},
                             {"trails", 10, 30}}) {
    std::filesystem::create_directory(folder);
    time_operations(harness, {batch.game, batch.side, batch.count, folder});
    std::filesystem::remove_all(folder);
  }
}

}  // namespace addend::bench
