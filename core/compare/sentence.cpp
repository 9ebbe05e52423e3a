#include "sentence.hpp"

#include <algorithm>

#include "body_view.hpp"
#include "rules_text.hpp"

namespace footfall {
namespace {

using Role = VerdictPart::Role;

bool is_short_word(const std::string& name) { return name.size() <= 10 && reads_as_noun(name); }

/// Empty if the side has none.
std::string short_name(const Side& side, const Side& other) {
  if (side.recording) {
    return is_short_word(side.recording->name) ? side.recording->name : "";
  }
  if (side.rules == Rules(side.rules.base)) {
    return side.rules.base == Preset::ace ? "ACE" : std::string(preset_name(side.rules.base));
  }
  Rules projecting = other.rules;
  projecting.away_from_plane = AwayFromPlane::project;
  return !other.recording && side.rules == projecting && side.rules != other.rules ? "projection" : "";
}

}  // namespace

Figure tick_figure(std::int64_t tick) { return {"tick " + std::to_string(tick), tick}; }

Sentence& Sentence::operator<<(std::string_view words) {
  if (parts_.empty() || parts_.back().role != Role::plain) {
    parts_.emplace_back();
  }
  parts_.back().text += words;
  return *this;
}

Sentence& Sentence::operator<<(const Subject& subject) {
  const std::string name = parts_.empty() ? with_capital(subject.name) : subject.name;
  const bool is_first = std::ranges::find(parts_, subject.role, &VerdictPart::role) == parts_.end();
  parts_.push_back({.text = name, .role = subject.role});
  return is_first && !subject.gloss.empty() ? *this << " (" + subject.gloss + ")" : *this;
}

Sentence& Sentence::operator<<(const Figure& figure) {
  parts_.push_back({.text = figure.text, .role = Role::number, .tick = figure.tick});
  return *this;
}

Subjects name_sides(const Side& a, const Side& b) {
  const std::string name_a = short_name(a, b);
  const std::string name_b = short_name(b, a);
  const bool named = !name_a.empty() && !name_b.empty() && name_a != name_b;
  return {{named ? name_a : "A", Role::side_a}, {named ? name_b : "B", Role::side_b}};
}

Subject name_only_side(const Side& side) {
  const std::string name = short_name(side, side);
  return {name.empty() ? "the mover" : name, Role::side_a};
}

}  // namespace footfall
