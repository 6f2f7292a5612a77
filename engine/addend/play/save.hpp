#pragma once

#include "addend/play/session.hpp"

namespace addend::play {

// Players keep these, so every later release must read every version. docs/formats.md has them.
inline constexpr int save_version = 2;

std::string write_save(const Session& session);
// Checks everything, by playing the turns again.
Result<Session> read_save(std::string_view text);

}  // namespace addend::play
