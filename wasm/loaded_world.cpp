#include "loaded_world.hpp"

#include "build_world.hpp"
#include "convert.hpp"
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

}  // namespace

EMSCRIPTEN_BINDINGS(loaded_world) {
  emscripten::class_<LoadedWorld>("LoadedWorld").function("warnings", &warnings);
  emscripten::function("loadWorld(text, file)", &load_world);
}

}  // namespace footfall::wasm
