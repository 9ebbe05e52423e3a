#pragma once

#include <span>
#include <string_view>

namespace footfall {

/// A scenario file of fixtures/gallery, built into the program by layer.cmake.
struct GalleryFile {
  /// Without `.scenario.json`.
  std::string_view name;
  std::string_view text;
};

std::span<const GalleryFile> gallery_files();

}  // namespace footfall
