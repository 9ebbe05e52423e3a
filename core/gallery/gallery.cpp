#include "gallery.hpp"

#include <algorithm>
#include <array>

#include "gallery_files.hpp"
#include "input_error.hpp"
#include "scenario_json.hpp"

namespace footfall {

std::vector<const GalleryEntry*> gallery_entries() {
  std::vector<const GalleryEntry*> newest;
  for (const GalleryEntry& entry : gallery_versions()) {
    if (find_gallery_entry(entry.id) == &entry) {
      newest.push_back(&entry);
    }
  }
  return newest;
}

const GalleryEntry* find_gallery_entry(std::string_view id, int version) {
  for (const GalleryEntry& entry : gallery_versions()) {
    if (entry.id == id && entry.version == version) {
      return &entry;
    }
  }
  return nullptr;
}

const GalleryEntry* find_gallery_entry(std::string_view id) {
  const GalleryEntry* newest = nullptr;
  for (const GalleryEntry& entry : gallery_versions()) {
    if (entry.id == id && (newest == nullptr || entry.version > newest->version)) {
      newest = &entry;
    }
  }
  return newest;
}

const GalleryEntry* find_witness(std::string_view switch_name) {
  for (const GalleryEntry* entry : gallery_entries()) {
    if (!entry->witness_of.empty() && entry->witness_of == switch_name) {
      return entry;
    }
  }
  return nullptr;
}

std::string gallery_file_name(const GalleryEntry& entry) {
  return std::string(entry.id) + (entry.version == 1 ? "" : ".v" + std::to_string(entry.version));
}

Scenario gallery_scenario(const GalleryEntry& entry) {
  const std::string name = gallery_file_name(entry);
  const auto files = gallery_files();
  const auto file = std::find_if(files.begin(), files.end(), [&](const GalleryFile& f) { return f.name == name; });
  if (file == files.end()) {
    throw InputError(name, "", "this gallery entry was built without its scenario file");
  }
  return read_scenario(file->text, name + ".scenario.json", {});
}

std::array<Side, 2> gallery_sides(const GalleryEntry& entry) {
  const std::string traits = entry.traits_b.empty() ? "" : ',' + std::string(entry.traits_b);
  return {parse_side(entry.rules_a), parse_side(std::string(entry.rules_b) + traits)};
}

std::string_view row_title(GalleryRow row) {
  constexpr std::array<std::string_view, 8> kTitles{"Slopes",
                                                    "Steps and edges",
                                                    "Doorways",
                                                    "Jumps",
                                                    "Rounding and ordering",
                                                    "Running",
                                                    "Frame rates",
                                                    "Doors, creatures and arrows"};
  return kTitles.at(static_cast<std::size_t>(row));
}

std::string_view tab_name(InspectorTab tab) {
  constexpr std::array<std::string_view, 4> kNames{"offset", "steps", "cells", "slopes"};
  return kNames.at(static_cast<std::size_t>(tab));
}

}  // namespace footfall
