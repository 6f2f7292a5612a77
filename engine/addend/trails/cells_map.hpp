#pragma once

#include <cstdint>
#include <vector>

#include "addend/trails/cells.hpp"

namespace addend::trails {

// A hash table from sets of cells to numbers. The generator clears it thousands of times a second,
// which this does without touching memory.
class CellsMap {
 public:
  void clear() {
    count_ = 0;
    if (++epoch_ == 0 || slots_.size() > roomy) *this = {};
  }

  [[nodiscard]] std::size_t size() const { return count_; }

  [[nodiscard]] const std::int64_t* find(Cells key) const {
    const Slot& slot = slots_[place_of(key)];
    return slot.epoch == epoch_ ? &slot.value : nullptr;
  }

  // False if the key is there already.
  bool insert(Cells key, std::int64_t value) {
    Slot& slot = slots_[place_of(key)];
    if (slot.epoch == epoch_) return false;
    slot = {key, value, epoch_};
    if (++count_ * 2 > slots_.size()) grow();
    return true;
  }

 private:
  struct Slot {
    Cells key;
    std::int64_t value = 0;
    std::uint32_t epoch = 0;
  };
  static constexpr std::size_t roomy = 1 << 14;

  [[nodiscard]] std::size_t place_of(Cells key) const {
    for (std::size_t place = key.hash();; ++place) {
      place &= slots_.size() - 1;
      if (slots_[place].epoch != epoch_ || slots_[place].key == key) return place;
    }
  }

  void grow() {
    std::vector<Slot> old(slots_.size() * 2);
    old.swap(slots_);
    for (const Slot& slot : old)
      if (slot.epoch == epoch_) slots_[place_of(slot.key)] = slot;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(1024);
  std::size_t count_ = 0;
  std::uint32_t epoch_ = 1;
};

}  // namespace addend::trails
