// Links and saved worlds hold only an entry's id, a piece's numbers or a slope's. If a test here fails, they would open
// as something else: undo the change, and add a new version or a new kind beside the old.
#include <gtest/gtest.h>

#include <map>

#include "bits.hpp"
#include "expand_pieces.hpp"
#include "gallery.hpp"
#include "gallery_files.hpp"
#include "json_reader.hpp"
#include "slope.hpp"
#include "world_json.hpp"

namespace footfall {
namespace {

std::string fingerprint(std::string_view text) { return hex_text(test::hash_of(text)); }

/// Without its layout, and with its keys in order.
std::string compact(std::string_view json) { return JsonValue::parse(json, "").text(); }

std::string fingerprint_of(const GalleryEntry& entry) {
  std::string text = std::string(entry.rules_a) + ' ' + std::string(entry.rules_b) + ' ';
  text += entry.traits_b;
  for (const GalleryFile& file : gallery_files()) {
    text += file.name == gallery_file_name(entry) ? compact(file.text) : "";
  }
  return fingerprint(text);
}

TEST(Frozen, NoReleasedEntryHasChangedOrGone) {
  const std::map<std::string, std::string> released{
      {"downhill", "0x2D3A8445"},      {"uphill", "0x0BC45ED3"},         {"short-step-down", "0x60711BD1"},
      {"steep-slide", "0x76E3ED0E"},   {"cliff-foot", "0x033B19BD"},     {"crease", "0x094318B4"},
      {"snap-rounding", "0xF11A120E"}, {"stairs", "0xCECFB27F"},         {"posts", "0x56BB2843"},
      {"ledge", "0x9F1F8FCB"},         {"ledge-tip", "0x8ADCD805"},      {"low-roof", "0x42997AAE"},
      {"wedge", "0x72CBCD6A"},         {"fence", "0x40E83D2A"},          {"in-wall", "0x01BC8C6E"},
      {"doorway-in", "0x336893EE"},    {"doorway-out", "0x6BF4699B"},    {"threshold", "0x5E2A9ADE"},
      {"pick-sphere", "0x204C60FB"},   {"pick-swept", "0x92C193E4"},     {"pick-sticky", "0x949DF5DD"},
      {"cellar-lip", "0xA3E36326"},    {"shut-door", "0xD59A34F0"},      {"doorstep", "0xADC154D3"},
      {"jump", "0x5351B68C"},          {"bank-jump", "0xC64D082E"},      {"mound", "0x4D53B859"},
      {"laden", "0x09EE16F8"},         {"skill-800", "0x5322105E"},      {"hitch", "0x0F2E9E75"},
      {"run-300", "0xE3335EF2"},       {"hopping", "0x13D89DF3"},        {"ledge-turn", "0x8097457E"},
      {"gap", "0x0FF7F90F"},           {"stairs-fps", "0x84612EE5"},     {"catch-up", "0xE5B6B038"},
      {"toboggan", "0x09FFFD3E"},      {"wide-registers", "0x13D3CFA1"}, {"in-boulder", "0x3BB2F73D"},
      {"sled-nose", "0x7072C722"},     {"door-held", "0xC5E7E9C9"},      {"door-stuck", "0xE60E7E32"},
      {"crowd-jam", "0x861DE62A"},     {"head-stand", "0xCFBC88A0"},     {"arrow-hill", "0xDB14CBF6"},
      {"tree-hides", "0xEFE44C46"},    {"camera-wall", "0x8099C8FD"},
  };

  for (const GalleryEntry& entry : gallery_versions()) {
    const auto pinned = released.find(gallery_file_name(entry));
    EXPECT_EQ(pinned == released.end() ? "" : pinned->second, fingerprint_of(entry)) << gallery_file_name(entry);
  }
  EXPECT_EQ(gallery_versions().size(), released.size());
}

TEST(Frozen, EachKindOfPieceBuildsWhatItAlwaysHas) {
  const std::map<std::string_view, std::string> released{
      {"ramp", "0xFD27CFF1"},  {"stairs", "0xA7F8A7EC"}, {"wall", "0x6789BF22"},
      {"ledge", "0xFEAE0C46"}, {"pillar", "0x2164BECE"}, {"doorway", "0xD2D28AA6"},
  };

  for (const auto& [kind, pinned] : released) {
    const WorldDescription world = read_world(R"({"format": "footfall.world/1", "landblocks": [{"id": "0xA9B4",
        "pieces": [{"position": [12.3, 11.7, 94], "turn": 37, "kind": ")" +
                                                  std::string(kind) + "\"}]}]}",
                                              "");
    EXPECT_EQ(pinned, fingerprint(compact(write_world(expand_pieces(world))))) << kind;
  }
  EXPECT_EQ(piece_table().size(), released.size());
}

TEST(Frozen, ASlopeBuildsWhatItAlwaysHas) {
  const Scenario scenario = slope_scenario({.angle = 47.3F, .heading = 211, .speed = 2.5F});

  EXPECT_EQ("0x95D49F74", fingerprint(compact(write_world(*scenario.world))));
  EXPECT_EQ(scenario.start, (Position{0xA9B4001D, {91, 108, 99.42345F}}));
  EXPECT_EQ(scenario.inputs[0].controls, (Controls{-2.1429183F, -1.2875952F, 0}));
}

}  // namespace
}  // namespace footfall
