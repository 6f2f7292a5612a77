#include <addend/formats.hpp>
#include <addend/kakuro.hpp>
#include <addend/trails.hpp>
#include <iostream>

int main() {
  using namespace addend;
  const auto made = kakuro::generate({.size = {7, 7}, .level = Level::hard, .seed = "example"});
  if (!made) {
    std::cerr << made.error().message << '\n';
    return 1;
  }
  const kakuro::Attempt attempt{made->puzzle};
  std::cout << write_puzzle(attempt, Format::text)->text;
  std::cout << "Status: " << name(solve(attempt.puzzle).status) << '\n';
  std::cout << "Level: " << name(grade(attempt.puzzle)->level) << '\n';
  std::cout << "Hint: " << hint(attempt)->why << '\n';

  const auto board = std::get<trails::Attempt>(*read_puzzles("865\n327\n779")[0].content).board;
  std::cout << "Lines: " << solve(board).answer.size() << '\n';
}
