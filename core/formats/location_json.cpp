#include "location_json.hpp"

#include <utility>

#include "input_error.hpp"
#include "orientation.hpp"

namespace footfall {

Location LocationReader::read(const JsonValue& json) {
  const auto located = [&](auto work) {
    try {
      return work();
    } catch (const InputError& error) {
      json.fail(error.cause());
    }
  };
  Location location = located([&] { return parse_location(json.string(), ""); });
  if (find_world_) {
    world_ = std::exchange(find_world_, {})();
  }
  if (world_) {
    location = located([&] { return settle_location(location, *world_, ""); });
  } else if (!location.has_height) {
    json.fail(
        "map coordinates take their height from the ground, and the world is not at hand here. Give a /loc line, or "
        "add a height in metres, as in 42.1N, 33.6E, 94.0Z");
  }
  if (tell_) {
    for (const std::string& line : reading_of(location, json.place())) {
      tell_(line);
    }
  }
  return location;
}

std::vector<std::string> reading_of(const Location& location, const std::string& source) {
  std::vector<std::string> lines{source + " was read as " + teleloc_text(location.position, location.rotation)};
  for (const std::string& warning : location.warnings) {
    lines.push_back("warning: " + warning);
  }
  return lines;
}

void move_start(Scenario& scenario, Location& location) {
  scenario.start = location.position;
  if (std::exchange(scenario.start_state, std::nullopt)) {
    location.warnings.emplace_back("The scenario's start.state was recorded at its own start, so it was left out.");
  }
  if (location.has_rotation && scenario.is_keyed()) {
    scenario.start_heading = heading_of(location.rotation);
  } else if (location.has_rotation && !scenario.takes_moves()) {
    scenario.start_rotation = location.rotation;
  }
}

}  // namespace footfall
