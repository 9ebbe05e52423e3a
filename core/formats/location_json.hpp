#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "location.hpp"
#include "scenario_json.hpp"

// Pasted locations in a scenario: as the mover's start, a body's start, or where a teleport leads.

namespace footfall {

/// What a host lends to the reading of pasted locations. Neither is called for a scenario that has none.
struct LocationHost {
  /// The world of a scenario that neither holds one nor was given one by its WorldLoader, or null. `place` is the
  /// scenario's, and may be empty.
  std::function<std::shared_ptr<const World>(const std::vector<LandblockId>& place)> world;
  /// Takes each line of `reading_of`.
  std::function<void(const std::string& line)> tell;
};

Scenario read_scenario(const JsonValue& json, const WorldLoader& load_world, const LocationHost& host);

/// Reads the strings of one file as places to stand.
class LocationReader {
 public:
  /// `find_world` is called once, at the first location. With no world, a cell and a position are taken as they are,
  /// and map coordinates that have no height are refused.
  explicit LocationReader(std::function<std::shared_ptr<const World>()> find_world = {},
                          std::function<void(const std::string&)> tell = {})
      : find_world_(std::move(find_world)), tell_(std::move(tell)) {}

  Location read(const JsonValue& json);

 private:
  std::function<std::shared_ptr<const World>()> find_world_;
  std::function<void(const std::string&)> tell_;
  std::shared_ptr<const World> world_;
};

/// Lines for the user: what `source` was read as, in the `@teleloc` form, and then each warning.
std::vector<std::string> reading_of(const Location& location, const std::string& source);

/// Starts the mover at a settled location, and turns it as that says, unless it takes moves, which go along the map's
/// axes. A recorded `start.state` is dropped, and the location is given a warning of that.
void move_start(Scenario& scenario, Location& location);

}  // namespace footfall
