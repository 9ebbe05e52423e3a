#include "file_kind.hpp"

#include "text.hpp"

namespace footfall {

FileKind kind_of_text(std::string_view text) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  const bool is_json = trimmed(text).starts_with('{');
  if (is_json && (has("\"CellId\"") || has("\"GfxObjId\""))) {
    return FileKind::dump;
  }
  if (has("\"currentPos\"")) {
    return FileKind::capture;
  }
  if (is_json && has("\"footfall.")) {
    return FileKind::unknown;  // A scenario's name may quote a tag.
  }
  if (has("[fcl]") || has("[FCL]") || has("[cell-transit]")) {
    return FileKind::cell_log;
  }
  return has("[resolve]") ? FileKind::capture : FileKind::unknown;
}

}  // namespace footfall
