#pragma once

#include "addend/games/games.hpp"

namespace addend {

// One puzzle as it was read. Its id is kept even if the rest could not be.
struct Entry {
  using Id = std::variant<std::monostate, std::string, std::int64_t>;

  Id id;
  Result<AnyAttempt> content;
  std::string warning;  // If the text could have meant something else.

  // Its id, for a message.
  [[nodiscard]] std::string title(std::string otherwise) const;
};

// Which game a grid of digits is read as. With none chosen, it is the one that the grid is valid
// for.
struct GameChoice {
  std::optional<Game> game;
  // Otherwise `game` only decides for a grid that is valid for both.
  bool insisted = true;

  [[nodiscard]] bool insists_on(Game one) const { return insisted && game == one; }
};

// From JSON. `defaults` are for a Trails board that states no rules.
Entry read_entry(const json::Parsed& object, trails::Rules defaults = {});
Entry read_entry(Passage passage, trails::Rules defaults);
Error foreign_json(std::int64_t line);

// `fields`, after the id if there is one.
json::Json with_id(const Entry::Id& id, json::Json fields);

}  // namespace addend
