#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace footfall {

/// The game's movement keys. The first six are three opposed pairs, each with its positive key first.
enum class Key : std::uint8_t { forward, backward, strafe_right, strafe_left, turn_right, turn_left, walk, jump };

/// As a scenario file spells them, in the order of Key.
inline constexpr std::array<std::string_view, 8> kKeyNames{"forward",    "backward",  "strafe_right", "strafe_left",
                                                           "turn_right", "turn_left", "walk",         "jump"};

/// The keys that are held, in the order in which they were pressed.
class Keys {
 public:
  Keys() = default;
  Keys(std::initializer_list<Key> keys) {
    for (const Key key : keys) {
      press(key);
    }
  }

  /// A key that is held already keeps its place.
  void press(Key key) {
    if (!holds(key)) {
      slots_ |= (static_cast<std::uint32_t>(key) + 1) << (kSlotBits * size());
    }
  }

  void release(Key key) {
    Keys others;
    for (std::size_t i = 0; i < size(); ++i) {
      if ((*this)[i] != key) {
        others.press((*this)[i]);
      }
    }
    *this = others;
  }

  [[nodiscard]] bool empty() const { return slots_ == 0; }
  [[nodiscard]] std::size_t size() const { return (static_cast<std::size_t>(std::bit_width(slots_)) + 3) / kSlotBits; }
  /// The earliest press is at 0.
  Key operator[](std::size_t i) const { return static_cast<Key>(((slots_ >> (kSlotBits * i)) & 15U) - 1); }
  [[nodiscard]] bool holds(Key key) const { return rank(key) > 0; }

  /// 1, -1 or 0 for each pair. Of two opposed keys the later counts, and the earlier one resumes when that is let go.
  /// Retail: CommandInterpreter::NukeCommand, 0x006b3a20.
  [[nodiscard]] int ahead() const { return axis(Key::forward, Key::backward); }
  [[nodiscard]] int aside() const { return axis(Key::strafe_right, Key::strafe_left); }
  [[nodiscard]] int turning() const { return axis(Key::turn_right, Key::turn_left); }

  bool operator==(const Keys&) const = default;

 private:
  static constexpr std::size_t kSlotBits = 4;

  /// From 1 for the earliest press, or 0 if the key is not held.
  [[nodiscard]] std::size_t rank(Key key) const {
    std::size_t rank = size();
    while (rank > 0 && (*this)[rank - 1] != key) {
      --rank;
    }
    return rank;
  }

  [[nodiscard]] int axis(Key positive, Key negative) const {
    const std::size_t up = rank(positive);
    const std::size_t down = rank(negative);
    return static_cast<int>(up > down) - static_cast<int>(up < down);
  }

  /// Four bits for each press, from the lowest: the key's number plus one.
  std::uint32_t slots_ = 0;
};

}  // namespace footfall
