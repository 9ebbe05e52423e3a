#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "body.hpp"

namespace footfall {

/// The keys of a row that a trace made elsewhere may leave out. Only a recording of the client may lack `pos`.
enum class RowKey : std::uint8_t { cell, pos, vel, contact, walkable, sliding, plane };

/// A set of them, with one bit for each.
using RowKeys = std::uint8_t;
constexpr RowKeys key_bit(RowKey key) { return static_cast<RowKeys>(1U << static_cast<unsigned>(key)); }
inline constexpr RowKeys kAllRowKeys = 0x7F;

struct AddedKeys;

/// Holds a row's AddedKeys out of line, so that a row without any stays small. It can always be dereferenced.
class RowAdditions {
 public:
  RowAdditions() = default;
  explicit RowAdditions(AddedKeys keys);

  [[nodiscard]] bool empty() const { return keys_ == nullptr; }
  const AddedKeys& operator*() const;
  const AddedKeys* operator->() const { return &**this; }

  bool operator==(const RowAdditions& other) const;

 private:
  std::shared_ptr<const AddedKeys> keys_;
};

/// The body after one tick. Row 0 is the state after placement.
struct TraceRow {
  std::int64_t tick = 0;
  Position position;
  Vec3 velocity;
  bool contact = false;
  bool walkable = false;
  bool sliding = false;
  std::optional<Plane> plane;
  /// What a recorded row leaves out. Those members mean nothing, so ask `has` before comparing or showing one.
  RowKeys lacks = 0;
  RowAdditions added;

  [[nodiscard]] bool has(RowKey key) const { return (lacks & key_bit(key)) == 0; }
  /// It has nothing but its tick, as a stand-in for a skipped tick has.
  [[nodiscard]] bool is_blank() const { return lacks == kAllRowKeys && added.empty(); }

  /// Exact, except that the sign of a zero carries no meaning.
  bool operator==(const TraceRow&) const = default;
};

/// What a body had to do with the others in a tick. A file has each key only where it is true, or not empty.
struct Dealings {
  bool ethereal = false;
  /// It is ethereal only because someone is in its way.
  bool waiting = false;
  /// There was no room for it to enter, or to teleport.
  bool refused = false;
  /// The bodies that it ran into or passed through, in the order met.
  std::vector<std::string> touched;
  /// What ended its flight, in this tick or before: a body's name, or "environment".
  std::optional<std::string> hit;
  /// Its answers to this tick's looks.
  std::map<std::string, bool> sees;

  bool operator==(const Dealings&) const = default;
};

/// One of the other bodies. A fixture's row has only a cell and a position, and that of one who never entered has
/// neither.
struct BodyRow {
  std::string name;
  TraceRow row;

  bool operator==(const BodyRow&) const = default;
};

/// The keys that only some rows have. A keyed run has the first four, and one under a frame clock has `quanta`.
/// A body that faces along its path has `rotation`.
struct AddedKeys {
  std::optional<Quaternion> rotation;
  /// That orientation in degrees clockwise from north.
  std::optional<float> heading;
  /// See JumpCharge.
  std::optional<float> power;
  std::optional<JumpState> jump;
  /// The length of each update that was made in the tick, in seconds. There may be none.
  std::optional<std::vector<float>> quanta;
  Dealings dealings;
  /// In a scenario with bodies, those that are in the world, were refused in this tick, or have ended a flight.
  std::optional<std::vector<BodyRow>> bodies;
  /// Where the camera is.
  std::optional<Position> eye;

  bool operator==(const AddedKeys&) const = default;
};

/// Whether it has `bodies` and all of the mover's keys. Such a row is taken to list every body, and to have each key of
/// Dealings wherever it applies. In any other, one that is missing may be a gap, and is not compared.
bool is_whole_crowd(const TraceRow& row);

/// The entry of `bodies` that has this name, or the row itself for "mover". Nothing if there is none.
const TraceRow* find_body(const TraceRow& row, std::string_view name);

/// Its ticks rise. Those of a run are 0, 1, 2 and so on, but a trace that was read may skip some.
using Trace = std::vector<TraceRow>;

/// Whether it leaves out a tick before its last row and after its first. Such a trace is a sample of a run, so it has
/// not ended early if its last row comes before the run's.
bool skips_ticks(const Trace& trace);

/// Without any added keys. Simulation::row gives those too.
TraceRow trace_row(std::int64_t tick, const Body& body);

/// The first place at which two traces differ, with both values as text.
struct Mismatch {
  std::int64_t tick = 0;
  /// A key of the trace format, such as `pos[2]` or `bodies["door"].ethereal`, or `row` if one trace has ended.
  std::string field;
  std::string expected;
  std::string actual;
};

/// Exact, in the keys and on the ticks that both have. Either row may be absent, for a trace that has ended.
std::optional<Mismatch> first_mismatch(const TraceRow* expected, const TraceRow* actual);
std::optional<Mismatch> first_mismatch(const Trace& expected, const Trace& actual);

/// The first mismatch that `compare(expected row, actual row)` finds on a tick that both traces have, or else the first
/// row past the end of one that has ended early.
using RowComparer = std::function<std::optional<Mismatch>(const TraceRow&, const TraceRow&)>;
std::optional<Mismatch> first_mismatch_by(const Trace& expected, const Trace& actual, const RowComparer& compare);

/// The first mismatch with a recording that may end before the run does.
std::optional<Mismatch> first_mismatch_so_far(const Trace& recording, const Trace& run);

/// "tick 12, pos[2]: expected 94.005, got 94.00501".
std::string mismatch_text(const Mismatch& mismatch);

}  // namespace footfall
