#include "session.hpp"

#include "comparison.hpp"
#include "document.hpp"
#include "doorway.hpp"
#include "event_json.hpp"
#include "json_writer.hpp"
#include "markdown.hpp"
#include "title.hpp"
#include "trace_jsonl.hpp"
#include "visibility.hpp"
#include "which_switch.hpp"

namespace footfall::wasm {

Session::Session(const LoadedWorld& world, const val& document, const val& go_on)
    : scenario_(scenario_from(world, document)) {
  std::int64_t ticks_before = 0;
  const auto progress = [&](std::int64_t tick) {
    if (!go_on(static_cast<double>(ticks_before + tick)).as<bool>()) {
      throw InputError("", "", "the run was given up");
    }
  };
  runs_->a = run_side(scenario_, side_from(document["a"]), world.builds(), progress);
  ticks_before = scenario_.total_ticks();
  if (const val b = document["b"]; !b.isUndefined()) {
    runs_->b = run_side(scenario_, side_from(b), world.builds(), progress);
  }
}

const SideRun& Session::run(std::size_t side) const { return side == 1 && runs_->b ? *runs_->b : runs_->a; }

TickReplay& Session::replay(std::size_t side) {
  std::optional<TickReplay>& replay = replays_.at(side);
  return replay ? *replay : replay.emplace(with_rules(scenario_, run(side).side.rules), run(side).world);
}

const std::vector<Stall>& Session::stalls(std::size_t side) {
  std::optional<std::vector<Stall>>& stalls = stalls_.at(side);
  return stalls ? *stalls : stalls.emplace(stops_of(scenario_, run(side).trace));
}

namespace {

Result start_session(const LoadedWorld& world, const val& document, const val& go_on) {
  return guarded([&] { return Session(world, document, go_on); });
}

Result summary(const Session& session) {
  return guarded([&] { return summary_of(session); });
}

/// Nothing for a tick that this build cannot replay.
Result events(Session& session, std::size_t side, std::size_t tick) {
  return guarded([&] {
    const SideRun& run = session.run(side);
    if (!run.world || (tick > 0 && tick >= run.trace.size())) {
      return val::undefined();
    }
    return parsed(write_events(*run.world, session.replay(side).events(static_cast<std::int64_t>(tick))));
  });
}

/// Nothing unless the tick is part of a stall. It has no reason if this build cannot replay the side.
Result stall(Session& session, std::size_t side, int tick) {
  return guarded([&] {
    const std::optional<Stall> found = stall_at(session.stalls(side), tick);
    const SideRun& run = session.run(side);
    if (!found || (!run.world && run.trace.empty())) {
      return val::undefined();
    }
    JsonWriter out;
    out.begin_object().key("ticks").integer(found->ticks());
    if (run.world) {
      const StopReason reason = explain_stall(session.replay(side), tick);
      out.key("reason").begin_object().key("sentence").string(reason.sentence).key("note").string(reason.note);
      out.key("tick").integer(reason.tick).key("subStep").integer(reason.sub_step).key("cell").integer(reason.cell);
      out.key("instance").integer(reason.instance).key("part").integer(reason.part).end_object();
    }
    return parsed(out.end_object().text());
  });
}

Position center_of(const Sphere& sphere, const TraceRow& row) {
  return {row.position.cell, row.position.origin + sphere.center};
}

/// How far the side's foot centre is past the portal between two cells, or nothing if none joins them.
Result past_portal(const Session& session, const LoadedWorld& world, std::size_t side, std::size_t tick, CellId from,
                   CellId to) {
  return guarded([&] {
    const SideRun& run = session.run(side);
    const Position center = center_of(session.scenario().mover.foot(), run.trace.at(tick));
    const std::optional<float> distance = distance_past_portal(*world.builds().under(run.side.rules), from, to, center);
    return distance ? val(*distance) : val::undefined();
  });
}

/// What is seen from the centre of the mover's top sphere.
Result sight(const Session& session, const LoadedWorld& world, std::size_t side, std::size_t tick) {
  return guarded([&] {
    const SideRun& run = session.run(side);
    const World& built = *world.builds().under(run.side.rules);
    const Position eye = center_of(session.scenario().mover.spheres().back(), run.trace.at(tick));
    const Vec3 shift = block_offset(session.scenario().start.cell, eye.cell);
    const Sight seen = look_from(built, eye);

    JsonWriter out;
    const auto write_id = [&out](CellId id) { out.integer(id); };
    out.begin_object().key("eye").vec3(eye.origin + shift).key("outdoors").boolean(seen.outdoors);
    out.key("cells").array(seen.cells, write_id).key("stabList").array(stab_list(built, eye.cell), write_id);
    out.key("views").array(seen.views, [&](const PortalView& view) {
      out.array(view.outline, [&](Vec3 corner) { out.vec3(corner + shift); });
    });
    return parsed(out.end_object().text());
  });
}

Result switch_effects(const Session& session, const val& report) {
  return guarded([&] {
    const auto progress = [&](std::int64_t done, std::int64_t total) {
      report(static_cast<double>(done), static_cast<double>(total));
    };
    JsonWriter out;
    out.array(which_switch(session.scenario(), session.runs(), progress), [&out](const SwitchEffect& effect) {
      out.begin_object().key("name").string(effect.name);
      out.key("a").string(effect.value_a).key("b").string(effect.value_b);
      out.key("gap").number(effect.alone.widest_gap);
      if (effect.alone.first) {
        out.key("firstTick").integer(effect.alone.first->tick);
      }
      out.key("explainsAll").boolean(effect.explains_all).key("isCause").boolean(effect.is_cause()).end_object();
    });
    return parsed(out.text());
  });
}

TextResult trace_text(const Session& session, std::size_t side) {
  return guarded<TextResult>([&] { return write_trace(session.run(side).trace); });
}

TextResult review(const Session& session, const std::string& url) {
  return guarded<TextResult>(
      [&] { return review_markdown(truly_titled(session.scenario(), session.runs()), session.runs(), url); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(session) {
  emscripten::class_<Session>("Session")
      .function("summary", &summary)
      .function("events(side, tick)", &events)
      .function("stall(side, tick)", &stall)
      .function("pastPortal(world, side, tick, from, to)", &past_portal)
      .function("sight(world, side, tick)", &sight)
      .function("switchEffects(report)", &switch_effects)
      .function("traceText(side)", &trace_text)
      .function("review(url)", &review);
  emscripten::function("startSession(world, document, goOn)", &start_session);
}

}  // namespace footfall::wasm
