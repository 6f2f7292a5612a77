#pragma once

#include "addend/play/session.hpp"

namespace addend::play {

// One game from two copies of the same puzzle: the earlier win, all the help, and the round that
// has more to lose. The order makes no difference, and nor does merging either copy in again.
Session merged(const Session& one, const Session& other);

}  // namespace addend::play
