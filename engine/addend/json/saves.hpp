#pragma once

#include "addend/play/session.hpp"

namespace addend::json {

// Players keep these, so every later release must read every version. docs/formats.md has them.
inline constexpr int save_version = 2;

std::string write_save(const play::Session& session);
// Checks everything, by playing the turns again.
Result<play::Session> read_save(std::string_view text);

}  // namespace addend::json
