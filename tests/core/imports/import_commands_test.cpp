#include "import_support.hpp"
#include "json_reader.hpp"
#include "world_json.hpp"

namespace footfall::test {
namespace {

std::string path_of(const std::string& relative) { return fixture(relative).string(); }
std::string cottage() { return path_of("worlds/cottage.world.json"); }

/// As Windows PowerShell saves redirected output.
std::string as_utf16(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char c : ascii) {
    bytes += c == '\n' ? std::string("\r\0\n\0", 4) : std::string{c, '\0'};
  }
  return bytes;
}

TEST(ImportCommand, DumpsGiveAWorldAndNotes) {
  const CommandResult result = run_footfall(
      {"import", path_of("openac"), path_of("openac/capture.jsonl"), "--place", "0x01000001*2=0xA9B40031 150 20 94"});

  ASSERT_EQ(result.status, 0) << result.err;
  const WorldDescription world = read_world(result.out, "");
  EXPECT_EQ(world.landblocks.at(0).cells.size(), 3);
  EXPECT_EQ(world.landblocks[0].objects.at(0).scale, 2);
  EXPECT_TRUE(mentions(result.err, {"derived: ", "missing: ", "recovered 1"}));
}

TEST(ImportCommand, TheGamesFilesMatchInAnyLetterCase) {
  const ScratchFolder folder;
  std::filesystem::copy(fixture("dat/client_cell_1.dat"), folder / "CLIENT_Cell_1.DAT");
  std::filesystem::copy(fixture("dat/client_portal.dat"), folder / "Client_Portal.dat");
  const auto landblocks = [&](const std::string& radius) {
    const CommandResult result =
        run_footfall({"import", "--dat", folder.path(), "--landblock", "0x7F3F", "--radius", radius});
    return read_world(result.out, result.err).landblocks.size();
  };

  EXPECT_EQ(landblocks("0"), 1);
  EXPECT_EQ(landblocks("1"), 4);
}

TEST(ImportCommand, BadInputGivesStatusTwoAndItsCause) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"import"}, "no dump"},
      {{"import", cottage()}, "not an OpenAC dump"},
      {{"import", path_of("dat/client_portal.dat")}, "--dat"},
      {{"import", "--dat", path_of("dat")}, "--landblock"},
      {{"import", "--dat", path_of("dat"), "--landblock", "Holtburg"}, "Holtburg"},
      {{"import", "--dat", path_of("dat"), "--landblock", "0xA9B4"}, "no landblock 0xA9B4"},
      {{"import", "--dat", path_of("worlds"), "--landblock", "0xA9B4"}, "is missing"},
      {{"import", "--dat", path_of("nowhere"), "--landblock", "0xA9B4"}, "nowhere"},
      {{"cells", cottage(), cottage()}, "no [fcl]"},
      {{"replay", cottage(), path_of("openac/aligned.txt")}, "resolve record"},
      {{"visible", cottage(), "--at", "0N 0E"}, "no landblock"},
  };
  for (const auto& [arguments, cause] : cases) {
    const CommandResult result = run_footfall(arguments);

    EXPECT_EQ(result.status, 2) << cause;
    EXPECT_EQ(result.out, "");
    EXPECT_TRUE(mentions(result.err, {cause}));
  }
}

TEST(CellsCommand, PowerShellsUtf16ReadsAndAnAlignedLogPasses) {
  const ScratchFolder folder;
  cli::write_file(folder / "log.txt", as_utf16(fixture_text("openac/aligned.txt")));
  const CommandResult result = run_footfall({"cells", cottage(), folder / "log.txt", "--json"});

  EXPECT_EQ(result.status, 0);
  EXPECT_TRUE(mentions(result.out, {R"({"rows":8,"matched":8,"matched_shifted":0,"swept_matched":7,"skew":0,)"}));
}

TEST(CellsCommand, ASkewedLogFailsAndSaysHowToCaptureAgain) {
  const CommandResult result = run_footfall({"cells", cottage(), path_of("openac/skewed.txt")});

  EXPECT_EQ(result.status, 1);
  EXPECT_TRUE(mentions(result.out, {"MISS", "skewed by one frame", "Capture it again"}));
}

TEST(ReplayCommand, ADifferenceGivesStatusOneAndSymptomsComeFirst) {
  const CommandResult result =
      run_footfall({"replay", cottage(), path_of("openac/capture.jsonl"), "--rules", "ace", "--json"});
  const JsonValue json = JsonValue::parse(result.out, result.err);

  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(json["records"].number(), 10);
  EXPECT_EQ(json["results"].items()[0]["symptoms"].text(), R"(["stall"])");
}

TEST(VisibleCommand, ItChecksAgainstItsOwnOutputOrAListOfIds) {
  const ScratchFolder folder;
  const auto look = [&](const std::string& at, const std::string& golden) {
    cli::write_file(folder / "golden", golden);
    return run_footfall({"visible", cottage(), "--at", at, "--golden", folder / "golden"});
  };
  const std::string in_the_room = "@teleloc 0xA9B40171 [155.36 12 94.005]";
  const CommandResult first = run_footfall({"visible", cottage(), "--at", in_the_room, "--json"});

  EXPECT_TRUE(mentions(first.out, {R"("stab_list":["0xA9B40170","0xA9B40172"])", R"("outdoors":true)"}));
  EXPECT_TRUE(mentions(first.err, {"read as @teleloc 0xA9B40171 [155.360001 12.000000 94.004997]"}));
  EXPECT_EQ(look(in_the_room, first.out).status, 0);
  EXPECT_EQ(look(in_the_room, "0170, 0171 # two\n0xA9B40172\n").status, 0);
  EXPECT_EQ(look(in_the_room, "0170 0171").status, 1);
  EXPECT_TRUE(mentions(look("0xA9B40031 146 17 94", first.out).out, {"Missing (2): 0xA9B40171 0xA9B40172"}));
}

}  // namespace
}  // namespace footfall::test
