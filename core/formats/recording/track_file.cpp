#include "track_file.hpp"

#include <algorithm>
#include <array>
#include <iterator>

namespace footfall::tracks {

Keys Fix::keys() const {
  Keys held;
  for (std::size_t index = 0; knows_keys && index < kKeyNames.size(); ++index) {
    if (holds(static_cast<Key>(index))) {
      held.press(static_cast<Key>(index));
    }
  }
  return held;
}

void Fixes::push_back(const Fix& fix) {
  if (empty() || pages_.back().size() == kPage) {
    pages_.emplace_back();
  }
  pages_.back().push_back(fix);
}

std::size_t Fixes::index_at(double time) const {
  std::size_t low = 0;
  for (std::size_t high = size(); high - low > 1;) {
    const std::size_t middle = low + (high - low) / 2;
    ((*this)[middle].time <= time ? low : high) = middle;
  }
  return low;
}

bool Counters::supersede(const Counters& last) const {
  const auto ahead =
      static_cast<std::uint16_t>(instance == last.instance ? position - last.position : instance - last.instance);
  return ahead >= 1 && ahead <= 32767;
}

Arrival Counters::arrival_after(const Counters& last) const {
  if (instance != last.instance || teleport != last.teleport) {
    return Arrival::teleport;
  }
  return force == last.force ? Arrival::unknown : Arrival::correction;
}

std::optional<std::uint32_t> Thing::state_at(double time) const {
  const auto next = std::ranges::upper_bound(phases, time, {}, &Phase::time);
  return next == phases.begin() || std::prev(next)->gone ? std::nullopt : std::optional(std::prev(next)->state);
}

std::string_view thing_kind_name(Thing::Kind kind) {
  return std::array{"player", "door", "portal", "missile", "creature", "object"}.at(static_cast<std::size_t>(kind));
}

std::string_view source_text(Track::Source source) {
  return std::array{"client", "server", "log"}.at(static_cast<std::size_t>(source));
}

std::string title_of(const Track& track) { return track.id == 0 ? track.name : track.name + " " + hex_text(track.id); }

void Tally::add_bad_line(std::size_t number) {
  constexpr std::size_t kMostListed = 20;
  if (++bad_lines <= kMostListed) {
    first_bad_lines.push_back(number);
  }
}

std::string_view format_text(TrackFile::Format format) {
  return std::array{"a pcap capture", "a pcapng capture", "a message list", "a plain log", "OpenAC's position log"}.at(
      static_cast<std::size_t>(format));
}

bool may_name_a_player(std::string_view name) {
  return name.find("'s ") != std::string_view::npos || name.find("’s ") != std::string_view::npos ||
         name.starts_with("Corpse of ") || name.starts_with("Treasure of ");
}

std::string PlayerNames::of(std::uint32_t id) {
  const std::size_t number = numbers_.try_emplace(id, numbers_.size() + 1).first->second;
  return number == 1 ? "player" : "player " + std::to_string(number);
}

}  // namespace footfall::tracks
