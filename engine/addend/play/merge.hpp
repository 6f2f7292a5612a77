#pragma once

#include "addend/play/session.hpp"

namespace addend::play {

// One game from two copies of the same puzzle: the earlier win, all the help, and the round that
// has more to lose. The order makes no difference, and nor does merging either copy in again.
Session merged(const Session& one, const Session& other);

// The round of `wanted` in place of that of `kept`, with the results of both.
Session restored(const Session& wanted, const Session& kept);

// The game as it has just been played, with the results of the copy that was stored before. If it
// was begun without knowing of that copy, the two are merged.
Session filed(Session latest, const Session& kept);

// The stored copy of the `latest` game, if there is one. A damaged copy gives way to a sound one,
// but a newer release's must not, and so is an error.
Result<std::optional<Session>> kept_copy(std::string_view save, const Session& latest);

// What `both` has that the copy which was `kept` had not.
std::vector<std::string_view> gains(const Session& both, const std::optional<Session>& kept);

}  // namespace addend::play
