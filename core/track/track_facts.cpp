// The sentences that the command, its Markdown and the page share.

#include <algorithm>

#include "coverage.hpp"
#include "joined.hpp"
#include "rules_text.hpp"
#include "track/track_report.hpp"
#include "wording.hpp"

namespace footfall::tracks {
namespace {

/// Those of the counts that are not 0, each before its words.
std::string listed_counts(std::initializer_list<std::pair<std::size_t, std::string>> counts) {
  std::vector<std::string> items;
  for (const auto& [count, words] : counts) {
    if (count > 0) {
      items.push_back(std::to_string(count) + " " + words);
    }
  }
  return list_text(items);
}

std::pair<std::size_t, std::string> of_noun(std::size_t count, const std::string& noun, const std::string& rest = "") {
  return {count, noun + (count == 1 ? "" : "s") + rest};
}

std::string walks_text(const WalkCounts& walks) {
  std::string text =
      listed_counts({{walks.reached, "reached"}, {walks.blocked, "blocked"}, {walks.not_checkable, "not checkable"}});
  text += walks.not_checkable > 0 ? ", for want of a cell in the world or of room to stand at the start." : ".";
  if (walks.miss_a_shell > 0) {
    text += " In " + counted(walks.miss_a_shell, "leg") +
            " the walk ends outdoors and the fix indoors, or the reverse. Unless that is at a doorway, the world "
            "probably lacks a building's shell.";
  }
  return text;
}

std::string keys_text(const Track& track, const KeyCounts& keys) {
  if (keys.checked == 0) {
    return track.rates.empty() ? "None were played, since the server never gave the player's run rate."
                               : "None were played, since no leg that can be checked is steady and moving.";
  }
  std::string text =
      std::to_string(keys.agree) + " of " + counted(keys.checked, "steady leg") + " agree with our controls";
  if (keys.on_flat > 0) {
    text += keys.on_flat == keys.checked ? ", on flat terrain"
                                         : ", " + std::to_string(keys.on_flat) + " of them tried on flat terrain";
  }
  const std::string differ =
      listed_counts({{keys.checked - keys.agree - keys.outrun, "held back"}, {keys.outrun, "ahead of the model"}});
  return text + (differ.empty() ? "" : ", with " + differ) + ". The median miss is " + length_text(keys.median_miss) +
         ", and nine in ten are within " + length_text(keys.usual_miss) + ".";
}

std::string launch_text(const Launch& launch) {
  std::string text =
      "At " + seconds_text(launch.time) + ", with " + fixed_text(100 * launch.extent, 0) +
      "% power: " + fixed_text(launch.velocity.z, 3) + " m/s up, " +
      (launch.skill ? "which is skill " + fixed_text(static_cast<float>(*launch.skill), 2) : "the least") + ", and " +
      fixed_text(launch.velocity.y, 3) + " m/s ahead";
  return text + (launch.model_ahead ? ", for the model's " + fixed_text(*launch.model_ahead, 3) + "." : ".");
}

void add_constants(std::vector<Fact>& facts, const Constants& constants) {
  constexpr std::size_t kMostLaunches = 5;
  const auto add = [&](const char* label, const Measured& one, int decimals, const char* unit, const char* noun) {
    if (one.count > 0) {
      facts.push_back({label, fixed_text(one.median, decimals) + unit + ", for the model's " +
                                  fixed_text(one.model, decimals) + ": the median of " + counted(one.count, noun) +
                                  "."});
    }
  };
  add("Turning", constants.turn_rate, 1, " degrees a second", "leg");
  add("Gravity", constants.gravity, 3, " m/s² on the server", "fall");
  add("Elasticity", constants.elasticity, 4, " on the server", "bounce");
  for (std::size_t i = 0; i < std::min(constants.launches.size(), kMostLaunches); ++i) {
    facts.push_back({i == 0 ? "Jumps" : "", launch_text(constants.launches[i])});
  }
  if (constants.launches.size() > kMostLaunches) {
    facts.push_back({"", "And " + std::to_string(constants.launches.size() - kMostLaunches) + " more."});
  }
}

std::string skipped_things(const Tally& tally) {
  std::string numbers = joined(tally.first_bad_lines, [](std::size_t line) { return std::to_string(line); });
  numbers += tally.bad_lines > tally.first_bad_lines.size() ? " and more" : "";
  return listed_counts({of_noun(tally.frames - tally.game_packets, "frame", " of other traffic"),
                        of_noun(tally.bad_packets, "damaged packet"), of_noun(tally.repeats, "repeated packet"),
                        of_noun(tally.unfinished, "unfinished message"), of_noun(tally.short_messages, "short message"),
                        of_noun(tally.stale, "old position", " sent again"),
                        of_noun(tally.bad_fixes, "position", " not finite or past the limits"),
                        of_noun(tally.noise, "line", " of other output"),
                        of_noun(tally.bad_lines, "unreadable line", " (" + numbers + ")")});
}

}  // namespace

std::string headline(const Report& report) {
  using Kind = Finding::Kind;
  const Examination& examined = report.examined;
  const auto some = [](std::size_t count, const std::string& noun) {
    return count == 0 ? "no " + noun : counted(count, noun);
  };
  std::vector<std::string> items{some(examined.count(Kind::correction), "correction")};
  const auto any = [&](auto test) { return std::ranges::any_of(examined.results, test); };
  const bool has_walks = examined.has_blocked_leg() || any([](const auto& one) { return one.walks.reached > 0; });
  if (has_walks) {
    items.push_back(some(examined.count(Kind::blocked) + examined.count(Kind::apart), "blocked leg"));
  }
  if (any([](const auto& one) { return one.keys.checked > 0; })) {
    const std::size_t count = examined.count(Kind::outruns);
    items.push_back(some(count, "leg") + (count > 1 ? " that outrun" : " that outruns") + " the model");
  }
  std::string text = "The recording has " + list_text(items) + ".";
  if (!has_walks && any([](const auto& one) { return one.walks.not_checkable > 0; })) {
    text += examined.had_world ? " No leg could be re-walked in this world." : " With no world, no leg was re-walked.";
  }
  return text;
}

std::string finding_title(const Report& report, const Finding& finding) {
  constexpr std::array kTitles{"Correction", "Blocked leg", "Blocked way back", "Outruns the model"};
  std::string title = kTitles.at(static_cast<std::size_t>(finding.kind)) + (" at " + seconds_text(finding.time));
  if (finding.kind == Finding::Kind::apart) {
    return title + ", " + report.file.aparts[finding.track].title;
  }
  return report.examined.results.size() > 1 ? title + ", " + title_of(report.file.tracks[finding.track]) : title;
}

std::vector<Fact> file_facts(const Report& report) {
  const auto& [file, examined, rules, links] = report;
  const std::string holds =
      listed_counts({of_noun(file.tally.game_packets, "game packet"), of_noun(file.tally.messages, "message"),
                     of_noun(file.tracks.size(), "track")});
  std::vector<Fact> facts{{"File", "It is " + std::string(format_text(file.format)) + ", with " + holds + "."}};
  if (!file.tally.cut.empty()) {
    facts.push_back({"Cut", file.tally.cut});
  }
  if (const std::string skipped = skipped_things(file.tally); !skipped.empty()) {
    facts.push_back({"Skipped", skipped + "."});
  }
  if (!file.aparts.empty() && examined.had_world) {
    facts.push_back(
        {"Apart", "From the client's copy of a creature to the server's place: " + walks_text(examined.aparts)});
  }
  if (std::ranges::any_of(examined.found, [](std::size_t count) { return count > kMostFindings; })) {
    facts.push_back({"Listed", "Only the first " + std::to_string(kMostFindings) + " findings of each kind."});
  }
  facts.push_back({"Method", "These checks are derived: they are Footfall's own, under " + rules_text(rules) +
                                 " and with a human's size. A blocked leg may have been jumped or gone round, so it "
                                 "is never proof of cheating."});
  return facts;
}

std::vector<Fact> track_facts(const Report& report, const TrackResult& result) {
  const Track& track = report.file.tracks[result.track];
  constexpr std::array kSources{", as its client reported it", ", as the server reported it", ""};
  const std::string first = seconds_text(track.fixes.front().time);
  const std::string span = result.legs.empty() ? "1 fix, at " + first
                                               : std::to_string(track.fixes.size()) + " fixes, from " + first + " to " +
                                                     seconds_text(track.fixes.back().time);
  std::vector<Fact> facts{
      {"Track", title_of(track) + kSources.at(static_cast<std::size_t>(track.source)) + ": " + span + "."}};
  if (!result.legs.empty()) {
    facts.push_back({"Legs", listed_counts({{result.count(Leg::ground), "on the ground"},
                                            {result.count(Leg::air), "in the air"},
                                            {result.count(Leg::driven), "driven by the server"},
                                            of_noun(result.count(Leg::correction), "correction"),
                                            of_noun(result.count(Leg::teleport), "teleport"),
                                            {result.count(Leg::too_far), "too far to have been run"}}) +
                                 "."});
  }
  if (report.examined.had_world && result.count(Leg::ground) + result.count(Leg::driven) > 0) {
    facts.push_back({"Re-walks", walks_text(result.walks)});
  }
  if (result.constants) {
    facts.push_back({"Keys", keys_text(track, result.keys)});
    add_constants(facts, *result.constants);
  }
  return facts;
}

}  // namespace footfall::tracks
