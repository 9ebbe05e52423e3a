#include <gtest/gtest.h>

#include <fstream>

#include "host.hpp"
#include "json_reader.hpp"
#include "links.hpp"
#include "track_support.hpp"

namespace footfall::tracks {
namespace {

const std::string kCottage = test::fixture("worlds/cottage.world.json").string();

std::string path_of(const std::string& name) { return test::fixture("recordings/" + name).string(); }

TEST(TrackCommand, CountsInJsonAndExitsWith1OnlyIfALegIsBlocked) {
  const test::CommandResult result =
      test::run_footfall({"track", path_of("walk.pcapng"), "--world", kCottage, "--json"});
  const JsonValue json = JsonValue::parse(result.out, "");

  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(json["fixes"].text(), "27");
  EXPECT_EQ(json["legs"].text(), R"({"air":1,"correction":1,"driven":1,"ground":22,"teleport":1,"too_far":0})");
  EXPECT_EQ(json["keys"].text(), R"({"agree":13,"checked":13})");
  EXPECT_EQ(json["walks"].text(), R"({"blocked":1,"not_checkable":0,"reached":22})");
  EXPECT_EQ(test::run_footfall({"track", path_of("walk.pcapng")}).status, 0);
}

TEST(TrackCommand, EachFindingsLinkOpensUnderTheRulesGiven) {
  const JsonValue json = JsonValue::parse(
      test::run_footfall({"track", path_of("walk.pcap"), "--world", kCottage, "--rules", "ace", "--json"}).out, "");

  ASSERT_EQ(json["findings"].size(), 2U);
  for (const JsonValue& finding : json["findings"].items()) {
    const Link link = cli::open_link(finding["link"].string());
    EXPECT_EQ(link.a.rules, Rules(Preset::ace));
    EXPECT_EQ(make_link(link.scenario, run_sides(link.scenario, link.a, link.b)).hash, link.hash);
  }
}

TEST(TrackCommand, NothingPrivateReachesAnyOutputOrLink) {
  for (const char* name : {"walk.pcap", "walk.pcapng", "walk-cut.pcap", "walk.jsonl", "openac.log"}) {
    std::string seen;
    for (const std::vector<std::string>& flags :
         {std::vector<std::string>{"--world", kCottage}, {"--json"}, {"--markdown", "--world", kCottage}}) {
      std::vector<std::string> arguments{"track", path_of(name)};
      arguments.insert(arguments.end(), flags.begin(), flags.end());
      const test::CommandResult result = test::run_footfall(arguments);
      EXPECT_LT(result.status, 2);
      seen += result.out + result.err;
    }
    // A link is compressed, so each is opened and then left out, where it could spell anything by chance.
    std::size_t links = 0;
    for (std::size_t at = seen.find("#v"); at != std::string::npos; at = seen.find("#v", at), ++links) {
      const std::size_t size = seen.find_first_of("\n\")", at) - at;
      seen.replace(at, size, cli::inflate_raw(link_bytes(seen.substr(at, size)), limits::kLinkBytes).bytes);
    }
    EXPECT_GE(links, 4U);
    for (const char* secret : {"SECRET", "534543524554", "192.0.2.50", "50000007", "50000008", "1342177287", name}) {
      const bool names_the_cut_file = secret == name && seen.find("ends within") != std::string::npos;
      EXPECT_TRUE(names_the_cut_file || seen.find(secret) == std::string::npos) << name << " gave away " << secret;
    }
  }
}

TEST(TrackCommand, AnotherCommandGivenACaptureQuotesNoneOfIt) {
  for (const std::vector<std::string>& arguments : {std::vector<std::string>{"run", path_of("walk.pcap")},
                                                    {"import", path_of("walk.pcap")},
                                                    {"run", path_of("walk.jsonl")},
                                                    {"replay", kCottage, path_of("walk.pcap")},
                                                    {"cells", kCottage, path_of("openac.log")},
                                                    {"track", path_of("path.csv"), "--world", path_of("walk.pcap")}}) {
    const test::CommandResult result = test::run_footfall(arguments);
    EXPECT_EQ(result.status, 2) << arguments[0];
    EXPECT_EQ(result.err.find("broken JSON"), std::string::npos) << result.err;
    EXPECT_EQ((result.out + result.err).find("SECRET"), std::string::npos) << arguments[0];
  }
}

TEST(TrackCommand, ACreaturesNameStaysTextInMarkdown) {
  const test::ScratchFolder folder;
  std::ofstream(folder / "log") << "[position] t=1 s=2 update 0x80000001 \"<b>|*x*\" seq=1/1/0/0 ground=yes "
                                   "server=0xA9B40031 (1, 2, 3)\n";

  EXPECT_EQ(test::run_footfall({"track", (folder / "log").string(), "--markdown"}).out.find("<b>|*x*"),
            std::string::npos);
}

TEST(TrackCommand, RefusesFlagsThatExcludeEachOther) {
  EXPECT_EQ(test::run_footfall({"track", path_of("path.csv"), "--world", kCottage, "--dat", "."}).status, 2);
  EXPECT_EQ(test::run_footfall({"track", path_of("path.csv"), "--json", "--markdown"}).status, 2);
}

}  // namespace
}  // namespace footfall::tracks
