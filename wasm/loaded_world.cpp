#include "loaded_world.hpp"

#include "build_world.hpp"
#include "convert.hpp"
#include "world_json.hpp"

namespace footfall::wasm {

LoadedWorld::LoadedWorld(WorldDescription description)
    : description_(std::make_shared<const WorldDescription>(std::move(description))),
      builds_(std::make_shared<Worlds>(Scenario{.world = description_})) {}

namespace {

LoadedWorld load_world(const std::string& text, const std::string& file) { return LoadedWorld(read_world(text, file)); }

std::vector<std::string> warnings(const LoadedWorld& world) { return world_warnings(*world.description()); }

}  // namespace

EMSCRIPTEN_BINDINGS(loaded_world) {
  BoundClass<LoadedWorld>().bind<warnings>("warnings");
  bind<load_world>("loadWorld(text, file)");
}

}  // namespace footfall::wasm
