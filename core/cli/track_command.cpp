#include <filesystem>
#include <istream>
#include <memory>
#include <optional>
#include <utility>

#include "console.hpp"
#include "files.hpp"
#include "game_files.hpp"
#include "host.hpp"
#include "links.hpp"
#include "places.hpp"
#include "progress_bar.hpp"
#include "recording/read_tracks.hpp"
#include "track/scenes.hpp"
#include "track/track_report.hpp"

namespace footfall::cli {
namespace {

struct TrackArguments {
  std::string file;
  std::string world;
  std::string dat;
  std::string rules = "retail";
  bool json = false;
  bool markdown = false;
};

/// Draws a bar on a terminal, for a job with at least `least` to do.
ReportProgress progress_on_terminal(const std::string& what, std::size_t least) {
  if (!errors_go_to_terminal()) {
    return [](std::size_t /*done*/, std::size_t /*total*/) {};
  }
  return [what, least, bar = std::make_shared<std::optional<ProgressBar>>(), shown = std::size_t{0}](
             std::size_t done, std::size_t total) mutable {
    if (total >= least) {
      if (!*bar) {
        bar->emplace(what, static_cast<std::int64_t>(total));
      }
      (*bar)->advance(static_cast<std::int64_t>(done - std::exchange(shown, done)));
    }
  };
}

tracks::TrackFile read_recording(const std::string& path) {
  constexpr std::size_t kMegabyte = 1'000'000;
  std::error_code no_size;
  const std::uintmax_t size = std::filesystem::file_size(path, no_size);
  const std::unique_ptr<std::istream> stream = open_stream(path);
  const ReportProgress progress = progress_on_terminal("MB read", 20);
  std::string piece(kMegabyte, '\0');
  std::size_t pieces = 0;
  const auto read_more = [&] {
    const auto count = static_cast<std::size_t>(stream->read(piece.data(), std::ssize(piece)).gcount());
    if (stream->bad()) {
      throw InputError(path, "", "it cannot be read to its end");
    }
    if (count == kMegabyte && !no_size && ++pieces <= size / kMegabyte) {
      progress(pieces, static_cast<std::size_t>(size / kMegabyte));
    }
    return std::string_view(piece).substr(0, count);
  };
  return tracks::read_tracks(read_more, path);
}

tracks::Grounds grounds_of(const TrackArguments& given) {
  const Rules rules = rules_argument("--rules", given.rules);
  if (!given.world.empty() && !given.dat.empty()) {
    throw InputError("", "--dat", "give either it or --world, and not both");
  }
  if (!given.world.empty()) {
    return {rules, tracks::Ground{.description = load_world(given.world)}};
  }
  const std::string folder = given.dat.empty() ? game_folder() : given.dat;
  return folder.empty() ? tracks::Grounds(rules)
                        : tracks::Grounds(rules, std::make_shared<GameData>(open_game_data(folder)));
}

Exit track(const TrackArguments& given) {
  if (given.json && given.markdown) {
    throw InputError("", "--markdown", "give either it or --json, and not both");
  }
  tracks::Grounds grounds = grounds_of(given);
  const tracks::TrackFile file = read_recording(given.file);
  if (!file.tally.cut.empty()) {
    note("warning: " + given.file + ": " + file.tally.cut);
  }
  const tracks::Examination examined = tracks::examine(file, grounds, progress_on_terminal("legs checked", 20'000));
  tracks::Scenes scenes(file, examined, grounds);
  std::vector<std::string> links;
  links.reserve(examined.findings.size());
  for (const tracks::Finding& finding : examined.findings) {
    try {
      links.push_back(link_url(tracks::link_to(scenes.of(finding))));
    } catch (const InputError& error) {
      links.emplace_back();
      note("warning: there is no link to " + tracks::seconds_text(finding.time) + ": " + error.cause());
    }
  }
  const tracks::Report report{file, examined, grounds.rules(), links};
  if (given.json) {
    print(tracks::report_json(report));
  } else {
    print(given.markdown ? tracks::report_markdown(report) : tracks::report_text(report));
  }
  if (!examined.had_world) {
    note("give --world WORLD or --dat DIR to see whether geometry blocks a leg");
  }
  return examined.has_blocked_leg() ? Exit::difference : Exit::success;
}

}  // namespace

void track_command(Arguments& arguments) {
  auto& given = arguments.command<TrackArguments>(
      "track", "Find the corrections and blocked legs in a packet capture or a position log", track);
  arguments.required("FILE", given.file,
                     "A pcap or pcapng capture, a message list, a plain log as CSV or JSON Lines, or OpenAC's "
                     "position log. - is standard input");
  arguments.optional("--world", given.world, "The world file in which it was recorded");
  arguments.optional("--dat", given.dat, "Or the folder of the game's files. Default: FOOTFALL_DAT_DIR");
  arguments.optional("--rules", given.rules, "The rules to walk by. With ace, it asks whether a server could follow");
  arguments.flag("--json", given.json, "Print JSON");
  arguments.flag("--markdown", given.markdown, "Print Markdown, for an issue");
  declare_base_url(arguments);
  arguments.footer("Exit status is 1 if a leg is blocked. No password, chat, address or player's name is printed.\n\n" +
                   rules_help());
}

}  // namespace footfall::cli
