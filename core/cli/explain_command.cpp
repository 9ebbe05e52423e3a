#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "body_rows.hpp"
#include "body_view.hpp"
#include "command.hpp"
#include "console.hpp"
#include "json_writer.hpp"
#include "links.hpp"
#include "places.hpp"
#include "stall.hpp"
#include "story.hpp"
#include "wording.hpp"

namespace footfall::cli {
namespace {

constexpr std::int64_t kNoTick = std::numeric_limits<std::int64_t>::min();

struct Options {
  std::string scenario;
  std::string rules;
  std::int64_t tick = kNoTick;
  bool json = false;
  std::string subject;
};

struct Explanation {
  /// Nothing if no tick was asked for and none is a stall.
  std::optional<std::int64_t> tick;
  /// The stall that the tick is part of. A start that cannot be placed is one at tick 0.
  std::optional<Stall> stall;
  std::optional<StopReason> reason;
  std::string sentence;
  std::vector<StoryRow> story;
  /// For a stall that outlasts the body that began it, why its last tick is still one.
  std::optional<StopReason> later;
};

bool is_placed(const Scenario& scenario, const std::shared_ptr<const World>& world) {
  try {
    return Run(scenario, world).tick() == 0;
  } catch (const PlacementError&) {
    return false;
  }
}

/// Empty if there is no room for the start.
Trace trace_of(const TickReplay& replay) {
  try {
    return trace_about(replay.scenario(), run_scenario(replay.scenario(), replay.world()), replay.watched());
  } catch (const PlacementError& error) {
    if (error.place() == "start.cell") {
      throw;
    }
    return {};
  }
}

std::string no_stall_text(const Trace& trace, std::int64_t tick, const std::string& who) {
  const auto row = static_cast<std::size_t>(tick);
  const std::string opening = "Tick " + std::to_string(tick) + " is not a stall: " + who;
  if (!trace[row].has(RowKey::pos) || trace[row].added->dealings.hit) {
    return opening + " is not in the world.";
  }
  if (tick == 0 || !trace[row - 1].has(RowKey::pos)) {
    return opening + " is placed in " + short_cell_text(trace[row].position.cell) + '.';
  }
  const float moved = length(offset_between(trace[row - 1].position, trace[row].position));
  return opening + (moved > 0 ? " moves " + length_text(moved) + '.' : " stays where it is, but is not held back.");
}

Explanation explain(TickReplay& replay, std::int64_t asked) {
  const Trace trace = trace_of(replay);
  const std::int64_t last = std::max<std::int64_t>(std::ssize(trace) - 1, 0);
  if (asked != kNoTick && (asked < 0 || asked > last)) {
    const std::string range = trace.empty() ? "the start cannot be placed, so the run has only tick 0"
                                            : "the run has ticks 0 to " + std::to_string(last);
    throw InputError(replay.scenario().source, "--tick", "there is no tick " + std::to_string(asked) + ": " + range);
  }
  const std::vector<Stall> stalls = stops_of(replay.own_scenario(), trace);
  const std::string who = body_text(replay.scenario(), replay.scenario().body(replay.watched()).name);
  if (asked == kNoTick && stalls.empty()) {
    const std::string whose = replay.scenario().bodies.empty() ? "" : " of " + who;
    return {.sentence = "There is no stall" + whose + " in the run's " + count_text(last, "tick") + '.'};
  }
  const std::int64_t tick = asked == kNoTick ? stalls.front().first : asked;
  Explanation told{
      .tick = tick, .stall = stall_at(stalls, tick), .story = tell_story(replay.scene(tick), replay.events(tick))};
  if (told.stall) {
    told.reason = explain_stall(replay, tick);
    if (told.reason->body >= 0 && told.reason->cause != StopCause::sliding_normal && tick < told.stall->last) {
      const StopReason last_reason = explain_stall(replay, told.stall->last);
      told.later = last_reason.cause == StopCause::sliding_normal ? std::optional(last_reason) : std::nullopt;
    }
  }
  told.sentence = told.reason ? told.reason->sentence : no_stall_text(trace, tick, who);
  return told;
}

std::string story_text(const std::vector<StoryRow>& story, std::string_view part) {
  const auto indented = [](const StoryRow& row) {
    return std::string(2 + 2 * static_cast<std::size_t>(row.depth), ' ') + row.text;
  };
  std::size_t width = 0;
  for (const StoryRow& row : story) {
    width = std::max(width, indented(row).size() + 2);
  }
  std::string text;
  int sub_step = -1;
  for (const StoryRow& row : story) {
    if (std::exchange(sub_step, row.sub_step) != row.sub_step && story.back().sub_step > 0) {
      text.append(part).append(' ' + std::to_string(sub_step + 1) + '\n');
    }
    const std::string line = indented(row);
    text.append(line).append(width - line.size(), ' ').append(row.function).append("\n");
  }
  return text;
}

std::string as_text(const Explanation& told, const Side& side) {
  std::string text = told.sentence + '\n';
  if (told.reason && !told.reason->note.empty()) {
    text += told.reason->note + '\n';
  }
  if (told.later && told.stall) {
    text += "It is still stalled at tick " + std::to_string(told.stall->last) + ". " + told.later->sentence + '\n';
  }
  if (!told.tick || told.story.empty()) {
    return text;
  }
  text += "\nTick " + std::to_string(*told.tick) + " under " + side_text(side);
  if (told.stall && told.stall->ticks() > 1) {
    text += ", in a stall from tick " + std::to_string(told.stall->first) + " to " + std::to_string(told.stall->last);
  }
  return text + ":\n" + story_text(told.story, *told.tick == 0 ? "Trial" : "Sub-step");
}

void write_stall(JsonWriter& out, const Stall& stall, const StopReason& reason, const TickReplay& replay) {
  out.begin_object().key("first_tick").integer(stall.first).key("last_tick").integer(stall.last);
  out.key("cause").string(cause_name(reason.cause)).key("test").string(reason.test).key("cell").hex(reason.cell);
  if (reason.instance >= 0) {
    out.key("object").string(replay.world()->instances()[static_cast<std::size_t>(reason.instance)].shape->name);
  }
  if (reason.body >= 0) {
    out.key("body").string(replay.scenario().body(reason.body).name);
  }
  if (reason.part >= 0) {
    out.key("part").integer(reason.part);
  }
  out.key("measured").number(reason.measured).key("limit").number(reason.limit);
  out.key("unit").string(reason.cause == StopCause::too_steep ? "degrees" : "m");
  out.key("tested_at").integer(reason.tick).key("note").string(reason.note).end_object();
}

std::string as_json(const Explanation& told, const Side& side, const TickReplay& replay, const std::string& url) {
  JsonWriter out;
  out.begin_object().key("rules").string(side_text(side)).key("tick");
  told.tick ? out.integer(*told.tick) : out.null();
  out.key("sentence").string(told.sentence).key("stall");
  if (told.stall && told.reason) {
    write_stall(out, *told.stall, *told.reason, replay);
  } else {
    out.null();
  }
  if (told.later) {
    out.key("later").string(told.later->sentence);
  }
  if (replay.watched() != kMover) {
    out.key("subject").string(replay.scenario().body(replay.watched()).name);
  }
  out.key("story").array(told.story, [&out](const StoryRow& row) {
    out.begin_object().key("sub_step").integer(row.sub_step).key("depth").integer(row.depth);
    out.key("text").string(row.text).key("function").string(row.function).end_object();
  });
  return out.key("link").string(url).end_object().text() + '\n';
}

/// It opens on the steps of the tick that was explained.
Link link_to(const Explanation& told, const Link& given) {
  Link link = make_link(given.scenario, run_sides(given.scenario, given.a, std::nullopt));
  link.place = given.place;
  link.trimmed = given.trimmed;
  link.subject = given.subject;
  link.tick = told.tick;
  link.view = "steps";
  return link;
}

Exit explain_one(const Options& options) {
  Link given = open_scenario_or_link(options.scenario);
  if (!options.rules.empty()) {
    given.a = side_argument("--rules", options.rules, given.scenario);
    warn_if_trimmed(given);
  }
  given.a.recording.reset();
  const BodyIndex subject = choose_subject(given, options.subject);
  const Scenario scenario = as_played(given.scenario, given.a);
  warn_of_unsound_world(*scenario.world, scenario.world_path.empty() ? scenario.source : scenario.world_path);
  const std::shared_ptr<const World> world = build_world(scenario);
  // If the mover has no room there is no run, and that is all there is to explain.
  TickReplay replay(scenario, world, subject != kMover && is_placed(scenario, world) ? subject : kMover);
  const Explanation told = explain(replay, options.tick);
  const std::string url = told.tick ? url_if_it_fits(link_to(told, given)) : "";
  print(options.json ? as_json(told, given.a, replay, url)
                     : as_text(told, given.a) + (url.empty() ? "" : "\nLink  " + url + "\n"));
  return Exit::success;
}

}  // namespace

void explain_command(Arguments& arguments) {
  auto& options =
      arguments.command<Options>("explain", "Say why a body stopped, and tell that tick step by step", explain_one);
  arguments.required("SCENARIO", options.scenario, "A scenario file or a link");
  arguments.optional("--tick", options.tick, "The tick to explain. Default: the first stall");
  arguments.optional("--rules", options.rules, "RULES to use in place of the scenario's");
  declare_subject(arguments, options.subject);
  declare_game_folder(arguments);
  arguments.flag("--json", options.json, "Print one JSON object");
  declare_base_url(arguments);
  arguments.footer(side_help());
}

}  // namespace footfall::cli
