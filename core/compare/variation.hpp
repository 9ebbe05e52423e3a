#pragma once

#include <optional>
#include <string>
#include <vector>

#include "side.hpp"

namespace footfall {

/// `slope`, `heading`, `approach`, `speed`, `dt`, the traits that are numbers, then the constants.
std::vector<std::string> parameter_names();

/// One scenario with one parameter left open. docs/reviews.md says what each does to it.
class Variation {
 public:
  /// `point`, in the frame of the start's landblock, is what `approach` closes in on.
  /// Throws an InputError for an unknown parameter, or one that this scenario gives nothing to vary.
  Variation(Scenario scenario, const std::string& parameter, std::optional<Vec3> point);

  /// Throws an InputError if the value is out of the parameter's range.
  [[nodiscard]] Scenario at(float value) const;
  /// Other rules for the same row: they too take the value if the parameter is a constant.
  [[nodiscard]] Rules rules_at(Rules rules, float value) const;
  /// The same for a side, which then leaves the parameter to the scenario if it is a trait.
  [[nodiscard]] Side side_at(Side side, float value) const;

 private:
  [[nodiscard]] Scenario varied(float value) const;
  [[nodiscard]] Scenario on_slope(float angle) const;
  [[nodiscard]] Scenario approaching(float heading) const;

  Scenario scenario_;
  std::string parameter_;
  Vec3 point_;
  std::shared_ptr<const World> world_;
  /// For `slope`, the heading of straight downhill in the scenario's own world.
  double downhill_ = 0;
};

}  // namespace footfall
