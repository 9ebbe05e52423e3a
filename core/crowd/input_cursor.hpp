#pragma once

#include <span>

#include "input.hpp"

namespace footfall {

/// Finds a body's controls for a tick. It is quick while the ticks that it is asked for rise.
class InputCursor {
 public:
  /// The inputs must outlive it. They begin with the tick `first`, and after their end the body stands.
  InputCursor(std::span<const Input> inputs, std::int64_t first) : inputs_(inputs), first_(first), begins_(first) {}

  const Controls& controls_at(std::int64_t tick) {
    if (tick < from_ || tick >= until_) {
      seek(tick);
    }
    return controls_;
  }

 private:
  void seek(std::int64_t tick) {
    if (tick < begins_) {
      input_ = 0;
      begins_ = first_;
    }
    while (input_ < inputs_.size() && tick >= begins_ + inputs_[input_].ticks) {
      begins_ += inputs_[input_++].ticks;
    }
    const bool has_ended = input_ == inputs_.size();
    controls_ = has_ended ? Controls{} : inputs_[input_].controls_on(tick - begins_);
    from_ = tick;
    // An input's first tick differs from the rest, since it alone has the jump.
    until_ = has_ended || tick == begins_ ? tick + 1 : begins_ + inputs_[input_].ticks;
  }

  /// These controls are in force from one tick, until before the other.
  std::int64_t from_ = 0;
  std::int64_t until_ = 0;
  Controls controls_;
  std::span<const Input> inputs_;
  std::int64_t first_;
  /// The input that was last in force, and its first tick.
  std::size_t input_ = 0;
  std::int64_t begins_;
};

}  // namespace footfall
