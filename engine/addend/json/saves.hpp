#pragma once

#include "addend/play/session.hpp"

namespace addend::json {

// Players keep these, so every later release must read this version. docs/formats.md describes it.
inline constexpr int save_version = 1;

std::string write_save(const play::Session& session);
// Checks everything, by playing the turns again.
Result<play::Session> read_save(std::string_view text);

}  // namespace addend::json
