#include "addend/formats/clipping_queue.hpp"

#include <fmt/format.h>

#include "addend/formats/digit_grid.hpp"
#include "addend/formats/reader.hpp"

namespace addend {

bool ClippingQueue::is_foreign(const Clipping& clipping) const {
  if (clipping.form != Clipping::Form::grid && !in_list_) return false;
  const auto content = read_clipping(clipping).content;
  if (!content)
    return content.error().is_foreign ||
           (refusal_ && in_list_ && !clipping.text.contains("\"grid\""));
  // A list of clues has blocks of digits too, which as boards have no answer.
  const auto* trails = std::get_if<trails::Attempt>(&*content);
  return refusal_ && clipping.form == Clipping::Form::grid && trails != nullptr &&
         !lowered(clipping.titles).contains(name(Game::trails)) &&
         solve(trails->board, {0, budget_to_tell_games}).status == Status::none;
}

void ClippingQueue::add(Clipping clipping) {
  if (is_past_start_ || !is_foreign(clipping)) {
    if (refusal_) end_refusal(fmt::format("before line {}", clipping.line));
    is_past_start_ = true;
    ready_.push_back(std::move(clipping));
  } else if (refusal_) {
    covers_more_ = true;
  } else {
    refusal_ = {.line = clipping.line, .error = read_clipping(clipping).content.error()};
  }
}

void ClippingQueue::finish() {
  if (refusal_) end_refusal("after it");
}

void ClippingQueue::end_refusal(std::string_view extent) {
  if (covers_more_) refusal_->error->message += fmt::format(" Nothing {} could be read.", extent);
  ready_.push_back(*std::exchange(refusal_, {}));
  is_past_start_ = true;
}

std::optional<Clipping> ClippingQueue::take() {
  if (ready_.empty()) return std::nullopt;
  Clipping clipping = std::move(ready_.front());
  ready_.pop_front();
  return clipping;
}

}  // namespace addend
