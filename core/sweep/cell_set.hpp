#pragma once

#include <cstdint>
#include <memory>

#include "cell.hpp"

namespace footfall {

/// The cells that a mover touches, in the order in which they are tested and picked. Retail: CELLARRAY.
///
/// The order is that of the hash table which ACE keeps it in: a removal leaves its slot vacant, and the slot vacated
/// last is the first to be filled again.
class CellSet {
 public:
  /// All the room is taken now, so that a tick allocates nothing.
  explicit CellSet(std::size_t most_slots) : slots_(new Slot[most_slots]), vacancies_(new std::uint32_t[most_slots]) {}

  void clear() { used_ = vacant_ = 0; }

  /// Counts blanks too.
  [[nodiscard]] std::size_t size() const { return used_ - vacant_; }

  [[nodiscard]] bool has_vacancies() const { return vacant_ > 0; }

  /// Entry number `i` at this moment; nothing for a blank.
  [[nodiscard]] const Cell* operator[](std::size_t i) const {
    if (vacant_ == 0) {
      return slots_[i].cell;
    }
    for (const Slot* slot = slots_.get();; ++slot) {
      if (slot->key != kVacant && i-- == 0) {
        return slot->cell;
      }
    }
  }

  [[nodiscard]] bool has(CellId key) const {
    for (std::uint32_t i = 0; i < used_; ++i) {
      if (slots_[i].key == key) {
        return true;
      }
    }
    return false;
  }

  void add(const Cell& cell) { insert({cell.id, &cell}); }

  /// For a neighbour that a room does not know. Every reader skips it, but it uses up a slot.
  void add_blank(CellIndex index) { insert({index, nullptr}); }

  /// Blanks are never removed.
  template <class Unwanted>
  void remove_if(Unwanted unwanted) {
    for (std::uint32_t i = 0; i < used_; ++i) {
      if (slots_[i].cell != nullptr && unwanted(*slots_[i].cell)) {
        slots_[i] = {kVacant, nullptr};
        vacancies_[vacant_++] = i;
      }
    }
  }

 private:
  struct Slot {
    CellId key;
    const Cell* cell;
  };
  static constexpr CellId kVacant = 0;

  void insert(Slot slot) {
    if (!has(slot.key)) {
      slots_[vacant_ > 0 ? vacancies_[--vacant_] : used_++] = slot;
    }
  }

  // Arrays left uninitialised, since a large world's are never filled.
  std::unique_ptr<Slot[]> slots_;               // NOLINT(modernize-avoid-c-arrays)
  std::unique_ptr<std::uint32_t[]> vacancies_;  // NOLINT(modernize-avoid-c-arrays)
  std::uint32_t used_ = 0;
  std::uint32_t vacant_ = 0;
};

}  // namespace footfall
