#pragma once

#include <map>
#include <memory>
#include <set>
#include <span>

#include "body_description.hpp"
#include "checks.hpp"
#include "rules.hpp"
#include "world.hpp"

namespace footfall {

/// A body's description, with what it names looked up.
struct BodyRole : BodyDescription {
  /// What others meet.
  std::shared_ptr<const Shape> met_as;
  BodyIndex aimed_at = kNoBody;
};

/// An event, with its names looked up.
struct Cue {
  BodyIndex body = kNoBody;
  BodyAction action{};
  Position to;
  BodyIndex other = kNoBody;
};

/// Who is in a run, and what is to be done to them and when. Nothing here changes as it plays.
/// It takes descriptions that have been validated, and throws at `place` for what only the world can tell.
class Cast {
 public:
  /// The mover's start is not used.
  Cast(std::shared_ptr<const World> world, Arithmetic arithmetic, const BodyDescription& mover,
       std::span<const BodyDescription> bodies, const Place& root);

  /// Gives its index. One with the name of an earlier body takes that body's place.
  BodyIndex add_body(const BodyDescription& body, const Place& place);
  [[nodiscard]] Cue cue_for(const BodyEvent& event, const Place& place) const;
  /// It comes after the events that its tick already has.
  void add_event(const BodyEvent& event, const Place& place) { cues_.emplace(event.tick, cue_for(event, place)); }

  [[nodiscard]] const std::shared_ptr<const World>& world() const { return world_; }
  /// With the mover.
  [[nodiscard]] BodyIndex size() const { return static_cast<BodyIndex>(roles_.size()); }
  [[nodiscard]] const BodyRole& operator[](BodyIndex body) const { return *roles_[static_cast<std::size_t>(body)]; }
  /// kNoBody if no one has the name.
  [[nodiscard]] BodyIndex find(std::string_view name) const;

  /// In the order in which they were added.
  [[nodiscard]] auto cues_at(std::int64_t tick) const { return cues_.equal_range(tick); }
  /// In the order of the bodies.
  [[nodiscard]] auto entries_at(std::int64_t tick) const {
    return std::pair(entries_.lower_bound({tick, kMover}), entries_.lower_bound({tick, size()}));
  }
  [[nodiscard]] std::size_t cue_count() const { return cues_.size(); }

  /// The position with the cell that a placement of the body would start in; nothing if there is none.
  [[nodiscard]] std::optional<Position> settled(const BodyRole& role, const Position& position) const;

  std::optional<GameCamera> camera;

 private:
  [[nodiscard]] std::shared_ptr<const BodyRole> role_for(const BodyDescription& body, const Place& place) const;
  [[nodiscard]] std::shared_ptr<const Shape> shape_for(const BodyDescription& body, const Place& place) const;
  void require_cell(const BodyRole& role, const Position& position, const Place& place) const;

  std::shared_ptr<const World> world_;
  Arithmetic arithmetic_;
  std::vector<std::shared_ptr<const BodyRole>> roles_;
  std::map<std::string, BodyIndex, std::less<>> names_;
  std::multimap<std::int64_t, Cue> cues_;
  std::set<std::pair<std::int64_t, BodyIndex>> entries_;
};

}  // namespace footfall
