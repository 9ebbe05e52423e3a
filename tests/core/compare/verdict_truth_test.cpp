// Reads verdicts on seeded random walks as a reader would, and checks each claim against the rows of the traces. It
// uses none of the measurements that the verdict is made from.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <regex>
#include <string>
#include <vector>

#include "body_rows.hpp"
#include "fixtures.hpp"
#include "hunt/dice.hpp"
#include "rule_table.hpp"
#include "verdict.hpp"

namespace footfall::test {
namespace {

struct Point {
  double x = 0;
  double y = 0;
  double z = 0;

  Point operator-(const Point& other) const { return {x - other.x, y - other.y, z - other.z}; }
  [[nodiscard]] double level() const { return std::hypot(x, y); }
  [[nodiscard]] double size() const { return std::hypot(x, y, z); }
};

Point point_of(const Position& at) {
  return {192.0 * (at.cell >> 24U) + at.origin.x, 192.0 * ((at.cell >> 16U) & 0xFFU) + at.origin.y, at.origin.z};
}

/// One side's rows.
struct Rows {
  const Scenario& scenario;
  const Trace& trace;

  [[nodiscard]] int last() const { return static_cast<int>(trace.size()) - 1; }
  [[nodiscard]] const TraceRow& row(int tick) const { return trace.at(static_cast<std::size_t>(tick)); }
  [[nodiscard]] Point at(int tick) const { return point_of(row(tick).position); }
  [[nodiscard]] Point stride(int tick) const { return at(tick) - at(tick - 1); }
  [[nodiscard]] int cell(int tick) const { return static_cast<int>(row(tick).position.cell & 0xFFFFU); }
  [[nodiscard]] bool loses(int tick) const { return row(tick - 1).contact && !row(tick).contact; }
  [[nodiscard]] bool crosses(int tick) const { return row(tick - 1).position.cell != row(tick).position.cell; }

  [[nodiscard]] Point asked(int tick) const {
    for (const Input& input : scenario.inputs) {
      tick -= static_cast<int>(input.ticks);
      if (tick <= 0) {
        return {input.controls.move_x * scenario.dt, input.controls.move_y * scenario.dt, 0};
      }
    }
    return {};
  }
  [[nodiscard]] bool is_held(int tick) const { return stride(tick).level() <= asked(tick).level() * 0.0101; }

  [[nodiscard]] double sum(int from, const std::function<double(int)>& term) const {
    double total = 0;
    for (int tick = std::max(from, 1); tick <= last(); ++tick) {
      total += term(tick);
    }
    return total;
  }
  [[nodiscard]] int count(int from, bool (Rows::*holds)(int) const) const {
    return static_cast<int>(sum(from, [&](int tick) { return (this->*holds)(tick) ? 1 : 0; }));
  }
  [[nodiscard]] double covered(int from = 1) const {
    return sum(from, [&](int tick) { return stride(tick).level(); });
  }
  [[nodiscard]] bool is_held_from(int tick) const { return count(tick, &Rows::is_held) == last() - tick + 1; }
  [[nodiscard]] bool is_grounded() const { return row(0).contact && count(1, &Rows::loses) == 0; }
  [[nodiscard]] double top(int from, int to) const {
    double highest = at(from).z;
    for (int tick = from; tick <= to; ++tick) {
      highest = std::max(highest, at(tick).z);
    }
    return highest;
  }
  [[nodiscard]] Point way() const {
    int tick = last();
    while (stride(tick).level() < 0.001) {
      --tick;
    }
    return stride(tick);
  }
  /// "enters 0171", "stays in the air" and the like.
  [[nodiscard]] bool is(int tick, const std::string& words) const {
    if (words.ends_with("air") || words == "leaves the ground") {
      return !row(tick).contact;
    }
    if (words.ends_with("ground")) {
      return row(tick).contact && row(tick).walkable == words.ends_with("walkable ground");
    }
    return cell(tick) == std::stoi(words.substr(words.size() - 4), nullptr, 16);
  }
  [[nodiscard]] bool becomes(int tick, const std::string& words) const {
    return is(tick, words) && !is(tick - 1, words);
  }
};

/// Whether "310 mm" is `metres`, to the last figure shown.
bool reads(const std::string& text, double metres) {
  const double unit = text.ends_with("mm") ? 0.001 : 1;
  const std::size_t point = text.find('.');
  const auto places = static_cast<double>(point == std::string::npos ? 0 : text.find(' ') - point - 1);
  return std::abs(std::stod(text) * unit - metres) <= 0.51 * unit * std::pow(10, -places) + 1e-5 * metres;
}

int number_in(const std::string& text) {
  const std::vector<std::string> words{"once", "twice", "two",   "three", "four",
                                       "five", "six",   "seven", "eight", "nine"};
  const auto word = std::find(words.begin(), words.end(), text.substr(0, text.find(' ')));
  if (word == words.end()) {
    return text.starts_with("one") ? 1 : std::stoi(text);
  }
  return word < words.begin() + 2 ? static_cast<int>(word - words.begin()) + 1 : static_cast<int>(word - words.begin());
}

/// One match of a claim's pattern, with the rows to hold it against.
struct Reading {
  Rows a;
  Rows b;
  std::smatch match;

  [[nodiscard]] std::string text(std::size_t group) const { return match[group]; }
  [[nodiscard]] int number(std::size_t group) const { return number_in(match[group]); }
  [[nodiscard]] const Rows& side(std::size_t group) const { return match[group] == "A" ? a : b; }
  [[nodiscard]] const Rows& other(std::size_t group) const { return match[group] == "A" ? b : a; }
  [[nodiscard]] int last() const { return std::min(a.last(), b.last()); }
  [[nodiscard]] Point apart(int tick) const { return b.at(tick) - a.at(tick); }
  [[nodiscard]] double widest(int to) const {
    double gap = 0;
    for (int tick = 0; tick <= to; ++tick) {
      gap = std::max(gap, apart(tick).size());
    }
    return gap;
  }
  /// The tick in "land at tick 20, but ", which comes just before the match.
  [[nodiscard]] int landing() const {
    const std::string before = match.prefix();
    return std::stoi(before.substr(before.rfind("tick ") + 5));
  }
  [[nodiscard]] bool part_at(int tick) const { return widest(tick - 1) < 0.00101 && apart(tick).size() > 0.00099; }
  [[nodiscard]] bool each(const std::function<bool(const Rows&)>& holds) const { return holds(a) && holds(b); }
};

bool is_toward(const std::string& words, Point apart, Point way) {
  if (words == "ahead of" || words == "behind") {
    return (apart.x * way.x + apart.y * way.y > 0) == (words == "ahead of");
  }
  return (way.x * apart.y - way.y * apart.x > 0) == (words == "to the left of");
}

bool ends_apart(const Reading& r) {
  const Point apart = r.apart(r.last());
  const std::string words = r.text(2);
  if (words == "from") {
    return reads(r.text(1), apart.size());
  }
  if (words == "above" || words == "below") {
    return reads(r.text(1), words == "above" ? apart.z : -apart.z);
  }
  return reads(r.text(1), apart.level()) && r.each([&](const Rows& s) { return is_toward(words, apart, s.way()); });
}

bool is_placed(const Rows& side, const std::string& words) {
  const Point shift = side.at(0) - point_of(side.scenario.start);
  const auto agrees = [&](const char* word, double along) {
    return words.find(word) == std::string::npos || along > 0;
  };
  if (words == "at") {
    return shift.size() < 0.00101;
  }
  return reads(words.substr(0, words.find("m ") + 1), words.ends_with("of") ? shift.level() : std::abs(shift.z)) &&
         agrees("east", shift.x) && agrees("west", -shift.x) && agrees("north", shift.y) && agrees("south", -shift.y) &&
         agrees("above", shift.z) && agrees("below", -shift.z);
}

/// Groups: the rise, the fall, how it ends, and when.
bool flies(const Reading& r, const Rows& side) {
  const int end = r.number(4);
  int from = end - 1;
  while (from > 0 && !side.row(from).contact) {
    --from;
  }
  const double top = r.match[1].matched ? side.top(from, end) : side.at(from).z;
  return (!r.match[1].matched || reads(r.text(1), top - side.at(from).z)) &&
         (!r.match[2].matched || reads(r.text(2), top - side.at(end).z)) &&
         side.row(end).contact == r.text(3).starts_with("land");
}

bool lands(const Rows& side, int tick) { return side.row(tick).walkable && !side.row(tick - 1).walkable; }

struct Claim {
  /// In a pattern, @L is a length, @T a tick, @S a side, @N a count, @D a deed and @P a place.
  Claim(std::string pattern, std::function<bool(const Reading&)> check) : holds(std::move(check)) {
    const std::array<std::array<const char*, 2>, 6> parts{{
        {"@L", "([0-9.]+ mm?)"},
        {"@T", "tick ([0-9]+)"},
        {"@S", "([AB])"},
        {"@N", "(once|twice|\\w+ times)"},
        {"@D", "(enters \\w{4}|leaves the ground|meets steep ground|reaches walkable ground)"},
        {"@P", "(in \\w{4}|in the air|on \\w+ ground)"},
    }};
    for (const auto& [mark, meaning] : parts) {
      pattern = std::regex_replace(pattern, std::regex(mark), meaning);
    }
    form = std::regex(pattern);
  }

  std::regex form;
  std::function<bool(const Reading&)> holds;
  int met = 0;
};

using R = const Reading&;
using S = const Rows&;

double skid_after(const Rows& side, int landing) {
  double skid = 0;
  for (int tick = landing + 1; tick <= side.last() && side.row(tick).walkable; ++tick) {
    skid += std::hypot(side.row(tick).velocity.x, side.row(tick).velocity.y);
  }
  return skid;
}

std::vector<Claim> claims_about_places() {
  return {
      {"B bounces and", [](R r) { return r.b.loses(r.landing() + 1) && !r.a.loses(r.landing() + 1); }},
      {"B skids further and", [](R r) { return skid_after(r.b, r.landing()) > skid_after(r.a, r.landing()); }},
      {"(?:B|~) ends @L (from|above|below|behind|ahead of|to the \\w+ of) A", ends_apart},
      {"B strays up to @L from A( and closes in again)?",
       [](R r) {
         return reads(r.text(1), r.widest(r.last())) &&
                (!r.match[2].matched || r.apart(r.last()).size() < 0.51 * r.widest(r.last()));
       }},
      {"(?:they|The sides) end @L apart", [](R r) { return reads(r.text(1), r.apart(r.last()).size()); }},
      {"(?:they|The sides) get @L apart", [](R r) { return reads(r.text(1), r.widest(r.last())); }},
      {"(?:The same path|[AB] follows [AB]) to within @L", [](R r) { return reads(r.text(1), r.widest(r.last())); }},
      {"they part at @T", [](R r) { return r.part_at(r.number(1)); }},
      {"then A lands at @T and B at @T", [](R r) { return lands(r.a, r.number(1)) && lands(r.b, r.number(2)); }},
      {"Both (skip off steep ground to )?land at @T",
       [](R r) {
         return r.each([&](S s) {
           const auto skips = [&](int tick) {
             return tick < r.number(2) && s.loses(tick) && !s.row(tick - 1).walkable ? 1 : 0;
           };
           return lands(s, r.number(2)) && (!r.match[1].matched || s.sum(1, skips) > 0);
         });
       }},
      {"([0-9.]+)(% slower|% faster| times as fast) over the ground, from @T",
       [](R r) {
         const double ratio = r.b.covered(r.number(3)) / r.a.covered(r.number(3));
         const double percent = (r.text(2) == "% slower" ? 1 - ratio : ratio - 1) * 100;
         return r.part_at(r.number(3)) && reads(r.text(1) + " m", r.text(2).starts_with('%') ? percent : ratio);
       }},
      {"at @T A meets an obstacle on its (\\w+), and B one on its \\w+",
       [](R r) {
         const int tick = r.number(1);
         const auto swerves_left = [&](S s) { return is_toward("to the left of", s.stride(tick), s.asked(tick)); };
         return r.each([&](S s) { return s.row(tick).sliding; }) && swerves_left(r.a) == (r.text(2) == "right") &&
                swerves_left(r.b) != swerves_left(r.a);
       }},
      {"A is placed (.+) the start and B (.+) it\\b",
       [](R r) { return is_placed(r.a, r.text(1)) && is_placed(r.b, r.text(2)); }},
      {"@S is stuck( in the air)? from @T; @S goes on",
       [](R r) { return r.side(1).is_held_from(r.number(3)) && !r.side(4).is_held_from(r.number(3)); }},
      {"Both get stuck: A after @L, at @T, and B after @L, at @T",
       [](R r) {
         return reads(r.text(1), r.a.covered()) && r.a.is_held_from(r.number(2)) && reads(r.text(3), r.b.covered()) &&
                r.b.is_held_from(r.number(4));
       }},
      {"Both get stuck: A at @T, and B at @T",
       [](R r) { return r.a.is_held_from(r.number(1)) && r.b.is_held_from(r.number(2)); }},
      {"; @S is stuck( in the air)? from @T", [](R r) { return r.side(1).is_held_from(r.number(3)); }},
  };
}

std::vector<Claim> claims_about_rows() {
  return {
      {"@S loses contact @N,? (?:at|from) @T(?:;|, and) @S never does",
       [](R r) {
         return r.side(1).count(1, &Rows::loses) == r.number(2) && r.side(1).loses(r.number(3)) &&
                r.side(1).count(r.number(3), &Rows::loses) == r.number(2) && r.side(4).count(1, &Rows::loses) == 0;
       }},
      {"From @T, @S loses contact @N and @S (keeps it|once|twice|\\w+ times)",
       [](R r) {
         const int tick = r.number(1);
         return r.side(2).count(tick, &Rows::loses) == r.number(3) && r.side(4).row(tick).contact &&
                r.side(4).count(tick, &Rows::loses) == (r.text(5) == "keeps it" ? 0 : r.number(5));
       }},
      {"@S changes cell @N from @T; @S never does",
       [](R r) {
         return r.side(1).count(r.number(3), &Rows::crosses) == r.number(2) && r.side(4).count(1, &Rows::crosses) == 0;
       }},
      {"B @D(?: again)? (\\w+) ticks? (before|after) A, at @T",
       [](R r) {
         const int lead = r.text(3) == "before" ? r.number(2) : -r.number(2);
         return r.b.becomes(r.number(4), r.text(1)) && r.a.becomes(r.number(4) + lead, r.text(1));
       }},
      {"@S @D(?: again)? at @T, when @S stays @P",
       [](R r) {
         const int tick = r.number(3);
         return r.side(1).becomes(tick, r.text(2)) && r.side(4).is(tick, r.text(5)) &&
                r.side(4).is(tick - 1, r.text(5));
       }},
      {"B is @P at @T, when A is @P",
       [](R r) { return r.b.is(r.number(2), r.text(1)) && r.a.is(r.number(2), r.text(3)); }},
      {"Both climb @L without a stall",
       [](R r) {
         return r.each([&](S s) { return reads(r.text(1), (s.at(s.last()) - s.at(0)).z) && s.is_grounded(); });
       }},
      {"B has another [a-z ]+ than A at @T",
       [](R r) { return r.widest(r.last()) < 0.00101 && r.a.row(r.number(1)) != r.b.row(r.number(1)); }},
      {"The same path, bit for bit; \\S+ differs at @T",
       [](R r) { return r.widest(r.last()) == 0 && r.a.row(r.number(1)) != r.b.row(r.number(1)); }},
      {"@S differs from [AB] from @T(?:, by up to @L)?",
       [](R r) {
         return r.a.row(r.number(2)) != r.b.row(r.number(2)) && r.widest(r.number(2) - 1) < 0.00101 &&
                (!r.match[3].matched || reads(r.text(3), r.widest(r.last())));
       }},
      {"ends early, at @T of ([0-9]+)",
       [](R r) { return r.last() == r.number(1) && std::max(r.a.last(), r.b.last()) == r.number(2); }},
      {"@S ends at @T; [AB] goes on to @T",
       [](R r) {
         return r.side(1).last() == r.number(2) && r.other(1).last() == r.number(3) && r.widest(r.last()) == 0;
       }},
      {"bit for bit alike", [](R r) { return r.a.trace == r.b.trace; }},
      {"follow the ground without a stall|never leaving the ground",
       [](R r) { return r.each([](S s) { return s.is_grounded(); }); }},
  };
}

/// What is said of one side, or of both alike.
std::vector<Claim> claims_about_each() {
  const auto of_each = [](const std::function<bool(R, S)>& holds) {
    return [holds](R r) { return holds(r, r.a) && holds(r, r.b); };
  };
  return {
      {"(?:rises? @L)?(?:,? ?falls? @L)? and (lands?|(?:is|are) still in the air) at @T", of_each(flies)},
      {"(?:climb|rise)s? @L", of_each([](R r, S s) { return reads(r.text(1), s.top(0, s.last()) - s.at(0).z); })},
      {"(?:is|are) (?:stopped|stuck)(?: @P)? (?:at|from) @T", of_each([](R r, S s) {
         return s.is_held_from(r.number(2)) && (!r.match[1].matched || s.is(r.number(2), r.text(1)));
       })},
      {"(?:covers?|after) @L", of_each([](R r, S s) { return reads(r.text(1), s.covered()); })},
      {"(?:in|still for) ([0-9]+) ticks?", of_each([](R r, S s) { return s.last() == r.number(1); })},
      {"at (full|[0-9]+%) speed", of_each([](R r, S s) {
         const double share = s.covered() / s.sum(1, [&](int tick) { return s.asked(tick).level(); });
         return reads(r.text(1) == "full" ? "100 m" : r.text(1) + " m", 100 * share);
       })},
      {"(?:enters?|and) (\\w{4}) at @T", of_each([](R r, S s) { return s.becomes(r.number(2), r.text(1)); })},
      {"(loses? contact|changes? cell) @N,? (?:at|from) @T", of_each([](R r, S s) {
         const auto happens = r.text(1).starts_with("lose") ? &Rows::loses : &Rows::crosses;
         return s.count(1, happens) == r.number(2) && s.count(r.number(3), happens) == r.number(2);
       })},
      {"stalls?(?: on (\\w+) ticks from| at) @T", of_each([](R r, S s) {
         return s.is_held(r.number(2)) && (!r.match[1].matched || s.count(r.number(2), &Rows::is_held) >= r.number(1));
       })},
  };
}

/// With the sides as "A" and "B", whatever their names.
std::string plain_text(const Verdict& verdict) {
  std::string text;
  for (const VerdictPart& part : verdict.parts) {
    const bool is_side = part.role == VerdictPart::Role::side_a || part.role == VerdictPart::Role::side_b;
    const char* letter = part.role == VerdictPart::Role::side_a ? "A" : "B";
    text += is_side ? letter : part.text;
  }
  return text;
}

Rules random_rules(Dice& dice) {
  Rules rules(preset_table()[dice.below(preset_table().size())].preset);
  if (dice.one_in(2)) {
    const SwitchInfo& info = switch_table()[dice.below(switch_table().size())];
    info.set(rules, dice.below(info.values().size()));
  }
  rules.friction = dice.one_in(8) ? 0.5F : rules.friction;
  return rules;
}

/// The fixture's own route, which leads to whatever it is about, and then some random legs.
Scenario random_walk(Scenario scenario, Dice& dice) {
  for (std::size_t legs = dice.below(4); legs > 0; --legs) {
    const Controls controls{dice.between(-5, 5), dice.between(-5, 5), dice.one_in(5) ? dice.between(2, 7) : 0};
    scenario.inputs.push_back({static_cast<std::int64_t>(3 + dice.below(30)), dice.one_in(8) ? Controls{} : controls});
  }
  return scenario;
}

Runs random_runs(const Scenario& scenario, Dice& dice) {
  const Side a{random_rules(dice)};
  Runs runs = run_sides(scenario, a, dice.one_in(8) ? std::nullopt : std::optional(Side{random_rules(dice)}));
  if (runs.b && runs.b->trace.size() > 2 && dice.one_in(12)) {
    runs.b->trace.resize(1 + dice.below(runs.b->trace.size() - 1));
  }
  return runs;
}

std::vector<Claim> all_claims() {
  std::vector<Claim> claims = claims_about_places();
  for (const std::vector<Claim>& more : {claims_about_rows(), claims_about_each()}) {
    claims.insert(claims.end(), more.begin(), more.end());
  }
  return claims;
}

/// The first claim of the sentence that is false, or else the sentence if a number in it went unchecked, or else "".
std::string fault_in(std::string unread, std::vector<Claim>& claims, Reading reading) {
  for (Claim& claim : claims) {
    while (std::regex_search(unread, reading.match, claim.form)) {
      ++claim.met;
      if (!claim.holds(reading)) {
        return reading.match[0];
      }
      unread = reading.match.prefix().str() + "~" + reading.match.suffix().str();
    }
  }
  return unread.find_first_of("0123456789") == std::string::npos ? "" : unread;
}

/// A gap of a metre is never passed over for something smaller.
void check_order(const Verdict& verdict, const Reading& reading) {
  if (reading.a.last() == reading.b.last() && reading.widest(reading.last()) > 1.01) {
    EXPECT_TRUE(verdict.kind == VerdictKind::position || verdict.kind == VerdictKind::stuck);
  }
}

/// Holds each "X does something to Y at tick N" against the rows, and gives how many there were.
int check_crowd_claims(const Verdict& verdict, const Runs& runs, const std::string& fixture) {
  const std::string text =
      std::regex_replace(plain_text(verdict), std::regex(R"re([Tt]he (?:\w+ )?"([^"]+)")re"), "the $1");
  SCOPED_TRACE(fixture + ": " + text);
  EXPECT_LT(verdict.text().size(), 110);
  static const std::regex form(
      R"((?:([AB]) has )?[Tt]he ([\w ]+?) (hits?|sees?|cannot see|touch|runs into|goes through) the ([\w ]+?) at tick (\d+))");
  std::smatch claim;
  if (!std::regex_search(text, claim, form)) {
    return 0;
  }
  const auto holds_in = [&](const SideRun& run) {
    const TraceRow* row = find_body(run.trace.at(std::stoul(claim[5])), claim[2].str());
    const Dealings dealings = row != nullptr ? row->added->dealings : Dealings{};
    const std::string deed = claim[3];
    const std::string other = claim[4] == "ground" ? "environment" : claim[4].str();
    if (deed.starts_with("hit")) {
      return dealings.hit == other;
    }
    return deed.find("see") != std::string::npos
               ? dealings.sees.contains(other) && dealings.sees.at(other) == (deed != "cannot see")
               : std::ranges::count(dealings.touched, other) == 1;
  };
  const SideRun& b = runs.b ? *runs.b : runs.a;
  if (claim[1].matched) {
    EXPECT_TRUE(holds_in(claim[1] == "A" ? runs.a : b));
    EXPECT_FALSE(text.ends_with("does not.") && holds_in(claim[1] == "A" ? b : runs.a));
  } else {
    EXPECT_TRUE(holds_in(runs.a) && holds_in(b));
  }
  return 1;
}

TEST(Verdict, TheReaderOfTheseTestsCatchesAFalseSentence) {
  const Scenario scenario = fixture_scenario("gallery/downhill");
  const Runs runs = run_sides(scenario, {}, Side{Rules(Preset::legacy)});
  const Reading reading{{scenario, runs.a.trace}, {scenario, runs.b.value().trace}};
  std::vector<Claim> claims = all_claims();
  EXPECT_EQ(fault_in("B ends 2.00 m behind A: 25% slower over the ground, from tick 1.", claims, reading), "");
  for (const char* lie : {"B ends 2.00 m ahead of A", "B ends 2.02 m behind A", "they part at tick 2",
                          "B is stuck from tick 9; A goes on", "cover 8.00 m", "B flies for 3 ticks"}) {
    EXPECT_EQ(fault_in(lie, claims, reading), lie);
  }
}

TEST(Verdict, SaysOnlyWhatIsTrueOfTheTraces) {
  std::vector<Claim> claims = all_claims();
  std::uint64_t stream = 0;
  int crowd_claims = 0;
  for (const std::string& name : golden_names()) {
    const Scenario fixture = fixture_scenario(name);
    const auto has_own_length = [](const Input& input) { return input.controls.dt.has_value(); };
    if (!fixture.takes_moves() || std::ranges::any_of(fixture.inputs, has_own_length)) {
      continue;  // `Rows::asked` knows only moves, in ticks of one length.
    }
    for (int walk = 0; walk < 4; ++walk) {
      Dice dice(1, ++stream);
      const Scenario scenario = random_walk(fixture, dice);
      Runs runs = random_runs(scenario, dice);
      if (has_crowd_keys(runs)) {
        crowd_claims += check_crowd_claims(make_verdict(scenario, runs), runs, name);
        // What is left is the verdict on the mover alone.
        std::ranges::transform(runs.a.trace, runs.a.trace.begin(), motion_of);
        if (runs.b) {
          std::ranges::transform(runs.b->trace, runs.b->trace.begin(), motion_of);
        }
      }
      const Verdict verdict = make_verdict(scenario, runs);
      SCOPED_TRACE(name + ", walk " + std::to_string(walk) + ": " + verdict.text());
      EXPECT_LT(verdict.text().size(), 110);
      const Reading reading{{scenario, runs.a.trace}, {scenario, runs.b ? runs.b->trace : runs.a.trace}};
      if (reading.last() < 0) {
        EXPECT_EQ(verdict.kind, VerdictKind::unfinished);
      } else {
        EXPECT_EQ(fault_in(plain_text(verdict), claims, reading), "");
        check_order(verdict, reading);
      }
    }
  }
  const auto is_met = [](const Claim& claim) { return claim.met > 0; };
  EXPECT_GE(std::count_if(claims.begin(), claims.end(), is_met), 30) << "of " << claims.size();
  EXPECT_GE(crowd_claims, 100);
}

}  // namespace
}  // namespace footfall::test
