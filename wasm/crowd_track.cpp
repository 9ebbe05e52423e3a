#include "crowd_track.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>

#include "body_description.hpp"

namespace footfall::wasm {
namespace {

constexpr std::size_t kPoseNumbers = 10;

class CrowdColumns {
 public:
  explicit CrowdColumns(std::span<const TraceRow> rows) : frame_(rows.front().position.cell) {
    add_name(kMoverName);
    for (const TraceRow& row : rows) {
      for (const BodyRow& body : bodies_of(row)) {
        add_name(body.name);
      }
    }
    poses_.resize(rows.size() * slots_.size() * kPoseNumbers);
    flags_.resize(rows.size() * slots_.size());
    has_hit_.resize(slots_.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
      add_row(rows[index], index * slots_.size());
    }
  }

  [[nodiscard]] CrowdTrack value() const {
    return {"frame"_k = frame_,
            "names"_k = names_,
            "poses"_k = typed_array(poses_),
            "flags"_k = typed_array(flags_),
            "eyes"_k = typed_array(eyes_),
            "looks"_k = looks_,
            "hits"_k = hits_};
  }

 private:
  static std::span<const BodyRow> bodies_of(const TraceRow& row) {
    const auto& bodies = row.added->bodies;
    return bodies ? std::span(*bodies) : std::span<const BodyRow>();
  }

  void add_name(std::string_view name) {
    if (slots_.try_emplace(name, slots_.size()).second) {
      names_.push(std::string(name));
    }
  }

  [[nodiscard]] Vec3 in_frame(const Position& at) const { return at.origin + block_offset(frame_, at.cell); }

  void add_row(const TraceRow& row, std::size_t first) {
    if (!row.added->bodies && first > 0) {
      const std::size_t before = first - slots_.size();
      std::copy_n(&flags_[before], slots_.size(), &flags_[first]);
      std::copy_n(&poses_[before * kPoseNumbers], slots_.size() * kPoseNumbers, &poses_[first * kPoseNumbers]);
    }
    add_body(kMoverName, row, row.tick, first);
    for (const BodyRow& body : bodies_of(row)) {
      add_body(body.name, body.row, row.tick, first);
    }
    const float none = std::numeric_limits<float>::quiet_NaN();
    const Vec3 eye = maybe(row.added->eye, [&](const Position& at) { return in_frame(at); }).value_or(kUp * none);
    eyes_.insert(eyes_.end(), {eye.x, eye.y, eye.z});
  }

  void add_body(std::string_view name, const TraceRow& row, std::int64_t tick, std::size_t first) {
    const std::size_t slot = slots_.at(name);
    const Dealings& dealings = row.added->dealings;
    const auto when = "tick"_k = static_cast<int>(tick);
    for (const auto& [other, sees] : dealings.sees) {
      looks_.push({when, "body"_k = std::string(name), "other"_k = other, "sees"_k = sees});
    }
    if (dealings.hit && !has_hit_[slot]) {
      has_hit_[slot] = true;
      hits_.push({when, "body"_k = std::string(name), "what"_k = *dealings.hit});
    }
    if (!row.has(RowKey::pos)) {
      return;
    }
    const Vec3 at = in_frame(row.position);
    const Quaternion turn = row.added->rotation.value_or(Quaternion{0});
    const Vec3 up = row.contact && row.plane ? row.plane->normal : Vec3{};
    std::ranges::copy(std::array{at.x, at.y, at.z, turn.w, turn.x, turn.y, turn.z, up.x, up.y, up.z},
                      &poses_[(first + slot) * kPoseNumbers]);
    flags_[first + slot] = static_cast<std::uint8_t>(1U | (dealings.ethereal ? 2U : 0) | (dealings.waiting ? 4U : 0));
  }

  CellId frame_;
  std::unordered_map<std::string_view, std::size_t> slots_;
  std::vector<float> poses_;
  std::vector<std::uint8_t> flags_;
  std::vector<float> eyes_;
  std::vector<bool> has_hit_;
  List<std::string> names_;
  List<LookValue> looks_;
  List<HitValue> hits_;
};

}  // namespace

std::optional<CrowdTrack> crowd_track(std::span<const TraceRow> rows) {
  const auto tells = [](const TraceRow& row) { return row.added->bodies || row.added->eye || row.added->dealings.hit; };
  return std::ranges::any_of(rows, tells) ? std::optional(CrowdColumns(rows).value()) : std::nullopt;
}

}  // namespace footfall::wasm
