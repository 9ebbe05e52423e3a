#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "build_world.hpp"
#include "client_link.hpp"
#include "files.hpp"
#include "fixtures.hpp"
#include "host.hpp"
#include "json_reader.hpp"
#include "links.hpp"
#include "scenario_json.hpp"
#include "sides_support.hpp"
#include "trace_jsonl.hpp"

namespace footfall::test {
namespace {

const std::string kPublic = "https://example.org/footfall/";

std::string downhill() { return fixture("gallery/downhill.scenario.json"); }
std::string game_cottage() { return fixture("dat/cottage.scenario.json"); }
std::string cottage_world() { return fixture("worlds/cottage.world.json"); }

/// `before` is the start of the shell's line, such as a pipe or a variable.
cli::ProcessResult run_after(const std::string& before, const std::string& arguments) {
  return cli::run_process(before + " " + cli::shell_word(footfall_program().string()) + " " + arguments, 60);
}

TEST(LinkCommands, AllTrimTheWorldAndWarnOfTheGamesGeometryOnce) {
  const ScratchFolder folder;
  Scenario walk = fixture_scenario("dat/cottage");
  walk.world_path.clear();
  walk.start = {0x7F400001, {20, 20, 100}};
  walk.inputs = {{20, {4, 0}}};
  const std::string file = folder / "walk.scenario.json";
  cli::write_file(file, write_scenario(walk));
  walk.rules.gravity = -5;
  cli::write_file(folder / "walk.trace.jsonl", write_trace(run_scenario(walk)));

  for (std::vector<std::string> line :
       std::vector<std::vector<std::string>>{{"link"},
                                             {"diff", "--b", "legacy"},
                                             {"check"},
                                             {"explain", "--tick", "3"},
                                             {"sweep", "--vary", "speed", "--from", "1", "--to", "2", "--step", "1"}}) {
    SCOPED_TRACE(line[0]);
    line.insert(line.begin() + 1, file);
    const CommandResult result = run_footfall(line);
    EXPECT_LT(url_in(result.out).size(), 2000);
    EXPECT_TRUE(cli::open_link(url_in(result.out)).trimmed);
    EXPECT_TRUE(holds(result.err, "game's data files")) << result.err;
    EXPECT_EQ(result.err.find("game's data files"), result.err.rfind("game's data files"));
  }
}

TEST(LinkCommands, WarnOfARunThatMayLeaveATrimmedWorld) {
  const std::string url = url_in(run_footfall({"link", game_cottage()}).out);
  EXPECT_TRUE(holds(run_footfall({"diff", url, "--b", "legacy"}).err, "only the geometry near"));
  EXPECT_FALSE(holds(run_footfall({"link", url}).err, "only the geometry near"));
}

TEST(LinkCommands, WarnOfALinkTooLongForAComment) {
  const ScratchFolder folder;
  Scenario scenario = cli::load_scenario(downhill());
  scenario.world_path.clear();
  std::mt19937 letters(static_cast<unsigned>(scenario.name.size()));
  std::generate_n(std::back_inserter(scenario.name), 90'000, [&] { return static_cast<char>('a' + letters() % 26); });
  cli::write_file(folder / "long.json", write_scenario(scenario));
  EXPECT_TRUE(holds(run_footfall({"link", folder / "long.json"}).err, "too long for a comment"));
  EXPECT_EQ(run_footfall({"link", downhill(), "--base-url", kPublic}).err, "");
}

TEST(LinkCommands, ReadALinkFromAFileOrStandardInput) {
  const ScratchFolder folder;
  const std::string url = url_in(run_footfall({"link", downhill(), "--b", "legacy"}).out);
  const std::string trace = run_footfall({"run", url}).out;
  std::string utf16 = "\xFF\xFE";
  for (const char c : url + "\r\n") {
    utf16 += {c, '\0'};
  }
  const std::string file = folder / "link.txt";
  for (const std::string& text : {utf16, url.substr(url.find('#') + 1), url.substr(0, 70) + "\r\n" + url.substr(70),
                                  run_footfall({"link", url, "--markdown"}).out, "# Look\n" + url + "\nThanks\n"}) {
    cli::write_file(file, text);
    EXPECT_EQ(run_footfall({"run", file}).out, trace) << text;
  }
  const std::string pipe = "cat " + cli::shell_word(file) + " |";
  EXPECT_EQ(run_after(pipe, "run -").out, trace);
  EXPECT_EQ(run_after(pipe, "check -").status, 0);
  EXPECT_EQ(run_after(pipe, "diff /dev/stdin").status, 1);
  EXPECT_EQ(run_after(pipe, "add - " + cli::shell_word((folder / "new").string())).status, 0);

  cli::write_file(file, url.substr(0, 70));
  EXPECT_TRUE(holds(run_footfall({"run", file}).err, "cut short"));
}

TEST(LinkCommands, RememberAPublicAddress) {
  const ScratchFolder folder;
  const std::string settings = "FOOTFALL_BASE_URL= XDG_CONFIG_HOME=" + cli::shell_word(folder.path().string());
  const std::string link = "link " + cli::shell_word(downhill());
  EXPECT_TRUE(holds(run_after(settings, link).err, "no one else can open"));
  EXPECT_EQ(run_after(settings, "address http://localhost:1/").status, 2);
  EXPECT_EQ(run_after(settings, "address " + kPublic).out, kPublic + "\n");

  const cli::ProcessResult result = run_after(settings, link);
  EXPECT_TRUE(result.out.starts_with(kPublic + "#v1."));
  EXPECT_EQ(result.err, "");
  EXPECT_TRUE(holds(run_after(settings, link + " --base-url file:///f.html").err, "no one else can open"));
  EXPECT_EQ(run_after(settings, "address --forget").out, "http://localhost:5173/\n");
}

TEST(LinkCommands, CarryALogOrACaptureWithItsResult) {
  for (const auto& [command, name] : {std::pair{"cells", "skewed.txt"}, {"replay", "capture.jsonl"}}) {
    SCOPED_TRACE(command);
    const CommandResult author = run_footfall({command, cottage_world(), fixture("openac") / name, "--rules", "ace"});
    const std::string url = url_in(author.out);
    EXPECT_TRUE(holds(url, "#v2."));
    const ClientRows rows = cli::open_link(url).client_files.at(0);
    EXPECT_EQ(rows.name, name);
    EXPECT_TRUE(holds(author.out, rows.result.substr(0, 40)));

    const CommandResult reader = run_footfall({command, url});
    EXPECT_EQ(reader.status, author.status);
    const auto without_noise = [](std::string out) {
      const std::size_t line = out.find("Passed over");
      return line == std::string::npos ? out : out.erase(line, out.find('\n', line) + 1 - line);
    };
    EXPECT_EQ(reader.out, without_noise(author.out));
    EXPECT_EQ(cli::open_link(url_in(run_footfall({"link", url}).out)).client_files.at(0), rows);
    EXPECT_EQ(JsonValue::parse(run_footfall({command, url, "--json"}).out, "")["link"].string(), url_in(reader.out));
  }
  EXPECT_EQ(run_footfall({"cells", cottage_world()}).status, 2);
}

TEST(LinkedRows, LeaveOutOtherOutputAndSayWhatHadNoRoom) {
  const std::string row = "[fcl] seed=0xA9B40031 px=155 py=17 pz=94 picked=0xA9B40170";
  const auto world = build_world(*cli::load_world(cottage_world()), Registration::full);
  ClientRows log{.text = "password\nC:\\Users\\me> " + row + "\n"};
  EXPECT_EQ(linked_rows(log, check_rows(log, world, {})).text, "\n" + row);

  const std::string long_row = row + std::string(kMostLinkedRowBytes / 3, '.').insert(0, " ") + "\n";
  log.text = long_row + long_row + long_row + long_row;
  const ClientRows part = linked_rows(log, check_rows(log, world, {}));
  EXPECT_EQ(part.left_out, 2);
  EXPECT_TRUE(holds(part.result, "of 4 rows")) << part.result;
  EXPECT_EQ(linked_rows(part, check_rows(part, world, {})), part);
}

TEST(SavedPage, HoldsTheMomentAndKeepsTextAsText) {
  const ScratchFolder folder;
  Scenario scenario = cli::load_scenario(downhill());
  scenario.world_path.clear();
  scenario.name = "</script><img src=x> \"RESULTS\" #v1.AAAA";
  const std::string file = folder / "odd.json";
  const std::string page = folder / "odd.html";
  cli::write_file(file, write_scenario(scenario));
  ASSERT_EQ(run_footfall({"link", file, "--tick", "7", "--html", page}).status, 0);
  EXPECT_FALSE(holds(cli::read_text(page), "<img"));
  EXPECT_EQ(cli::open_link(page).scenario.name, scenario.name);
  EXPECT_EQ(cli::open_link(page).tick, 7);

  const std::string playground = folder / "footfall.html";
  const std::string script = R"(<script type="module" crossorigin>start()</script>)";
  cli::write_file(playground, R"(<!doctype html><meta name="footfall-link" content="#v1.older">)" + script);
  ASSERT_EQ(run_footfall({"link", file, "--tick", "9", "--html", page, "--page", playground}).status, 0);
  EXPECT_TRUE(cli::read_text(page).ends_with(script));
  EXPECT_EQ(cli::open_link(page).tick, 9);
}

TEST(SavedPage, ReplacesNoOtherFileAndNeedsAPageThatCanHoldALink) {
  const ScratchFolder folder;
  const std::string mine = folder / "mine.html";
  cli::write_file(mine, "<!doctype html>Mine");
  EXPECT_EQ(run_footfall({"link", downhill(), "--html", mine}).status, 2);
  EXPECT_EQ(cli::read_text(mine), "<!doctype html>Mine");
  EXPECT_TRUE(holds(run_footfall({"link", downhill(), "--html", folder / "new.html", "--page", mine}).err, "too old"));
}

}  // namespace
}  // namespace footfall::test
