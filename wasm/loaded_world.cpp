#include "loaded_world.hpp"

#include <algorithm>

#include "build_world.hpp"
#include "convert.hpp"
#include "rules_text.hpp"
#include "scenario_json.hpp"
#include "world_json.hpp"

namespace footfall::wasm {

LoadedWorld::LoadedWorld(WorldDescription description)
    : description_(std::make_shared<const WorldDescription>(std::move(description))),
      builds_(std::make_shared<Worlds>(Scenario{.world = description_})) {}

Scenario LoadedWorld::scenario(const std::string& text, const std::string& file) const {
  Scenario scenario = read_scenario(text, file, [this](const std::string& /*path*/) { return description_; });
  scenario.world_path.clear();
  return scenario;
}

namespace {

Result load_world(const std::string& text, const std::string& file) {
  return guarded([&] { return LoadedWorld(read_world(text, file)); });
}

Result warnings(const LoadedWorld& world) {
  return guarded([&] { return val::array(world_warnings(*world.description())); });
}

std::size_t parts_of(const Instance* instance) {
  const Shape* shape = instance == nullptr ? nullptr : instance->shape;
  return shape == nullptr ? 0 : 1 + shape->polygons.size() + shape->cylinders.size() + shape->spheres.size();
}

/// The most polygons, cylinders and spheres that any one cell has a mover tested against.
Result crowd(const LoadedWorld& world, const std::string& rules) {
  return guarded([&] {
    double most = 0;
    const auto count = [&most](const Cell& cell, const Instance* own) {
      auto parts = static_cast<double>(parts_of(own));
      for (const Instance* object : cell.objects) {
        parts += static_cast<double>(parts_of(object));
      }
      most = std::max(most, parts);
    };
    for (const Landblock& landblock : world.builds().under(parse_rules(rules))->landblocks()) {
      for (const LandCell& land : landblock.land) {
        count(land, land.building == nullptr ? nullptr : land.building->shell);
      }
      for (const InteriorCell& room : landblock.interior) {
        count(room, room.walls);
      }
    }
    return most;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(loaded_world) {
  emscripten::class_<LoadedWorld>("LoadedWorld").function("warnings", &warnings).function("crowd(rules)", &crowd);
  emscripten::function("loadWorld(text, file)", &load_world);
}

}  // namespace footfall::wasm
