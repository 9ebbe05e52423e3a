// What the first release knew. These lists never grow, so whatever is added to Footfall makes a link version 2.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "json_reader.hpp"
#include "link.hpp"
#include "link_side.hpp"
#include "row_words.hpp"
#include "text.hpp"
#include "text_scan.hpp"

namespace footfall {
namespace {

/// That release passes over `n`, and over a recording's `source`, and still shows the same runs.
constexpr std::string_view kPayloadKeys = "g p l s i a b t u v c e h n";
constexpr std::string_view kRecordingKeys = "name rules columns source";
constexpr std::string_view kScenarioKeys = "name world mover start dt";
constexpr std::string_view kMoverKeys = "spheres step_up step_down edge_slide";
constexpr std::string_view kStartKeys = "cell position";
constexpr std::string_view kWorldKeys = "shapes landblocks";
constexpr std::string_view kRuleWords =
    "ace retail legacy gravity friction elasticity floor_z max_speed away_from_plane snap project snap_form with_d "
    "cancelled push_out bare tilted cell_pick center sphere swept sticky edge_order slide_first restore_first "
    "steep_terrain stop slide normals raw unit opposed_surfaces pass block corner_support cut round solid_exit inward "
    "outward sphere_landing any touched object_order newest oldest cell_set kept fresh registration partial full";
constexpr std::string_view kGalleryIds =
    "downhill uphill short-step-down steep-slide cliff-foot crease snap-rounding stairs posts ledge ledge-tip low-roof "
    "wedge fence in-wall doorway-in doorway-out threshold pick-sphere pick-swept pick-sticky cellar-lip shut-door "
    "doorstep jump bank-jump mound";
/// Contact, walkable, sliding, and having a plane.
constexpr std::uint32_t kRowFlags = 15;
constexpr std::size_t kFlagsWord = 2;

bool is_among(std::string_view word, std::string_view list) {
  const std::vector<std::string_view> words = split_words(list, " ");
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool has_only(const std::optional<JsonValue>& object, std::string_view keys) {
  if (!object) {
    return true;
  }
  const auto members = object->members();
  return std::all_of(members.begin(), members.end(), [&](const auto& member) { return is_among(member.first, keys); });
}

bool knew_entry(const std::optional<JsonValue>& origin) {
  return !origin || (is_among(origin->item(0).string(), kGalleryIds) && origin->item(1).number() == 1);
}

bool knew_patch(const std::optional<JsonValue>& patch) {
  return !patch || (has_only(patch, kScenarioKeys) && has_only(patch->find("mover"), kMoverKeys) &&
                    has_only(patch->find("start"), kStartKeys) && has_only(patch->find("world"), kWorldKeys));
}

bool knew_rules(const JsonValue& rules) {
  const std::vector<std::string_view> words = split_words(rules.string(), ",=");
  return std::all_of(words.begin(), words.end(),
                     [](std::string_view word) { return is_among(word, kRuleWords) || parse_number(word); });
}

/// It took a trace to have a whole row for every tick.
bool knew_rows(const Trace& trace) {
  std::int64_t tick = 0;
  return std::all_of(trace.begin(), trace.end(), [&](const TraceRow& row) {
    return row.tick == tick++ && row_words(row)[kFlagsWord] <= kRowFlags;
  });
}

bool knew_side(const std::optional<JsonValue>& side) {
  if (!side || side->is_string()) {
    return !side || knew_rules(*side);
  }
  return has_only(side, kRecordingKeys) && knew_rules((*side)["rules"]) &&
         knew_rows(read_link_side(*side).recording->trace);
}

}  // namespace

int link_version(std::string_view payload) {
  const JsonValue json = JsonValue::parse(payload, "");
  const bool knew_it = has_only(json, kPayloadKeys) && knew_entry(json.find("g")) && knew_patch(json.find("s")) &&
                       knew_side(json.find("a")) && knew_side(json.find("b"));
  return knew_it ? 1 : 2;
}

}  // namespace footfall
