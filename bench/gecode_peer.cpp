#include "gecode_peer.hpp"

#include <algorithm>
#include <gecode/int.hh>
#include <gecode/search.hh>

#include "addend/kakuro/runs.hpp"

namespace addend::bench {

using namespace kakuro;

struct GecodePeer::Tables {
  std::array<std::array<Gecode::TupleSet, highest_sum + 1>, longest_run + 1> arrangements;
  std::array<Gecode::IntSet, 512> domains;
};

namespace {

class Model : public Gecode::Space {
 public:
  Model(const Puzzle& puzzle, const GecodePeer::Tables& tables) {
    const Runs runs(puzzle);
    std::vector<int> variable(puzzle.cells.size());
    Gecode::IntVarArgs whites;
    for (const CellIndex cell : puzzle.white_cells()) {
      Digits digits = runs.possible(cell);
      if (puzzle.cells[cell].given != 0) digits &= Digits::only(puzzle.cells[cell].given);
      if (digits.empty()) {
        fail();
        return;
      }
      variable[cell] = whites.size();
      whites << Gecode::IntVar(*this, tables.domains[digits.bits()]);
    }
    cells_ = Gecode::IntVarArray(*this, whites);
    for (const Run& run : runs.all()) {
      if (run.length == 1) continue;
      Gecode::IntVarArgs line(run.length);
      for (int place = 0; place < run.length; ++place)
        line[place] = cells_[variable[run.cell(place)]];
      if (run.sets().count > 1)
        Gecode::extensional(*this, line, tables.arrangements[run.length][run.sum]);
      else
        Gecode::distinct(*this, line, Gecode::IPL_DOM);
    }
    Gecode::branch(*this, cells_, Gecode::INT_VAR_AFC_SIZE_MAX(), Gecode::INT_VAL_SPLIT_MIN());
  }

  Model(Model& other) : Gecode::Space(other) { cells_.update(*this, other.cells_); }
  Gecode::Space* copy() override { return new Model(*this); }

  [[nodiscard]] Fill fill(const Puzzle& puzzle) const {
    Fill digits(puzzle.cells.size());
    int next = 0;
    for (std::size_t cell = 0; cell < digits.size(); ++cell)
      if (puzzle.cells[cell].white) digits[cell] = cells_[next++].val();
    return digits;
  }

  // Go on from an answer to the next, where the default would restart.
  bool master(const Gecode::MetaInfo& info) override {
    if (info.type() != Gecode::MetaInfo::RESTART) return true;
    info.nogoods().post(*this);
    return info.last() == nullptr;
  }

 private:
  Gecode::IntVarArray cells_;
};

template <class Engine>
Solution two_answers(Engine& engine, const Puzzle& puzzle) {
  Solution solution;
  while (const std::unique_ptr<Model> found{engine.next()}) {
    Fill fill = found->fill(puzzle);
    if (solution.answer.empty()) {
      solution.answer = std::move(fill);
      solution.status = Status::unique;
    } else if (fill != solution.answer) {
      solution.other = std::move(fill);
      solution.status = Status::multiple;
      return solution;
    }
  }
  if (engine.stopped()) solution.status = Status::unknown;
  return solution;
}

Gecode::TupleSet arrangements(int length, int sum) {
  Gecode::TupleSet table(length);
  for (const Digits set : digit_sets(length, sum)) {
    std::vector<int> digits;
    for (const Digit digit : set) digits.push_back(digit);
    do table.add(Gecode::IntArgs(digits));
    while (std::next_permutation(digits.begin(), digits.end()));
  }
  table.finalize();
  return table;
}

}  // namespace

GecodePeer::GecodePeer() : tables_(std::make_unique<Tables>()) {
  for (int length = 2; length <= longest_run; ++length)
    for (int sum = 1; sum <= highest_sum; ++sum)
      if (digit_sets(length, sum).count > 1)
        tables_->arrangements[length][sum] = arrangements(length, sum);
  for (unsigned bits = 1; bits < 512; ++bits) {
    Gecode::IntArgs digits;
    for (const Digit digit : Digits::from_bits(bits)) digits << digit;
    tables_->domains[bits] = Gecode::IntSet(digits);
  }
}

GecodePeer::~GecodePeer() = default;

Solution GecodePeer::solve(const Puzzle& puzzle, bool restarts) const {
  const auto model = std::make_unique<Model>(puzzle, *tables_);
  Gecode::Search::Options options;
  if (!restarts) {
    // Most puzzles end here, and so are spared the search engine's copy of the model.
    if (model->status() == Gecode::SS_SOLVED)
      return {.status = Status::unique, .answer = model->fill(puzzle)};
    Gecode::DFS<Model> engine(model.get(), options);
    return two_answers(engine, puzzle);
  }
  Gecode::Search::TimeStop stop(1000);
  options.stop = &stop;
  options.cutoff = Gecode::Search::Cutoff::luby(50);
  options.nogoods_limit = Gecode::Search::Config::nogoods_limit;
  Gecode::RBS<Model, Gecode::DFS> engine(model.get(), options);
  return two_answers(engine, puzzle);
}

}  // namespace addend::bench
