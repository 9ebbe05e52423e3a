#include "crowd_verdict.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string>
#include <utility>

#include "account.hpp"
#include "body_rows.hpp"
#include "body_view.hpp"
#include "crowd_account.hpp"
#include "text.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

constexpr std::string_view kOnBothSides = "On both sides ";

/// The ways in which one body can differ between the sides, with what a player would notice most first.
enum class Unlike : std::uint8_t { struck, sight, presence, solidity, flight_time, path, touch, camera, state };
constexpr std::size_t kWaysUnlike = static_cast<std::size_t>(Unlike::state) + 1;

/// Where a body first gets apart from itself, and how far it gets.
struct Parting {
  BodyPair first;
  BodyGap widest;
};

bool is_turned_apart(const TraceRow& a, const TraceRow& b) {
  if (!a.added->rotation || !b.added->rotation) {
    return false;
  }
  const Quaternion p = *a.added->rotation;
  const Quaternion q = *b.added->rotation;
  return std::abs(p.w - q.w) + length(Vec3{p.x - q.x, p.y - q.y, p.z - q.z}) >= kSamePath;
}

class CrowdJudge {
 public:
  CrowdJudge(const Scenario& scenario, const Runs& runs, float tolerance, std::optional<BodyIndex> subject)
      : scenario_(scenario),
        runs_(runs),
        tolerance_(tolerance),
        subject_(subject),
        name_(scenario.body(subject.value_or(kMover)).name),
        sides_(runs.b ? name_sides(runs.a.side, runs.b->side) : Subjects{}) {}

  Verdict judge() && {
    if (runs_.a.trace.empty() || (runs_.b && runs_.a.trace.size() != runs_.b->trace.size())) {
      return of_mover();
    }
    if (!runs_.b) {
      const Verdict told = account_of(runs_.a, 1).value_or(Verdict{});
      return told.parts.empty() ? of_mover() : ended(told, VerdictKind::one_side, "", ".");
    }
    survey();
    const bool is_of_mover = name_ == kMoverName;
    const Verdict mover = is_of_mover ? of_mover() : Verdict{};
    const bool mover_differs = mover.kind != VerdictKind::identical && mover.kind != VerdictKind::rounding;
    const bool is_grave = mover.kind == VerdictKind::stuck ||
                          (mover_differs && compare_traces(runs_.a.trace, runs_.b->trace).widest_gap >= kLargeGap);
    for (std::size_t way = 0; way < kWaysUnlike; ++way) {
      const std::optional<BodyPair>& pair = found_.at(way);
      const bool mover_leads = static_cast<Unlike>(way) >= Unlike::flight_time
                                   ? mover_differs
                                   : is_grave && pair && mover.tick.value_or(0) < tick_of(*pair);
      if (pair && !mover_leads) {
        return tell(static_cast<Unlike>(way), *pair);
      }
      if (mover_leads) {
        break;
      }
    }
    return mover_differs ? mover : alike(mover);
  }

 private:
  static Tick tick_of(const BodyPair& pair) { return (pair.a ? pair.a : pair.b).value().tick; }
  [[nodiscard]] std::string noun(std::string_view name) const {
    return name.empty() ? "the camera" : body_text(scenario_, name);
  }

  /// As if it were alone.
  [[nodiscard]] Verdict of_mover() const {
    Runs own = runs_;
    std::ranges::transform(own.a.trace, own.a.trace.begin(), motion_of);
    if (own.b) {
      std::ranges::transform(own.b->trace, own.b->trace.begin(), motion_of);
    }
    return make_verdict(scenario_, own, tolerance_);
  }

  void note(Unlike way, const BodyPair& pair, bool applies) {
    if (std::optional<BodyPair>& first = found_.at(static_cast<std::size_t>(way)); applies && !first) {
      first = pair;
    }
  }

  void note_dealings(const BodyPair& pair) {
    if (!pair.a || !pair.b) {
      note(Unlike::presence, pair, true);
      return;
    }
    const Dealings& a = pair.a->added->dealings;
    const Dealings& b = pair.b->added->dealings;
    const auto differ = [&](const auto& one, const auto& other) {
      const std::decay_t<decltype(one)> none{};
      return one != other && (pair.is_whole || (one != none && other != none));
    };
    if (differ(a.hit, b.hit)) {
      const bool is_final = (a.hit && b.hit) || tick_of(pair) + 1 == std::ssize(runs_.a.trace);
      note(is_final ? Unlike::struck : Unlike::flight_time, pair, true);
    }
    note(Unlike::sight, pair, differ(a.sees, b.sees));
    note(Unlike::presence, pair, differ(a.refused, b.refused));
    note(Unlike::solidity, pair, differ(a.ethereal, b.ethereal) || differ(a.waiting, b.waiting));
    note(Unlike::touch, pair, differ(a.touched, b.touched));
  }

  void note_motion(const BodyPair& pair) {
    if (!pair.a || !pair.b) {
      return;
    }
    const float gap = pair.gap();
    if (gap > widest_.gap) {
      widest_ = {std::string(pair.name), gap, tick_of(pair)};
    }
    note(Unlike::state, pair, !differing_state(*pair.a, *pair.b).empty() || is_turned_apart(*pair.a, *pair.b));
    const bool strays = stray_between(*pair.a, *pair.b, tolerance_).value_or(Stray::sliding) < Stray::sliding;
    if (strays && pair.name != kMoverName) {
      BodyGap& own = partings_.try_emplace(pair.name, Parting{pair, {}}).first->second.widest;
      own = gap > own.gap ? BodyGap{"", gap, tick_of(pair)} : own;
    }
  }

  void survey() {
    for (std::size_t row = 0; row < runs_.a.trace.size(); ++row) {
      const TraceRow& a = runs_.a.trace[row];
      const TraceRow& b = runs_.b.value().trace[row];
      if (a == b) {
        continue;
      }
      for (const BodyPair& pair : body_pairs(a, b, subject_ ? std::string_view(name_) : "")) {
        note_dealings(pair);
        note_motion(pair);
        first_bit_ = first_bit_ ? first_bit_ : pair.motion_mismatch();
      }
    }
    float widest = -1;
    for (const auto& [name, parting] : partings_) {
      note(Unlike::camera, parting.first, name.empty());
      if (!name.empty() && parting.widest.gap > widest) {
        widest = parting.widest.gap;
        found_.at(static_cast<std::size_t>(Unlike::path)) = parting.first;
      }
    }
  }

  [[nodiscard]] Verdict tell(Unlike way, const BodyPair& pair) const {
    Verdict verdict{VerdictKind::dealings, VerdictChart::gap, {}, tick_of(pair)};
    Sentence says;
    if (way == Unlike::struck || way == Unlike::flight_time) {
      verdict.tick = tell_flights(says, pair.name);
    } else if (way == Unlike::sight) {
      tell_sight(says, pair);
    } else if (way == Unlike::presence) {
      tell_presence(says, pair);
    } else if (way == Unlike::solidity) {
      says << sides_.a << " has " << noun(pair.name) << " " << solidity(pair.name, pair.a.value()) << " at "
           << tick_figure(tick_of(pair)) << ", and " << sides_.b << " has it " << solidity(pair.name, pair.b.value());
    } else if (way == Unlike::touch) {
      tell_touch(says, pair);
    } else if (way == Unlike::state) {
      const std::string_view state = differing_state(pair.a.value(), pair.b.value());
      verdict.kind = VerdictKind::state;
      tell_state(says, pair, std::string(state.empty() ? "rotation" : state));
    } else if (std::optional<Verdict> walked = way == Unlike::path ? of_walker(pair.name) : std::nullopt) {
      verdict = *walked;
    } else {
      verdict.kind = VerdictKind::position;
      tell_path(says, pair);
    }
    verdict.parts = verdict.parts.empty() ? (says << ".").parts() : verdict.parts;
    verdict.body = pair.name == kMoverName ? "" : pair.name;
    return verdict;
  }

  /// Gives the tick on which the first of the two flights ends.
  Tick tell_flights(Sentence& says, std::string_view name) const {
    Tick first = std::ssize(runs_.a.trace);
    const auto add = [&](const SideRun& run) {
      if (const TraceRow* end = flight_end(run.trace, name)) {
        says << " hit " << struck_text(scenario_, *end) << " at " << tick_figure(end->tick);
        first = std::min(first, end->tick);
      } else {
        says << " hit nothing";
      }
    };
    says << sides_.a << " has " << noun(name);
    add(runs_.a);
    says << "; " << sides_.b << " has it";
    add(runs_.b.value());
    return first;
  }

  /// "A has the archer see the mover at tick 5; B does not."
  void tell_one_has(Sentence& says, const BodyPair& pair, bool is_a, const std::string& deed) const {
    says << (is_a ? sides_.a : sides_.b) << " has " << noun(pair.name) << " " << deed << " at "
         << tick_figure(tick_of(pair)) << "; " << (is_a ? sides_.b : sides_.a) << " does not";
  }

  void tell_sight(Sentence& says, const BodyPair& pair) const {
    for (const bool wants_seen : {true, false}) {
      for (const bool is_a : {true, false}) {
        const std::map<std::string, bool>& others = (is_a ? pair.b : pair.a).value().added->dealings.sees;
        for (const auto& [name, seen] : (is_a ? pair.a : pair.b).value().added->dealings.sees) {
          const auto other = others.find(name);
          if (seen == wants_seen && (other == others.end() || other->second != seen)) {
            tell_one_has(says, pair, is_a, (seen ? "see " : "look in vain for ") + noun(name));
            return;
          }
        }
      }
    }
  }

  void tell_presence(Sentence& says, const BodyPair& pair) const {
    const auto is_refused = [](const std::optional<TraceRow>& row) { return row && row->added->dealings.refused; };
    if (is_refused(pair.a) != is_refused(pair.b)) {
      tell_one_has(says, pair, is_refused(pair.a), "find no room");
    } else {
      tell_one_has(says, pair, pair.a.has_value(), "in its row");
    }
  }

  void tell_touch(Sentence& says, const BodyPair& pair) const {
    for (const bool is_a : {true, false}) {
      const std::vector<std::string>& others = (is_a ? pair.b : pair.a).value().added->dealings.touched;
      for (const std::string& name : (is_a ? pair.a : pair.b).value().added->dealings.touched) {
        if (std::ranges::find(others, name) == others.end()) {
          tell_one_has(says, pair, is_a, "touch " + noun(name));
          return;
        }
      }
    }
    says << sides_.a << " and " << sides_.b << " list what " << noun(pair.name) << " touches at "
         << tick_figure(tick_of(pair)) << " differently";
  }

  [[nodiscard]] std::string_view solidity(std::string_view name, const TraceRow& row) const {
    const bool is_door = is_fixture(scenario_, name);
    const Dealings& dealings = row.added->dealings;
    if (dealings.waiting) {
      return is_door ? "held open" : "waiting to turn solid";
    }
    if (dealings.ethereal) {
      return is_door ? "open" : "ethereal";
    }
    return is_door ? "shut" : "solid";
  }

  /// What both sides did matters more to a player, so it comes first if there is room.
  void tell_state(Sentence& says, const BodyPair& pair, const std::string& state) const {
    constexpr std::size_t kRoomForAState = 54;
    const Figure from = tick_figure(tick_of(pair));
    const std::optional<Verdict> of_a = account_of(runs_.a, kRoomForAState);
    const std::optional<Verdict> of_b = account_of(runs_.b.value(), kRoomForAState);
    const bool is_its_own = of_a && of_a->text().starts_with(noun(pair.name) + ' ');
    const std::string but =
        (is_its_own ? ", but its " + state : ", but the " + state + " of " + noun(pair.name)) + " differs from ";
    const std::size_t reserved = kOnBothSides.size() + but.size() + from.text.size() + 1;
    if (of_a && of_b && of_a->text() == of_b->text() && has_room(Sentence() << of_a->text(), reserved)) {
      says << kOnBothSides;
      for (const VerdictPart& part : of_a->parts) {
        part.role == VerdictPart::Role::number ? says << Figure{part.text, part.tick} : says << part.text;
      }
      says << but << from;
    } else {
      says << with_capital(noun(pair.name)) << " takes the same path on both sides, but its " << state
           << " differs from " << from;
    }
  }

  void tell_path(Sentence& says, const BodyPair& pair) const {
    const BodyGap& widest = partings_.at(pair.name).widest;
    if (widest.gap > tolerance_) {
      says << sides_.b << " has " << noun(pair.name) << " up to " << length_figure(widest.gap, widest.tick)
           << " from where " << sides_.a << " has it; they part at " << tick_figure(tick_of(pair));
    } else {
      const Stray stray = stray_between(pair.a.value(), pair.b.value(), tolerance_).value();
      says << with_capital(noun(pair.name)) << " takes the same path on both sides, but differs in " << stray_key(stray)
           << " at " << tick_figure(tick_of(pair));
    }
  }

  /// The verdict that it would get as a mover, after its name. Nothing if that would be too long, or not be about a
  /// gap.
  [[nodiscard]] std::optional<Verdict> of_walker(std::string_view name) const {
    const BodyIndex body = scenario_.body_index(name);
    if (body == kNoBody || !is_walker(scenario_.body(body).kind())) {
      return std::nullopt;
    }
    Runs own = runs_about(scenario_, runs_, body);
    const Stay a(scenario_, body, own.a.trace);
    const Stay b(scenario_, body, own.b.value().trace);
    if (a.first != b.first || a.trace.size() != b.trace.size() || !coverage_of(b.trace).is_whole() ||
        !coverage_of(a.trace).is_whole()) {
      return std::nullopt;
    }
    // A side's traits are the mover's.
    own = {{{own.a.side.rules, own.a.side.recording}, a.trace},
           SideRun{{own.b->side.rules, own.b->side.recording}, b.trace}};
    Verdict verdict = a.in_whole_run(make_verdict(a.scenario, own, tolerance_));
    std::string& first = verdict.parts.front().text;
    first = first.size() > 1 && first[1] >= 'a' && first[1] <= 'z' ? lower_case(first.substr(0, 1)) + first.substr(1)
                                                                   : first;
    verdict.parts.insert(verdict.parts.begin(), {with_capital(noun(name)) + ": "});
    const bool says_why = verdict.kind != VerdictKind::rounding && verdict.kind != VerdictKind::identical;
    return says_why && has_room(Sentence() << verdict.text()) ? std::optional(verdict) : std::nullopt;
  }

  /// What happened on one side, with no capital and no ending. Nothing if the mover's own account says it best.
  [[nodiscard]] std::optional<Verdict> account_of(const SideRun& run, std::size_t reserved) const {
    const Scenario played = as_played(scenario_, run.side);
    if (const std::optional<Clause> clause = crowd_account(played, run.trace, subject_, reserved)) {
      return Verdict{{}, clause->chart, clause->says.parts(), clause->tick, clause->body};
    }
    if (name_ == kMoverName) {
      return std::nullopt;
    }
    const Stay stay(played, subject_.value(), trace_about(played, run.trace, subject_.value()));
    Sentence says = Sentence() << noun(name_);
    Verdict verdict{.chart = VerdictChart::height};
    if (stay.trace.empty()) {
      verdict.parts = (says << (run.world ? " is never in the world" : " is in no row")).parts();
    } else if (const Tick last = std::ssize(stay.trace) - 1; coverage_of(stay.trace).is_whole()) {
      // The ending only keeps room.
      const std::string room(reserved, ' ');
      verdict = give_account(VerdictKind::one_side, Party(stay.scenario, {}, stay.trace), says, room);
      verdict.parts.back().text.resize(verdict.parts.back().text.size() - reserved);
    } else {
      says << " ends " << length_figure(gap_between(stay.trace.front(), stay.trace.back()), last)
           << " from where it was at " << tick_figure(0);
      verdict.parts = says.parts();
    }
    verdict.body = name_;
    return stay.in_whole_run(verdict);
  }

  static Verdict ended(Verdict verdict, VerdictKind kind, std::string_view opening, std::string_view ending) {
    verdict.kind = kind;
    verdict.parts.front().text = with_capital(std::string(opening) + verdict.parts.front().text);
    if (verdict.parts.back().role != VerdictPart::Role::plain) {
      verdict.parts.emplace_back();
    }
    verdict.parts.back().text += ending;
    return verdict;
  }

  /// Nothing differs by more than rounding.
  [[nodiscard]] Verdict alike(const Verdict& mover) const {
    const VerdictKind kind = first_bit_ ? VerdictKind::rounding : VerdictKind::identical;
    const SideRun& b = runs_.b.value();
    const auto is_whole = [&](const SideRun& run) { return run.world || coverage_of(scenario_, run.trace).is_whole(); };
    const bool has_gaps = !is_whole(runs_.a) || !is_whole(b);
    const std::string closeness = widest_.gap > 0 ? "to within " + length_text(widest_.gap) : "exactly";
    if (!has_gaps) {
      const std::optional<Verdict> of_a = account_of(runs_.a, kOnBothSides.size() + 1);
      const std::optional<Verdict> of_b = first_bit_ ? account_of(b, kOnBothSides.size() + 1) : of_a;
      if (of_a && of_b && of_a->text() == of_b->text()) {
        const std::string more = first_bit_ ? "; the paths agree " + closeness + "." : ", bit for bit alike.";
        const bool fits = has_room(Sentence() << kOnBothSides << of_a->text() << more);
        return ended(*of_a, kind, kOnBothSides, fits ? more : ".");
      }
      if (name_ == kMoverName && mover.kind == kind && (widest_.gap == 0 || widest_.body == kMoverName)) {
        return mover;
      }
    }
    return of_agreement(kind, closeness, has_gaps);
  }

  [[nodiscard]] Verdict of_agreement(VerdictKind kind, const std::string& closeness, bool has_gaps) const {
    const auto has_subject = [&](const TraceRow& row) {
      return subject_ ? find_body(row, name_) != nullptr : row.added->bodies || scenario_.bodies.empty();
    };
    Sentence says;
    const bool in_a = std::ranges::any_of(runs_.a.trace, has_subject);
    const bool in_b = std::ranges::any_of(runs_.b.value().trace, has_subject);
    const Subject& without = in_a ? sides_.b : sides_.a;
    if ((!in_a || !in_b) && subject_) {
      says << "Nothing was compared: " << without << " has no row for " << noun(name_) << ".";
      return {VerdictKind::unfinished, VerdictChart::height, says.parts()};
    }
    if (!in_a || !in_b) {
      says << "The mover takes the same path " << closeness << "; " << without << " has no other bodies to compare";
    } else {
      says << (subject_ ? with_capital(noun(name_)) + " takes the same path " : "The same paths ") << closeness;
      if (has_gaps) {
        says << ", in all that both sides have";
      } else if (first_bit_) {
        add_if_room(says, [&](Sentence& more) {
          more << "; " << first_bit_->field << " differs at " << tick_figure(first_bit_->tick);
        });
      }
    }
    return {kind, VerdictChart::gap, (says << ".").parts(),
            first_bit_ ? std::optional(first_bit_->tick) : std::nullopt};
  }

  const Scenario& scenario_;
  const Runs& runs_;
  float tolerance_;
  std::optional<BodyIndex> subject_;
  /// The subject's, or the mover's.
  std::string name_;
  Subjects sides_;

  /// The first pair that differs in each way.
  std::array<std::optional<BodyPair>, kWaysUnlike> found_;
  /// By name, which is empty for the camera.
  std::map<std::string_view, Parting> partings_;
  BodyGap widest_;
  std::optional<Mismatch> first_bit_;
};

}  // namespace

Verdict judge_crowd(const Scenario& scenario, const Runs& runs, float tolerance, std::optional<BodyIndex> subject) {
  return CrowdJudge(scenario, runs, tolerance, subject).judge();
}

}  // namespace footfall
