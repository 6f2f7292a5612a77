// Each form that the cells take leaves one thing open: a mark is white or black, a sum is down or
// across. The border gives a first guess, since the top row has only black cells and down sums, and
// the left column only black cells and across sums. Then each guess is turned round in turn, and
// stays so if sums and runs match up better.

#include "addend/kakuro/formats/marks.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "addend/kakuro/formats/cell_text.hpp"
#include "addend/kakuro/runs.hpp"

namespace addend::kakuro {
namespace {

// No notation needs more, and each costs a pass over the grid.
constexpr int most_forms = 24;
// Bare numbers show so little that only a mistyped sum is allowed for, and only among many.
constexpr int bare_sums_for_a_misfit = 6;

struct Form : Spelling {
  bool is_digit = false;  // A lone digit inside the border.
  Spot first_spot;
  int uses = 0;
  int in_top_row = 0;
  int in_left_column = 0;

  // A mark is white, the first number is an across sum, or a lone digit is a sum and not a given.
  bool turned = false;
  // The border backs the guess, so that one slip does not overturn it.
  bool backed = false;
};

class Notation {
 public:
  explicit Notation(const Table& table);
  Result<Puzzle> read();

 private:
  void guess(Form& form) const;
  [[nodiscard]] Puzzle puzzle() const;
  [[nodiscard]] int misfits() const;
  [[nodiscard]] const Form* settle();
  [[nodiscard]] bool is_stray(const Form& form) const;

  const Table& table_;
  Size size_;
  std::vector<Spelling> cells_;
  std::vector<int> form_of_;
  std::vector<Form> forms_;
  bool has_bare_sums_ = false;
};

Notation::Notation(const Table& table) : table_(table), size_(table.size()) {
  for (int cell = 0; cell < size_.cells() && std::ssize(forms_) <= most_forms; ++cell) {
    const Spot spot = size_.spot(cell);
    const Spelling& spelling = cells_.emplace_back(table.at(spot));
    const bool is_digit =
        spelling.is_bare_number() && spelling.first <= 9 && spot.row * spot.col > 0;
    auto form = std::ranges::find_if(forms_, [&](const Form& known) {
      return known.form == spelling.form && known.is_digit == is_digit;
    });
    if (form == forms_.end()) form = forms_.insert(form, {spelling, is_digit, spot});
    form_of_.push_back(static_cast<int>(form - forms_.begin()));
    ++form->uses;
    // A spreadsheet's corner is often left empty, whatever that means elsewhere.
    form->in_top_row += int{spot.row == 0 && (cell > 0 || !form->form.empty())};
    form->in_left_column += int{spot.col == 0 && cell > 0};
    has_bare_sums_ |= form->is_bare_number() && form->in_top_row > 0;
  }
  for (Form& form : forms_) guess(form);
}

void Notation::guess(Form& form) const {
  if (form.is_digit) {
    form.backed = !has_bare_sums_;
  } else if (form.count == 0) {
    form.backed = form.in_top_row + form.in_left_column > 0;
    form.turned = !form.backed;
  } else if (form.count == 1) {
    form.backed = form.in_top_row != form.in_left_column || form.is_bare_number();
    form.turned = form.in_top_row < form.in_left_column;
  } else {
    // "21\13" starts as "16\" in the top row does, and not as "\12" in the left column.
    std::ptrdiff_t like_down = 0;
    std::ptrdiff_t like_across = 0;
    for (const Form& lone : forms_)
      if (lone.count == 1 && !lone.is_bare_number() && lone.in_top_row != lone.in_left_column) {
        auto& likeness = lone.in_top_row > lone.in_left_column ? like_down : like_across;
        likeness =
            std::max(likeness, std::ranges::mismatch(form.form, lone.form).in1 - form.form.begin());
      }
    form.backed = like_down != like_across;
    form.turned = like_down < like_across;
  }
}

Puzzle Notation::puzzle() const {
  Puzzle read(size_);
  // Backwards, as a number with nothing around it is for the run that follows it.
  for (int cell = size_.cells() - 1; cell >= 0; --cell) {
    const Form& form = forms_[form_of_[cell]];
    const auto [row, col] = size_.spot(cell);
    const int first = cells_[cell].first;
    const int second = form.count > 1 ? cells_[cell].last : 0;
    if (form.is_digit ? !form.turned : form.count == 0 && form.turned && cell > 0)
      read.cells[cell] = Cell::blank(first);
    else if (form.is_bare_number() ? row > 0 && read.white({row, col + 1}) : form.turned)
      read.cells[cell] = Cell::clue(second, first);
    else
      read.cells[cell] = Cell::clue(first, second);
  }
  return read;
}

int Notation::misfits() const {
  const Puzzle read = puzzle();
  return std::ranges::any_of(read.cells, &Cell::white) ? count_misfits(read) : INT_MAX / 2;
}

// Gives a form that reads as well either way, if there is one.
const Form* Notation::settle() {
  const Form* open = nullptr;
  for (int least = misfits(), before = INT_MAX; least < std::exchange(before, least);) {
    open = nullptr;
    for (Form& form : forms_) {
      const int margin = form.backed ? misfits_of_a_slip : 0;
      if (form.backed && least <= margin) continue;
      const Puzzle unturned = puzzle();
      form.turned = !form.turned;
      const int turned = misfits();
      if (turned == least && !form.backed && open == nullptr && puzzle() != unturned) open = &form;
      if (turned + margin < least)
        least = turned;
      else
        form.turned = !form.turned;
    }
  }
  return open;
}

// A rare second mark for a colour may be a slip of the finger, such as "l" for a given 1.
bool Notation::is_stray(const Form& form) const {
  if (form.count > 0 || form.uses > most_slips || made_of(form.form, fillers) ||
      read_cell(form.form))
    return form.count > 2;
  const Form& corner = forms_.front();
  if (!form.turned) return form.uses == 1 && &form != &corner && !corner.form.empty();
  return std::ranges::any_of(forms_, [&](const Form& other) {
    return other.count == 0 && other.turned && other.uses > form.uses &&
           !made_of(form.form, other.form);
  });
}

Result<Puzzle> Notation::read() {
  const auto no_fit =
      fail(not_a_grid(table_.rows[0].line,
                      "the sums and runs of this table match up under no reading of its marks. It "
                      "may be a list of clues, or only a part of a puzzle."));
  int sums = 0;
  for (const Form& form : forms_) sums += form.is_digit ? 0 : form.uses * form.count;
  if (sums == 0 || size_.rows == 1 || std::ssize(forms_) > most_forms) return no_fit;
  const Form* open = settle();
  Puzzle read = puzzle();
  const int allowed = has_bare_sums_
                          ? std::min(sums / bare_sums_for_a_misfit, 2)
                          : std::clamp(sums / 2, misfits_of_a_slip, most_slips * misfits_of_a_slip);
  const bool fits = misfits() <= std::min(allowed, sums - 1);

  for (int cell = 0; cell < size_.cells() && (fits || !has_bare_sums_); ++cell) {
    const Spot spot = size_.spot(cell);
    const bool is_empty = table_.at(spot).empty();
    if (read.cells[cell].white && (spot.row == 0 || (spot.col == 0 && is_empty)))
      return fail(
          table_.unexpected(spot, is_empty ? "a black cell, but empty cells are white elsewhere. "
                                             "Put # in each black cell that has no sum"
                                           : top_row_cells));
    if (fits && (is_stray(forms_[form_of_[cell]]) ||
                 std::max(cells_[cell].first, cells_[cell].last) > UINT8_MAX))
      return fail(table_.unexpected(spot, cell_spellings));
  }
  if (!fits) return no_fit;
  if (open == nullptr) return read;
  return fail(table_.unexpected(
      open->first_spot, open->count == 0 ? ". or #, as the sums fit whether it is white or black"
                                         : R"(DOWN\ACROSS, as the sums fit either way round)"));
}

}  // namespace

int count_misfits(const Puzzle& puzzle) {
  int misfits = 0;
  int across_over_down = 0;
  for (const Cell cell : puzzle.cells) {
    misfits += int{cell.across != 0} + int{cell.down != 0};
    across_over_down += cell.across - cell.down;
  }
  const Runs runs(puzzle);
  for (const Run& run : runs.all())
    misfits += run.sum == 0 ? int{run.length > 1} : -int{!run.possible.empty()};
  return misfits + int{across_over_down != 0};
}

Result<Puzzle> read_by_shape(const Table& table) { return Notation(table).read(); }

}  // namespace addend::kakuro
