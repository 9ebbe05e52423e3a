#include "track/examine.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "track/bystanders.hpp"
#include "wording.hpp"

namespace footfall::tracks {
namespace {

using Kind = Finding::Kind;

std::string span_text(double seconds) { return fixed_text(static_cast<float>(seconds), 2) + " s"; }

/// The nearest door that is shut or creature that is solid, if it is near enough to have been in the way.
std::string bystander_text(const TrackFile& file, const Track& track, const Fix& from, const Fix& to) {
  constexpr float kNearEnough = 3;
  for (const Bystander& one : bystanders(file, track, {&to.position, 1}, from.time, from.time, kNearEnough)) {
    const Thing& thing = *one.track->thing;
    const bool is_solid = (thing.state_at(from.time).value_or(Thing::kEthereal) & Thing::kEthereal) == 0;
    if (is_solid && (thing.kind == Thing::Kind::door || thing.kind == Thing::Kind::creature)) {
      return " " + title_of(*one.track) + (thing.kind == Thing::Kind::door ? " was shut, " : " was last seen ") +
             length_text(one.distance) + " from where it was put.";
    }
  }
  return "";
}

class Examiner {
 public:
  Examiner(const TrackFile& file, Grounds& grounds, const ReportProgress& progress)
      : file_(file), grounds_(grounds), progress_(progress), walker_(grounds), checker_(grounds) {}

  Examination run() && {
    const bool has_client = file_.tracks.front().source == Track::Source::client;
    for (const Track& track : file_.tracks) {
      if (!has_client || track.source == Track::Source::client) {
        made_.results.push_back({.track = made_.results.size(), .legs = sort_legs(track)});
        total_ += made_.results.back().legs.size();
      }
    }
    for (TrackResult& result : made_.results) {
      follow(result);
    }
    for (std::size_t index = 0; index < file_.aparts.size(); ++index) {
      const Apart& apart = file_.aparts[index];
      walker_.lift();
      const std::string gap = length_text(length(step_between(apart.body, apart.server)));
      rewalk(
          apart.body, apart.server, made_.aparts,
          {.kind = Kind::apart, .track = index, .reason = "The server has it here, and the client " + gap + " away. "});
    }
    std::ranges::stable_sort(made_.findings, {}, [](const Finding& one) { return std::pair(one.kind, one.time); });
    made_.had_world = grounds_.has_world();
    return std::move(made_);
  }

 private:
  void follow(TrackResult& result) {
    const Track& track = file_.tracks[result.track];
    const std::vector<bool> steady = steady_legs(track, result.legs);
    std::vector<float> misses;
    result.is_blocked.resize(result.legs.size());
    walker_.lift();
    for (std::size_t leg = 0; leg < result.legs.size(); ++leg) {
      if (++done_; progress_ && (done_ % 256 == 0 || done_ == total_)) {
        progress_(done_, total_);
      }
      if (const Leg kind = result.legs[leg]; kind == Leg::ground || kind == Leg::driven) {
        result.is_blocked[leg] = rewalk(track.fixes[leg], track.fixes[leg + 1], result.walks,
                                        {.kind = Kind::blocked, .track = result.track, .leg = leg});
      } else {
        walker_.lift();
        if (kind == Leg::correction) {
          note_correction(result, leg);
        }
      }
      if (const std::optional<KeyCheck> check = steady[leg] ? checker_.check(track, leg) : std::nullopt) {
        misses.push_back(check->miss);
        note_keys(result, leg, *check);
      }
    }
    if (!misses.empty()) {
      result.keys.median_miss = quantile(misses, 0.5);
      result.keys.usual_miss = quantile(misses, 0.9);
    }
    if (track.source == Track::Source::client) {
      result.constants = measure_constants(file_, track, result.legs, checker_, grounds_.rules());
    }
  }

  /// Counts it, and lists it with its reason if there is room.
  template <class Reason>
  void note(Finding finding, const Fix& at, Reason reason) {
    if (++made_.found.at(static_cast<std::size_t>(finding.kind)) <= kMostFindings) {
      finding.time = at.time;
      finding.place = at.position;
      finding.reason += reason();
      made_.findings.push_back(std::move(finding));
    }
  }

  /// Whether it is blocked.
  bool rewalk(const Fix& from, const Fix& to, WalkCounts& counts, Finding finding) {
    const Rewalk walked = walker_.walk(from.position, to.position);
    counts.reached += walked.result == Rewalk::Result::reached ? 1 : 0;
    counts.not_checkable += walked.result == Rewalk::Result::not_checkable ? 1 : 0;
    counts.miss_a_shell += walked.misses_a_shell ? 1 : 0;
    if (walked.result != Rewalk::Result::blocked) {
      return false;
    }
    ++counts.blocked;
    finding.start = walked.start;
    note(std::move(finding), to, [&] {
      const Ground& ground = grounds_.along(from.position, to.position);
      return why_blocked(rewalk_scenario(ground, grounds_.rules(), walked.start, to.position), ground, to.position);
    });
    return true;
  }

  void note_correction(const TrackResult& result, std::size_t leg) {
    const Track& track = file_.tracks[result.track];
    const Fix& from = track.fixes[leg];
    const Fix& to = track.fixes[leg + 1];
    note({.kind = Kind::correction, .track = result.track, .leg = leg}, to, [&] {
      const Vec3 step = step_between(from, to);
      std::string reason = "The server overruled its position. It is " + length_text(length(step));
      if (std::abs(step.z) > 2 * length_xy(step)) {
        reason += step.z > 0 ? " above" : " below";
      } else {
        reason += " from";
      }
      reason += " where it was " + span_text(to.time - from.time) + " before.";
      for (std::size_t end = leg; end > 0 && to.time - track.fixes[end].time <= kLeadUp; --end) {
        if (result.is_blocked[end - 1]) {
          return reason + " The leg that ends at " + seconds_text(track.fixes[end].time) + " is blocked.";
        }
      }
      return reason + bystander_text(file_, track, from, to);
    });
  }

  void note_keys(TrackResult& result, std::size_t leg, const KeyCheck& check) {
    ++result.keys.checked;
    result.keys.agree += check.agrees() ? 1 : 0;
    result.keys.on_flat += check.on_flat ? 1 : 0;
    if (check.outruns()) {
      ++result.keys.outrun;
      const Fixes& fixes = file_.tracks[result.track].fixes;
      note({.kind = Kind::outruns, .track = result.track, .leg = leg}, fixes[leg + 1], [&] {
        return "It went " + length_text(check.recorded) + " in " + span_text(fixes[leg + 1].time - fixes[leg].time) +
               ", where its keys give " + length_text(check.modelled) + (check.on_flat ? " on flat terrain" : "") +
               ". It ends " + length_text(check.miss) + " from their path.";
      });
    }
  }

  const TrackFile& file_;
  Grounds& grounds_;
  const ReportProgress& progress_;
  Rewalker walker_;
  KeyChecker checker_;
  Examination made_;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
};

}  // namespace

std::size_t TrackResult::count(Leg kind) const { return static_cast<std::size_t>(std::ranges::count(legs, kind)); }

Examination examine(const TrackFile& file, Grounds& grounds, const ReportProgress& progress) {
  return Examiner(file, grounds, progress).run();
}

}  // namespace footfall::tracks
