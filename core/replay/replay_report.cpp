#include "replay_report.hpp"

#include <map>

#include "joined.hpp"
#include "json_optional.hpp"
#include "report_table.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

struct CauseInfo {
  std::string_view name;
  std::string_view text;
};

/// In the order of Cause.
constexpr std::array<CauseInfo, 8> kCauses{{
    {"none", ""},
    {"missing_ground", "The recorded mover stood on a face that this world lacks, such as a stair or a ramp."},
    {"only_recording_blocked",
     "Only the recorded mover was stopped: by a door or object that this world lacks, or by a fault of that client's."},
    {"only_footfall_blocked", "Only Footfall's mover was stopped: the client passed something that this world has."},
    {"cell_pick", "Both end at the same place, and put it in different cells."},
    {"surfaces", "Both end at the same place, and report different planes or normals."},
    {"other_path", "Both get about as far, and end apart."},
    {"stale_cell", "The record starts outside the cell that it names, so the sweep begins among the wrong surfaces."},
}};

struct SymptomInfo {
  bool Symptoms::*member;
  std::string_view name;
  std::string_view count_key;
  std::string_view title;
};

constexpr std::array<SymptomInfo, 4> kSymptoms{{
    {&Symptoms::stall, "stall", "stalls", "Stalls"},
    {&Symptoms::flip, "cell_flip", "cell_flips", "Cell flips"},
    {&Symptoms::lost_contact, "contact_loss", "contact_losses", "Losses of contact"},
    {&Symptoms::stale_cell, "stale_cell", "stale_cells", "Starts outside the named cell"},
}};

std::string position_text(const Position& position) {
  return short_cell_text(position.cell) + " " + point_text(position.origin);
}

std::string stale_text(const ReplayedRecord& replayed) {
  return "starts " + length_text(replayed.outside_cell) + " outside " +
         short_cell_text(replayed.record.request.start.cell) + ", the cell that it names";
}

std::string run_text(const ReplayedRecord& first, const ReplayedRecord& last) {
  const std::string from = std::to_string(first.record.line);
  return &first == &last ? from : from + "-" + std::to_string(last.record.line);
}

/// A row for each run of neighbouring records that show the symptom.
std::string symptom_section(const Replay& replay, const SymptomInfo& symptom) {
  const auto& records = replay.records;
  ReportTable table({"lines", "records", "from", "recorded end", ""});
  for (std::size_t first = 0; first < records.size(); ++first) {
    if (!(records[first].symptoms.*symptom.member)) {
      continue;
    }
    std::size_t last = first;
    while (last + 1 < records.size() && records[last + 1].symptoms.*symptom.member) {
      ++last;
    }
    table.add({run_text(records[first], records[last]), std::to_string(last - first + 1),
               position_text(records[first].record.request.start), position_text(records[last].record.result.position),
               records[first].symptoms.stale_cell ? stale_text(records[first]) : ""});
    first = last;
  }
  const std::size_t count = replay.count(symptom.member);
  return std::string(symptom.title) + " in the recording: " + std::to_string(count) + "\n" +
         (count == 0 ? "" : table.text() + "\n");
}

std::string difference_section(const Replay& replay) {
  ReportTable table({"line", "tick", "recorded end", "our end", "apart", "cause", "differs in"});
  std::map<Cause, std::size_t> causes;
  for (const std::size_t index : replay.gravest_first()) {
    const ReplayedRecord& replayed = replay.records[index];
    const CaptureRecord& record = replayed.record;
    if (replayed.agreement == Agreement::differs) {
      ++causes[replayed.cause];
      table.add({std::to_string(record.line), record.tick ? std::to_string(*record.tick) : "-",
                 position_text(record.result.position), position_text(replayed.ours.position),
                 length_text(replayed.gap), std::string(cause_name(replayed.cause)), joined(replayed.differences)});
    }
  }
  if (causes.empty()) {
    return "";
  }
  std::string text = "\nDifferences, which say that the two disagree and not which is right:\n" + table.text() + "\n";
  for (const auto& [cause, count] : causes) {
    text.append(cause_name(cause)).append(" (" + std::to_string(count) + "): ").append(cause_text(cause)) += '\n';
  }
  return text;
}

std::string unchecked_section(const Replay& replay) {
  std::map<std::string, std::vector<std::size_t>> lines;
  for (const ReplayedRecord& replayed : replay.records) {
    if (replayed.agreement == Agreement::not_checkable) {
      lines[replayed.reason].push_back(replayed.record.line);
    }
  }
  std::string text = lines.empty() ? "" : "\n";
  for (const auto& [reason, numbers] : lines) {
    text += "Not checkable, since " + reason + ": " + counted(numbers.size(), "record") + ", from line " +
            std::to_string(numbers[0]) + ".\n";
  }
  return text;
}

void write_result(JsonWriter& out, std::string_view key, const TransitionResult& result) {
  out.key(key).begin_object().key("cell").hex(result.position.cell).key("position").vec3(result.position.origin);
  write_or_null(out, "collision_normal", result.collision_normal, &JsonWriter::vec3);
  out.key("contact_plane");
  result.contact ? out.plane(result.contact->plane) : out.null();
  write_or_null(out, "sliding_normal", result.sliding_normal, &JsonWriter::vec3);
  out.end_object();
}

}  // namespace

std::string_view agreement_name(Agreement agreement) {
  constexpr std::array<std::string_view, 4> kNames{"agrees", "differs", "idle", "not_checkable"};
  return kNames[static_cast<std::size_t>(agreement)];
}

std::string_view cause_name(Cause cause) { return kCauses[static_cast<std::size_t>(cause)].name; }
std::string_view cause_text(Cause cause) { return kCauses[static_cast<std::size_t>(cause)].text; }

std::optional<std::string> record_reason(const ReplayedRecord& replayed) {
  if (replayed.symptoms.stale_cell) {
    return "The record " + stale_text(replayed) + ".";
  }
  if (replayed.agreement == Agreement::differs) {
    return std::string(cause_text(replayed.cause));
  }
  return replayed.agreement == Agreement::not_checkable ? std::optional(replayed.reason) : std::nullopt;
}

std::string replay_summary(const Replay& replay) {
  const auto count = [&](Agreement agreement) { return std::to_string(replay.count(agreement)); };
  return counted(replay.records.size(), "record") + ": " + count(Agreement::agrees) + " the same, " +
         count(Agreement::differs) + " different, " + count(Agreement::idle) + " with no move, " +
         count(Agreement::not_checkable) + " not checkable." +
         (replay.skipped.empty() ? "" : " Skipped " + counted(replay.skipped.size(), "line") + " that cannot be read.");
}

std::string replay_text(const Replay& replay) {
  std::string text = replay_summary(replay) + "\n\n";
  for (const SymptomInfo& symptom : kSymptoms) {
    text += symptom_section(replay, symptom);
  }
  return text + difference_section(replay) + unchecked_section(replay) + skipped_text(replay.skipped);
}

void write_replayed_record(JsonWriter& out, const ReplayedRecord& replayed) {
  const CaptureRecord& record = replayed.record;
  out.begin_object();
  write_count(out, "line", record.line);
  write_or_null(out, "tick", record.tick, &JsonWriter::integer);
  out.key("status").string(agreement_name(replayed.agreement)).key("symptoms").begin_array();
  for (const SymptomInfo& symptom : kSymptoms) {
    if (replayed.symptoms.*symptom.member) {
      out.string(symptom.name);
    }
  }
  out.end_array().key("cell").hex(record.request.start.cell);
  out.key("start").vec3(record.request.start.origin).key("goal").vec3(record.request.goal);
  write_result(out, "recorded", record.result);
  if (replayed.agreement == Agreement::agrees || replayed.agreement == Agreement::differs) {
    write_result(out, "ours", replayed.ours);
    out.key("gap").number(replayed.gap);
    out.key("differences").array(replayed.differences, [&](std::string_view field) { out.string(field); });
  }
  if (replayed.symptoms.stale_cell) {
    out.key("outside_cell").number(replayed.outside_cell);
  }
  if (replayed.agreement == Agreement::differs) {
    out.key("cause").string(cause_name(replayed.cause));
  }
  write_if_given(out, "reason", record_reason(replayed), &JsonWriter::string);
  out.end_object();
}

std::string replay_json(const Replay& replay) {
  JsonWriter out;
  out.begin_object();
  write_count(out, "records", replay.records.size());
  for (const SymptomInfo& symptom : kSymptoms) {
    write_count(out, symptom.count_key, replay.count(symptom.member));
  }
  write_count(out, "matched", replay.count(Agreement::agrees));
  write_count(out, "different", replay.count(Agreement::differs));
  write_count(out, "idle", replay.count(Agreement::idle));
  write_count(out, "not_checkable", replay.count(Agreement::not_checkable));
  write_skipped(out, replay.skipped);
  out.key("results").array(replay.gravest_first(),
                           [&](std::size_t index) { write_replayed_record(out.line_break(), replay.records[index]); });
  return out.end_object().text() + "\n";
}

}  // namespace footfall
