#include "features.hpp"

#include <array>

#include "run.hpp"
#include "surface_names.hpp"

namespace footfall {
namespace {

void mark(Features& features, Feature feature, bool used = true) {
  if (used) {
    features.set(static_cast<std::size_t>(feature));
  }
}

Feature feature_of(const World& world, const SurfaceTested& test) {
  constexpr std::array kFeatures{Feature::terrain, Feature::polygons, Feature::cylinders, Feature::spheres};
  return kFeatures.at(static_cast<std::size_t>(part_kind(world, test)));
}

Features of_events(const World& world, const EventLog& events) {
  Features features;
  int spots = 0;
  for (const Event& event : events) {
    if (const auto* test = std::get_if<SurfaceTested>(&event); test != nullptr && test->part >= 0 && test->body < 0) {
      mark(features, feature_of(world, *test));
    } else if (const auto* stage = std::get_if<StageEntered>(&event)) {
      mark(features, Feature::step_up, stage->stage == Stage::step_up);
      mark(features, Feature::edges, stage->stage == Stage::edge);
      spots += stage->stage == Stage::spot ? 1 : 0;
    }
  }
  mark(features, Feature::placement_search, spots > 1);
  return features;
}

Features of_move(const World& world, CellId from, const Body& body) {
  const CellId to = body.position.cell;
  const LandCell* land = is_interior(to) ? nullptr : world.land_cell(map_cell_of(to));
  Features features;
  mark(features, Feature::slopes, body.walkable && body.contact && body.contact->plane.normal.z < 1);
  mark(features, Feature::steep_ground, body.contact && !body.walkable);
  mark(features, Feature::water, land != nullptr && land->terrain.has_water());
  mark(features, Feature::seams, landblock_of(from) != landblock_of(to));
  mark(features, Feature::flight, !body.contact);
  mark(features, Feature::sliding, body.sliding_normal.has_value());
  mark(features, Feature::interiors, is_interior(to));
  mark(features, Feature::doorways, from != to && (is_interior(from) || is_interior(to)));
  return features;
}

/// Whichever body it is that uses them.
Features of_crowd(const Scenario& scenario, const PlayState& before, const PlayState& now) {
  Features features;
  mark(features, Feature::bodies, !scenario.bodies.empty());
  mark(features, Feature::camera, now.eye.has_value());
  mark(features, Feature::missiles, is_missile(scenario.mover.nature.kind) && !before.body.hit);
  for (std::size_t body = 1; body < now.statuses.size(); ++body) {
    const BodyStatus& was = before.statuses[body];
    const BodyStatus& is = now.statuses[body];
    const bool takes_part = was.presence == Presence::inside || was.presence != is.presence;
    mark(features, Feature::missiles, takes_part && is_missile(scenario.bodies[body - 1].kind()));
    mark(features, Feature::doors, is.waiting || (was.presence == is.presence && was.ethereal != is.ethereal));
  }
  for (const Incident& incident : now.incidents) {
    mark(features, Feature::sight, incident.what >= Incident::What::saw);
  }
  return features;
}

}  // namespace

std::string_view feature_name(Feature feature) {
  constexpr std::array<std::string_view, kFeatureCount> kNames{"terrain",
                                                               "slopes",
                                                               "steep ground",
                                                               "water",
                                                               "landblock seams",
                                                               "jumps and falls",
                                                               "polygons",
                                                               "spheres",
                                                               "cylinders",
                                                               "step up",
                                                               "edges",
                                                               "sliding",
                                                               "interiors",
                                                               "doorways",
                                                               "placement search",
                                                               "rules other than ace",
                                                               "other bodies",
                                                               "doors",
                                                               "missiles",
                                                               "sight",
                                                               "camera"};
  return kNames.at(static_cast<std::size_t>(feature));
}

std::string features_text(const Features& features) {
  std::string text;
  for (std::size_t feature = 0; feature < kFeatureCount; ++feature) {
    if (features[feature]) {
      text += (text.empty() ? "" : ", ") + std::string(feature_name(static_cast<Feature>(feature)));
    }
  }
  return text;
}

std::vector<Features> features_by_tick(const Scenario& scenario, const std::shared_ptr<const World>& world) {
  EventLog events;
  Run run(scenario, world, &events);
  std::vector<Features> features;
  PlayState before = run.state();
  while (true) {
    features.push_back(of_events(*world, events) | of_move(*world, before.body.position.cell, run.body()) |
                       of_crowd(scenario, before, run.state()));
    if (run.finished()) {
      return features;
    }
    before = run.state();
    events.clear();
    run.advance(&events);
  }
}

FeatureUse features_used(const Scenario& scenario, std::int64_t tick) {
  FeatureUse use;
  mark(use.whole_run, Feature::other_rules, scenario.rules != Rules(Preset::ace));
  std::int64_t row = 0;
  for (const Features& now : features_by_tick(scenario, build_world(scenario))) {
    use.whole_run |= now;
    use.on_tick = row++ == tick ? now : use.on_tick;
  }
  return use;
}

}  // namespace footfall
