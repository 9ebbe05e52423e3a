#pragma once

#include <string>
#include <vector>

#include "verdict.hpp"

namespace footfall {

/// A side, as a verdict speaks of it.
struct Subject {
  std::string name;
  VerdictPart::Role role{};
  /// What sets it apart, such as "144 fps". It follows the name in brackets, the first time.
  std::string gloss;
};

/// A figure that links to a tick.
struct Figure {
  std::string text;
  std::int64_t tick = 0;
};

/// "tick 18".
Figure tick_figure(std::int64_t tick);

/// A verdict's parts, put together in reading order. A subject that opens it gets a capital.
class Sentence {
 public:
  Sentence& operator<<(std::string_view words);
  Sentence& operator<<(const Subject& subject);
  Sentence& operator<<(const Figure& figure);

  [[nodiscard]] const std::vector<VerdictPart>& parts() const { return parts_; }

 private:
  std::vector<VerdictPart> parts_;
};

struct Subjects {
  Subject a;
  Subject b;
};

/// Short names if both sides have one and they differ, such as "retail" and "projection". Otherwise "A" and "B".
Subjects name_sides(const Side& a, const Side& b);
/// The side's short name, or "the mover".
Subject name_only_side(const Side& side);

}  // namespace footfall
