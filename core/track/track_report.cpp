#include "track/track_report.hpp"

#include <algorithm>
#include <cmath>

#include "markdown.hpp"
#include "report_table.hpp"
#include "rules_text.hpp"

namespace footfall::tracks {
namespace {

/// A log of a crowd has hundreds.
constexpr std::size_t kMostTracksTold = 10;

std::string link_of(const Report& report, std::size_t finding) {
  return finding < report.links.size() ? report.links[finding] : "";
}

/// A group for each track, and then one for the file.
std::vector<std::vector<Fact>> all_facts(const Report& report) {
  const std::vector<TrackResult>& results = report.examined.results;
  std::vector<std::vector<Fact>> groups;
  for (std::size_t i = 0; i < std::min(results.size(), kMostTracksTold); ++i) {
    groups.push_back(track_facts(report, results[i]));
  }
  if (results.size() > kMostTracksTold) {
    groups.push_back({{"Tracks", "--json has " + std::to_string(results.size() - kMostTracksTold) + " more."}});
  }
  groups.push_back(file_facts(report));
  return groups;
}

void write_walks(JsonWriter& out, std::string_view key, const WalkCounts& walks) {
  out.key(key).begin_object();
  write_count(out, "reached", walks.reached);
  write_count(out, "blocked", walks.blocked);
  write_count(out, "not_checkable", walks.not_checkable);
  out.end_object();
}

void write_measured(JsonWriter& out, std::string_view key, const Measured& one) {
  out.key(key).begin_object();
  write_count(out, "count", one.count);
  out.key("median").number(one.count > 0 ? one.median : NAN).key("model").number(one.model).end_object();
}

void write_constants(JsonWriter& out, const Constants& constants) {
  write_measured(out, "turn_rate", constants.turn_rate);
  write_measured(out, "gravity", constants.gravity);
  write_measured(out, "elasticity", constants.elasticity);
  out.key("jumps").array(constants.launches, [&](const Launch& launch) {
    out.begin_object().key("time").raw(seconds_number(launch.time)).key("extent").number(launch.extent);
    out.key("velocity").vec3(launch.velocity).key("model_ahead").number(launch.model_ahead.value_or(NAN));
    out.key("skill").number(launch.skill ? static_cast<float>(*launch.skill) : NAN).end_object();
  });
}

void write_track_keys(JsonWriter& out, const Track& track, const TrackResult& result) {
  out.key("name").string(title_of(track)).key("source").string(source_text(track.source));
  write_count(out, "fixes", track.fixes.size());
  out.key("legs").begin_object();
  for (std::size_t kind = 0; kind < kLegNames.size(); ++kind) {
    write_count(out, kLegNames.at(kind), result.count(static_cast<Leg>(kind)));
  }
  out.end_object().key("keys").begin_object();
  write_count(out, "checked", result.keys.checked);
  write_count(out, "agree", result.keys.agree);
  out.end_object();
  write_walks(out, "walks", result.walks);
  if (result.constants) {
    write_constants(out, *result.constants);
  }
}

void write_tally(JsonWriter& out, const Tally& tally) {
  out.key("read").begin_object();
  for (const auto& [key, count] : {std::pair{"frames", tally.frames},
                                   {"game_packets", tally.game_packets},
                                   {"bad_packets", tally.bad_packets},
                                   {"repeats", tally.repeats},
                                   {"messages", tally.messages},
                                   {"unfinished", tally.unfinished},
                                   {"short_messages", tally.short_messages},
                                   {"stale", tally.stale},
                                   {"bad_fixes", tally.bad_fixes},
                                   {"noise", tally.noise},
                                   {"bad_lines", tally.bad_lines}}) {
    write_count(out, key, count);
  }
  out.key("cut").boolean(!tally.cut.empty()).end_object();
}

}  // namespace

std::string report_text(const Report& report) {
  std::string text = headline(report) + "\n";
  for (std::size_t i = 0; i < report.examined.findings.size(); ++i) {
    const Finding& finding = report.examined.findings[i];
    const std::string link = link_of(report, i);
    text += "\n" + finding_title(report, finding) + ", in " + place_text(finding.place) + "\n  " + finding.reason +
            (link.empty() ? "" : "\n  " + link) + "\n";
  }
  for (const std::vector<Fact>& facts : all_facts(report)) {
    text += "\n";
    for (const auto& [label, said] : facts) {
      text.append(label).append(12 - label.size(), ' ').append(said) += '\n';
    }
  }
  return text;
}

std::string report_markdown(const Report& report) {
  std::string text = "**" + headline(report) + "**\n";
  if (!report.examined.findings.empty()) {
    text += "\n| Finding | Place | Reason | Link |\n| --- | --- | --- | --- |\n";
  }
  for (std::size_t i = 0; i < report.examined.findings.size(); ++i) {
    const Finding& finding = report.examined.findings[i];
    const std::string link = link_of(report, i);
    text += "| " + markdown_text(finding_title(report, finding)) + " | `" + place_text(finding.place) + "` | " +
            markdown_text(finding.reason) + " | " + (link.empty() ? "" : markdown_link("Open", link)) + " |\n";
  }
  for (const std::vector<Fact>& facts : all_facts(report)) {
    text += "\n";
    for (const auto& [label, said] : facts) {
      text += (label.empty() ? "  " : "- **" + label + ".** ") + markdown_text(said) + "\n";
    }
  }
  return text;
}

std::string report_json(const Report& report) {
  const auto& [file, examined, rules, links] = report;
  JsonWriter out;
  write_track_keys(out.begin_object(), file.tracks.front(), examined.results.front());
  out.key("rules").string(rules_text(rules)).key("findings").begin_array();
  for (std::size_t i = 0; i < examined.findings.size(); ++i) {
    const Finding& finding = examined.findings[i];
    const bool is_apart = finding.kind == Finding::Kind::apart;
    out.begin_object().key("kind").string(kFindingNames.at(static_cast<std::size_t>(finding.kind)));
    out.key("track").string(is_apart ? file.aparts[finding.track].title : title_of(file.tracks[finding.track]));
    out.key("time").raw(seconds_number(finding.time)).key("cell").hex(finding.place.cell);
    out.key("pos").vec3(finding.place.origin).key("reason").string(finding.reason);
    out.key("link").string(link_of(report, i)).end_object();
  }
  out.end_array().key("other_tracks").begin_array();
  for (std::size_t i = 1; i < examined.results.size(); ++i) {
    write_track_keys(out.begin_object(), file.tracks[i], examined.results[i]);
    out.end_object();
  }
  write_walks(out.end_array(), "apart", examined.aparts);
  write_tally(out, file.tally);
  return out.end_object().text() + "\n";
}

}  // namespace footfall::tracks
