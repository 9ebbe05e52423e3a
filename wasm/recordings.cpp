// Packet captures and position logs. Each is read once, as a stream, and examined again when the world or rules change.

#include <algorithm>
#include <ranges>

#include "document.hpp"
#include "game_files.hpp"
#include "recording/read_tracks.hpp"
#include "track/scenes.hpp"
#include "track/track_report.hpp"

namespace footfall::wasm::recordings {
namespace {

using tracks::Finding;
using tracks::Scene;
using tracks::Track;

/// In the order of Leg, and then a leg that is blocked.
using LegName = OneOf<"ground", "air", "driven", "correction", "teleport", "too_far", "blocked">;
constexpr std::size_t kBlockedLeg = tracks::kLegNames.size();

std::size_t leg_number(const tracks::TrackResult& result, std::size_t leg) {
  return result.is_blocked[leg] ? kBlockedLeg : static_cast<std::size_t>(result.legs[leg]);
}

auto fact_value(const tracks::Fact& fact) { return Object{"label"_k = fact.label, "text"_k = fact.text}; }

/// Each with the leg that ends at it. `result` is null for a track that was not examined.
auto fixes_value(const Scene& scene, const Track& track, tracks::Stretch stretch, const tracks::TrackResult* result) {
  constexpr std::size_t kMostFixesShown = 2000;
  const std::size_t end = std::clamp(stretch.last + 1, stretch.first, stretch.first + kMostFixesShown);
  return each(std::views::iota(stretch.first, end), [&](std::size_t fix) {
    std::optional<LegName> leg;
    if (fix > stretch.first) {
      leg = result == nullptr ? LegName(tracks::sort_leg(track, track.fixes[fix - 1], track.fixes[fix]))
                              : LegName(leg_number(*result, fix - 1));
    }
    return Object{"time"_k = track.fixes[fix].time, "position"_k = scene.placed(track.fixes[fix].position),
                  "leg"_k = leg};
  });
}

/// Where playing goes on after a scene: at its last fix, or at the next if a break or a long wait lies between them.
std::optional<double> next_time(const Scene& scene) {
  if (scene.track == nullptr || scene.stretch.last + 1 == scene.track->fixes.size()) {
    return std::nullopt;
  }
  const tracks::Fix& last = scene.track->fixes[scene.stretch.last];
  const tracks::Fix& next = scene.track->fixes[scene.stretch.last + 1];
  const bool goes_on = next.time - last.time < tracks::kLeadUp && !is_break(tracks::sort_leg(*scene.track, last, next));
  return goes_on ? last.time : next.time;
}

tracks::Grounds grounds_of(const std::optional<LoadedWorld>& world, const GameFiles& game, const Rules& rules) {
  return world ? tracks::Grounds(rules, {world->description(), world->builds().under(rules)}, game.data)
               : tracks::Grounds(rules, game.data);
}

class OpenRecording {
 public:
  static constexpr const char* kClassName = "OpenRecording";

  explicit OpenRecording(tracks::TrackFile file) : file_(std::make_shared<const tracks::TrackFile>(std::move(file))) {}

  auto examine(const std::optional<LoadedWorld>& world, const std::optional<GameFiles>& game, const std::string& rules,
               const ReportProgress& report) {
    constexpr std::size_t kMostTracksOffered = 200;
    tracks::Grounds grounds = grounds_of(world, game.value_or(GameFiles{}), parse_side(rules).rules);
    examined_ = tracks::examine(*file_, grounds, report);
    grounds_ = std::move(grounds);
    const tracks::Report told{*file_, examined_, grounds_.rules()};
    const auto finding_value = [&](const Finding& one) {
      return Object{"kind"_k = OneOf<"correction", "blocked", "apart", "outruns">(one.kind),
                    "track"_k = one.track,
                    "time"_k = one.time,
                    "title"_k = tracks::finding_title(told, one),
                    "place"_k = one.place,
                    "reason"_k = one.reason};
    };
    const auto track_value = [&](const tracks::TrackResult& result) {
      const Track& track = file_->tracks[result.track];
      return Object{"title"_k = title_of(track), "from"_k = track.fixes.front().time, "to"_k = track.fixes.back().time};
    };
    const bool is_in_world = std::ranges::any_of(
        examined_.results, [](const auto& result) { return result.walks.reached + result.walks.blocked > 0; });
    return Object{
        "headline"_k = tracks::headline(told),
        "findings"_k = each(examined_.findings, finding_value),
        "tracks"_k = each(std::span(examined_.results).first(std::min(examined_.results.size(), kMostTracksOffered)),
                          track_value),
        "facts"_k = each(tracks::file_facts(told), fact_value),
        "cut"_k = file_->tally.cut,
        "isInWorld"_k = is_in_world || examined_.has_blocked_leg()};
  }

  /// `legs` has the gravest leg in each of many equal spans of the track's time, in runs.
  [[nodiscard]] auto overview(std::size_t index) const {
    constexpr std::size_t kSpans = 1500;
    const tracks::TrackResult& result = examined_.results.at(index);
    const tracks::Fixes& fixes = file_->tracks[index].fixes;
    const double from = fixes.front().time;
    const double span = std::max(fixes.back().time - from, 1e-3) / kSpans;
    const auto span_of = [&](double time) {
      return std::min(static_cast<std::size_t>((time - from) / span), kSpans - 1);
    };
    std::vector<std::size_t> gravest(kSpans);
    for (std::size_t leg = 0; leg < result.legs.size(); ++leg) {
      const std::size_t first = span_of(fixes[leg].time);
      for (std::size_t at = first; at < std::max(span_of(fixes[leg + 1].time), first + 1); ++at) {
        gravest[at] = std::max(gravest[at], leg_number(result, leg));
      }
    }
    std::vector<std::pair<std::size_t, std::size_t>> runs;
    for (std::size_t at = 0; at < kSpans; ++at) {
      (at > 0 && gravest[at] == gravest[at - 1] ? runs.back() : runs.emplace_back(at, at)).second = at + 1;
    }
    const auto run_value = [&](const std::pair<std::size_t, std::size_t>& run) {
      return Object{"from"_k = from + span * static_cast<double>(run.first),
                    "to"_k = from + span * static_cast<double>(run.second), "leg"_k = LegName(gravest[run.first])};
    };
    return Object{"facts"_k = each(tracks::track_facts({*file_, examined_, grounds_.rules()}, result), fact_value),
                  "legs"_k = each(runs, run_value)};
  }

  /// `track` is the examined track that the scene is of, or else the first.
  [[nodiscard]] auto scene_value(const Scene& scene) const {
    const double end = scene.start + static_cast<double>(scene.scenario.total_ticks()) / tracks::kTicksASecond;
    const auto other_fixes = [&](const Track& track) {
      return fixes_value(scene, track, {track.fixes.index_at(scene.start), track.fixes.index_at(end)}, nullptr);
    };
    const auto bystander_value = [&](const tracks::Bystander& one) {
      const std::optional<tracks::Thing>& thing = one.track->thing;
      const auto phase_value = [](const tracks::Thing::Phase& phase) {
        return Object{"time"_k = phase.time, "gone"_k = phase.gone,
                      "ethereal"_k = (phase.state & tracks::Thing::kEthereal) != 0};
      };
      using KindName = Named<tracks::thing_kind_name, tracks::Thing::Kind::other>;
      return Object{"name"_k = one.track->name, "hasBody"_k = one.has_body,
                    "kind"_k = KindName(thing ? thing->kind : tracks::Thing::Kind::creature),
                    "fixes"_k = other_fixes(*one.track),
                    "phases"_k = each(thing ? thing->phases : std::vector<tracks::Thing::Phase>(1), phase_value)};
    };
    const auto index = static_cast<std::size_t>(scene.track == nullptr ? 0 : scene.track - file_->tracks.data());
    Link link = link_to(scene.scenario);
    link.a = scene.a;
    link.b = scene.b;
    const Track* served =
        scene.track != nullptr && scene.track->as_served ? &file_->tracks[*scene.track->as_served] : nullptr;
    return Object{"document"_k = document_value(link),
                  "tick"_k = scene.tick,
                  "from"_k = scene.start,
                  "to"_k = end,
                  "next"_k = next_time(scene),
                  "isFlat"_k = scene.is_flat,
                  "track"_k = index,
                  "fixes"_k = maybe(scene.track,
                                    [&](const Track& track) {
                                      return fixes_value(scene, track, scene.stretch, &examined_.results[index]);
                                    }),
                  "served"_k = maybe(served, other_fixes),
                  "bystanders"_k = each(scene.bystanders, bystander_value)};
  }

  auto finding(std::size_t index) { return scene_value(scenes().of(examined_.findings.at(index))); }
  auto around(std::size_t track, double time) { return scene_value(scenes().around(track, time)); }
  auto played_from(std::size_t track, double time) { return scene_value(scenes().played_from(track, time)); }

 private:
  tracks::Scenes scenes() { return {*file_, examined_, grounds_}; }

  std::shared_ptr<const tracks::TrackFile> file_;
  tracks::Grounds grounds_{Rules()};
  tracks::Examination examined_;
};

/// Progress is in bytes, of which there may be more than a `size_t` counts.
OpenRecording open_recording(const FileValue& file, const std::function<void(double done, double total)>& report) {
  constexpr std::uint64_t kSlice = std::uint64_t{4} << 20U;
  SlicedFile source(file);
  std::string slice;
  const auto read_more = [&] {
    report(static_cast<double>(source.bytes_read()), static_cast<double>(source.size()));
    slice.resize(static_cast<std::size_t>(std::min(kSlice, source.size() - source.bytes_read())));
    source.read(source.bytes_read(), slice);
    return std::string_view(slice);
  };
  return OpenRecording(tracks::read_tracks(read_more, source.name()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(recordings) {
  BoundClass<OpenRecording>()
      .bind<&OpenRecording::examine>("examine(world, game, rules, report)")
      .bind<&OpenRecording::overview>("overview(track)")
      .bind<&OpenRecording::finding>("finding(index)")
      .bind<&OpenRecording::around>("around(track, time)")
      .bind<&OpenRecording::played_from>("playedFrom(track, time)");
  bind<open_recording>("openRecording(file, report)");
}

}  // namespace footfall::wasm::recordings
