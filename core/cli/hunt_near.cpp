#include "hunt_near.hpp"

#include <span>

#include "console.hpp"
#include "hunt_folder.hpp"
#include "json_writer.hpp"
#include "links.hpp"
#include "location_json.hpp"
#include "markdown.hpp"
#include "progress_bar.hpp"
#include "rules_text.hpp"
#include "text.hpp"

namespace footfall::cli {
namespace {

/// The report in its three forms, and the traps as files.
class NearWriter {
 public:
  NearWriter(const TrapReport& report, const Scenario& base, const std::vector<LandblockId>& place,
             const TrapSearch& search)
      : place_(place), worlds_(base) {
    for (const std::string& line : reading_of(report.location, "--near")) {
      add_paragraph(line);
    }
    json_.begin_object().key("format").string(kHuntFormat).key("seed").integer(search.seed);
    json_.key("walks").integer(search.walks).key("unplaced").integer(report.unplaced);
    json_.key("rules").array(std::vector{base.rules}, [&](const Rules& rules) { json_.string(rules_text(rules)); });
    json_.key("near").string(teleloc_text(report.location.position, report.location.rotation));
    json_.key("summary").string(report.summary);
    // A location that is no trap is told apart from the findings.
    std::span<const SpotTried> traps = report.spots;
    if (!traps.front().is_trap()) {
      json_.key("location");
      add_spot(traps.front(), true);
      traps = traps.subspan(1);
    }
    json_.key("findings").array(traps, [&](const SpotTried& spot) { add_spot(spot, &spot == report.spots.data()); });
    json_.end_object();
    text_ += "\n";
    add_paragraph(report.summary);
  }

  void write(const WrittenFolder& folder, const WorldDescription& world) {
    if (!folder.path.empty()) {
      write_hunt(folder, findings_, world, printable(markdown_, "\n"), json_.text() + "\n");
    }
    print(text_);
  }

 private:
  void add_paragraph(const std::string& words) {
    text_ += words + "\n";
    markdown_ += "\n" + markdown_text(words) + "\n";
  }

  Runs runs_of(const Scenario& scenario) { return {run_side(scenario, {scenario.rules}, worlds_)}; }

  void add_spot(const SpotTried& spot, bool is_location) {
    const Runs runs = runs_of(spot.scenario);
    const std::string url = evidence_url(spot.scenario, runs, place_);
    const std::string heading = (is_location ? "At the location: " : "Nearby: ") + spot.title;
    const std::string at = teleloc_text(spot.position);
    text_ += "\n" + heading + "\n  " + at + "\n  " + spot.sentence + "\n  " + url + "\n";
    markdown_ += "\n### " + markdown_link(markdown_text(heading), url) + "\n\n`" + at + "`\n\n" +
                 markdown_text(spot.sentence) + "\n\n";
    json_.line_break().begin_object().key("kind").string(spot.is_trap() ? "stuck" : "none");
    json_.key("hold").string(hold_name(spot.hold)).key("title").string(spot.title).key("at").string(at);
    json_.key("sightings").integer(spot.sightings).key("tick").integer(spot.tick);
    json_.key("verdict").string(spot.sentence).key("link").string(url);
    if (spot.is_trap()) {
      const Finding finding{.topic = {Oddity::stuck}, .scenario = spot.scenario, .runs = runs};
      findings_.push_back(standing_alone(finding, findings_.size()));
      json_.key("scenario").string(findings_.back().file).key("ticks").integer(spot.scenario.total_ticks());
    }
    json_.key("ways").array(spot.ways, [&](const WayTried& way) { add_way(way); }).end_object();
  }

  void add_way(const WayTried& way) {
    const std::string url = evidence_url(way.scenario, runs_of(way.scenario), place_);
    const std::string words = (way.leads_out ? "leads out. " : "closed. ") + way.sentence;
    text_ += "  " + way.name + ": " + words + "\n    " + url + "\n";
    markdown_ += "- " + markdown_link(markdown_text(way.name), url) + ": " + markdown_text(words) + "\n";
    json_.line_break().begin_object().key("way").string(way.name).key("leads_out").boolean(way.leads_out);
    json_.key("reason").string(way.sentence).key("link").string(url).end_object();
  }

  const std::vector<LandblockId>& place_;
  Worlds worlds_;
  std::string text_;
  std::string markdown_ = "## Why am I stuck here?\n";
  JsonWriter json_;
  std::vector<WrittenFinding> findings_;
};

}  // namespace

Exit hunt_near(const Scenario& base, const std::vector<LandblockId>& place, const Location& location,
               const TrapSearch& search, const WrittenFolder& folder) {
  if (!folder.path.empty()) {
    folder.require_room();
  }
  ProgressBar bar("walks", search.walks);
  const TrapReport report =
      find_traps(base, location, "--near", search, [&](std::int64_t /*done*/) { bar.advance(1); });
  NearWriter(report, base, place, search).write(folder, *base.world);
  return report.traps() == 0 && report.spots.front().hold == Hold::free ? Exit::success : Exit::difference;
}

}  // namespace footfall::cli
