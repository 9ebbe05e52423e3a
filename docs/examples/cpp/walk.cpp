// Runs down a 30 degree slope for two seconds under two rule sets, through the C++ library.
// Usage: walk fixtures/worlds/slope-30.world.json

#include <footfall/build_world.hpp>
#include <footfall/rules_text.hpp>
#include <footfall/simulation.hpp>
#include <footfall/text.hpp>
#include <footfall/world_json.hpp>

#include <cstdio>
#include <exception>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace {

footfall::WorldDescription load_world(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return footfall::read_world(footfall::decode_text(bytes.str(), path), path);
}

void walk(const footfall::WorldDescription& description, const char* rules_text) {
  const footfall::Rules rules = footfall::parse_rules(rules_text);
  const auto world = footfall::build_world(description, rules.registration);
  footfall::Simulation simulation(footfall::Resolver(world, rules, footfall::Mover{}), 1.0F / 30);

  const footfall::Position start{.cell = 0xA9B40013, .origin = {70.3F, 61.7F, 32.88F}};
  if (!simulation.place(start)) {
    throw std::runtime_error("there is no room for the mover at its start");
  }
  for (int tick = 0; tick < 60; ++tick) {
    simulation.step({.move_x = -4});
  }
  std::printf("%s: %.2f m\n", rules_text, start.origin.x - simulation.body().position.origin.x);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("usage: walk WORLD\n", stderr);
    return 2;
  }
  try {
    const footfall::WorldDescription world = load_world(argv[1]);
    walk(world, "retail");
    walk(world, "retail,away_from_plane=project");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
