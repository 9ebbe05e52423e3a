#pragma once

#include <optional>
#include <span>
#include <string>

#include "convert.hpp"
#include "trace.hpp"

namespace footfall::wasm {

using LookValue =
    Object<Field<"tick", int>, Field<"body", std::string>, Field<"other", std::string>, Field<"sees", bool>>;
/// The end of a flight. `what` is a body's name, or "environment".
using HitValue = Object<Field<"tick", int>, Field<"body", std::string>, Field<"what", std::string>>;

/// Where every body is in some rows of a trace. web/src/engine/crowd.ts reads it, and names the flags.
using CrowdTrack = Object<
    /// Points are in the frame of this cell's landblock.
    Field<"frame", CellId>,
    /// The mover, and then each body that a row lists.
    Field<"names", List<std::string>>,
    /// For each row and each name: the origin, the rotation with W first, and the contact plane's normal. The last two
    /// are zeros if the row has none.
    Field<"poses", Typed<"Float32Array">>,  //
    Field<"flags", Bytes>,
    /// The camera's eye in each row, or NaNs.
    Field<"eyes", Typed<"Float32Array">>, Field<"looks", List<LookValue>>, Field<"hits", List<HitValue>>>;

/// A row of a recording that leaves out the bodies has them where they last were. Nothing if no row has bodies, an eye
/// or a hit.
std::optional<CrowdTrack> crowd_track(std::span<const TraceRow> rows);

}  // namespace footfall::wasm
