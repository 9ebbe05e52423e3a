#include "dat/scenery.hpp"
#include "dat_pair.hpp"
#include "elementary.hpp"
#include "files.hpp"
#include "import_support.hpp"
#include "links.hpp"
#include "orientation.hpp"
#include "sides_support.hpp"
#include "world_json.hpp"

// The expected rotations are pinned from the rules. None came from running this code.

namespace footfall::test {
namespace {

/// 2° about X.
constexpr Quaternion kTilted{0.9998477F, 0.017452406F, 0, 0};

TEST(Pitch, ANoseFollowsItsPathOnEveryHeadingOnlyUnderOwn) {
  const auto along = [](Vec3 path, Pitch axis) { return rotation_along(path, axis, Arithmetic::single); };
  constexpr Quaternion kWest{-0.6708204F, -0.22360682F, -0.22360682F, -0.6708204F};

  EXPECT_EQ(along({0, 4, 3}, Pitch::own), (Quaternion{0.9486833F, 0.31622782F, 0, 0}));
  EXPECT_EQ(along({0, 4, 3}, Pitch::world), (Quaternion{0.9486833F, 0, 0.31622782F, 0}));
  EXPECT_EQ(along({4, 0, 3}, Pitch::own), (Quaternion{0.6708204F, 0.22360682F, -0.22360682F, -0.6708204F}));
  EXPECT_EQ(along({4, 0, 3}, Pitch::world), (Quaternion{0.6708204F, -0.22360682F, 0.22360682F, -0.6708204F}));
  EXPECT_EQ(along({-4, 0, 3}, Pitch::own), kWest);
  EXPECT_EQ(along({-4, 0, 3}, Pitch::world), kWest);
  EXPECT_EQ(along({}, Pitch::own), std::nullopt);
}

TEST(Pitch, TiltedSceneryKeepsTheRiseOfItsNose) {
  const Quaternion posed = dat::with_heading(kTilted, elementary::kPi / 2, Pitch::own);

  EXPECT_NEAR(posed.w, 0.706999, 1e-6);
  EXPECT_NEAR(posed.x, 0.012333, 1e-6);
  EXPECT_NEAR(posed.y, -0.012333, 1e-6);
  EXPECT_NEAR(posed.z, -0.706999, 1e-6);
  EXPECT_EQ(dat::with_heading({}, 1, Pitch::own), dat::with_heading({}, 1, Pitch::world));
}

/// The fixtures' data files, in a folder, with every scenery template tilted.
class TiltedScenery : public testing::Test {
 protected:
  TiltedScenery() {
    constexpr std::size_t kFirstRotation = 24;
    constexpr std::size_t kTemplateBytes = 76;
    const std::string rotation = Fields().floats({kTilted.w, kTilted.x, 0, 0}).bytes;
    std::string portal_file = fixture_text("dat/client_portal.dat");
    DatPair::edit(portal_file, [&](DatImage& image) {
      for (auto& [id, record] : image.records) {
        for (std::size_t at = kFirstRotation; id >> 24U == 0x12 && at < record.size(); at += kTemplateBytes) {
          record.replace(at, rotation.size(), rotation);
        }
      }
    });
    cli::write_file(folder / "client_portal.dat", portal_file);
    std::filesystem::copy(fixture("dat/client_cell_1.dat"), folder / "client_cell_1.dat");
  }

  [[nodiscard]] WorldDescription imported(std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {"import", "--dat", folder.path(), "--landblock", "0x7F3F"});
    const CommandResult result = run_footfall(flags);
    return read_world(result.out, result.err);
  }

  ScratchFolder folder;
};

TEST_F(TiltedScenery, IsImportedAsTheClientPosesItUnlessTheRulesSayOtherwise) {
  const WorldDescription own = imported({});

  EXPECT_TRUE(own == imported({"--rules", "ace,pitch=own"}));
  EXPECT_FALSE(own == imported({"--rules", "ace"}));
}

TEST_F(TiltedScenery, KeepsAcesPoseInAVersionOneLinkAndNeedsVersionTwoForItsOwn) {
  for (const auto& [pitch, version, rules] :
       {std::tuple(Pitch::world, "#v1.", "ace"), std::tuple(Pitch::own, "#v2.", "retail")}) {
    Link link{.scenario = fixture_scenario("dat/cottage"), .place = {0x7F3F}};
    link.scenario.scenery_pitch = pitch;
    const std::string url = cli::link_url(link);
    const ScratchFolder added;
    const CommandResult result = run_footfall({"add", url, added.path(), "--name", "it", "--dat", folder.path()});

    EXPECT_TRUE(holds(url, version)) << url;
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_TRUE(*cli::load_scenario(added / "it.scenario.json").world == imported({"--rules", rules})) << rules;
  }
}

TEST_F(TiltedScenery, AnImportSaysWhetherThePitchMattered) {
  const auto pitch_of = [](const std::string& portal_file) {
    return game_data(fixture_text("dat/client_cell_1.dat"), portal_file).import_landblocks({0x7F3F}).scenery_pitch;
  };

  EXPECT_EQ(pitch_of(cli::read_bytes(folder / "client_portal.dat")), Pitch::own);
  EXPECT_EQ(pitch_of(fixture_text("dat/client_portal.dat")), Pitch::world);
}

}  // namespace
}  // namespace footfall::test
