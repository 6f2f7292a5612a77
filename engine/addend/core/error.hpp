#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <utility>

namespace addend {

enum class ErrorCode : std::uint8_t {
  unreadable,       // The text is not a puzzle.
  too_large,        // Past one of the stated limits.
  bad_option,       // A request that makes no sense.
  not_offered,      // A request that makes sense, but that the engine cannot serve.
  impossible,       // Proved to have no result.
  no_answer,        // Needs a puzzle that has an answer.
  several_answers,  // Needs a puzzle that has only one.
  duplicate,        // Needs puzzles that are all different.
  out_of_budget,    // No result was found with the work allowed; there may still be one.
};

constexpr std::string_view name(ErrorCode code) {
  switch (code) {
    case ErrorCode::unreadable: return "unreadable";
    case ErrorCode::too_large: return "too_large";
    case ErrorCode::bad_option: return "bad_option";
    case ErrorCode::not_offered: return "not_offered";
    case ErrorCode::impossible: return "impossible";
    case ErrorCode::no_answer: return "no_answer";
    case ErrorCode::several_answers: return "several_answers";
    case ErrorCode::duplicate: return "duplicate";
    case ErrorCode::out_of_budget: return "out_of_budget";
  }
  return {};
}

struct Error {
  ErrorCode code;
  std::string message;
  bool is_foreign = false;  // The text is no puzzle at all, as opposed to one with a slip in it.
};

inline Error budget_error() {
  return {ErrorCode::out_of_budget, "The budget of work ran out before this was decided."};
}

inline Error damaged_link() {
  return {ErrorCode::unreadable, "This link is damaged or cut short, or is from a newer Addend."};
}

template <class T>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> fail(ErrorCode code, std::string message) {
  return std::unexpected<Error>(Error{code, std::move(message)});
}

inline std::unexpected<Error> fail(Error error) { return std::unexpected<Error>(std::move(error)); }

}  // namespace addend
