#include "file_kind.hpp"
#include "import_support.hpp"
#include "openac/capture_geometry.hpp"
#include "openac/openac_frame.hpp"
#include "recorded_sweep.hpp"
#include "replay_report.hpp"
#include "trace_jsonl.hpp"
#include "world_json.hpp"

namespace footfall::test {
namespace {

const char* const kThinLine =
    "[resolve] ent=0x000F4240 in=(155.300,15.500,94.000) cell=0xA9B40170 tgt=(155.300,15.100,94.000) "
    "out=(155.300,15.100,94.000) cell=0xA9B40171 ok=True groundedIn=True cp=valid hit=no walkable=True\n";

std::string capture_text() { return fixture_text("openac/capture.jsonl"); }
std::string first_line() { return capture_text().substr(0, capture_text().find('\n') + 1); }
Capture parse(const std::string& text) { return read_capture(text, "capture.jsonl"); }
WorldDescription cottage() { return world_from_dumps(cottage_dumps()).world; }
Replay replay(const Capture& capture) { return replay_capture(capture, built(cottage()), {}); }

TEST(Capture, ARecordIsOneSweepFromItsOwnState) {
  const CaptureRecord record = parse(first_line()).records.at(0);

  EXPECT_EQ(record.request.start, (Position{0xA9B40031, {155.36F, 17, 94}}));
  EXPECT_EQ(record.request.contact, (Contact{{{0, 0, 1}, -94}, 0xA9B40031}));
  EXPECT_TRUE(record.request.grounded && record.request.on_walkable && record.mover.edge_slide);
  EXPECT_EQ(record.mover.foot(), (Sphere{{0, 0, 0.48F}, 0.48F}));
  EXPECT_EQ(record.mover.head().center.z, 1.2F - 0.48F);
}

TEST(Capture, OnlyAVelocityThatRisesLeavesTheGround) {
  const auto with_velocity = [](const std::string& velocity) {
    return parse(replaced(first_line(), R"("velocity":{"x":0,"y":0,"z":0})", "\"velocity\":" + velocity))
        .records[0]
        .request;
  };

  EXPECT_TRUE(with_velocity(R"({"x":4,"y":0,"z":0})").grounded);
  EXPECT_TRUE(with_velocity(R"({"x":0,"y":0,"z":5})").leaving);
  EXPECT_FALSE(with_velocity(R"({"x":0,"y":0,"z":5})").grounded);
}

TEST(Capture, TheStateBitsGiveStallsAndContact) {
  const SweepRequest request =
      parse(replaced(first_line(), "\"transientState\":131", "\"transientState\":160")).records[0].request;

  EXPECT_EQ(request.stalls, 2);
  EXPECT_FALSE(request.contact || request.grounded);
}

TEST(Capture, WithoutABodyTheMoverIsGroundedWithNoPlane) {
  const SweepRequest request =
      parse(replaced(first_line(), "\"bodyBefore\":", R"("bodyBefore":null,"other":)")).records[0].request;

  EXPECT_TRUE(request.grounded && request.on_walkable && !request.contact);
}

TEST(Capture, HalfLinesAreListedAndTheRestIsRead) {
  const std::string half = first_line().substr(0, 300);
  const Capture capture = parse("A title\r\n\r\n" + first_line() + half + first_line() + half);

  ASSERT_EQ(capture.records.size(), 2);
  EXPECT_EQ(capture.records[1].line, 4);
  ASSERT_EQ(capture.skipped.size(), 2);
  EXPECT_EQ(capture.skipped[1].line, 5);
}

TEST(Capture, BrokenJsonIsPlacedOnlyByItsLineInTheFile) {
  const Capture capture = parse(first_line() + replaced(first_line(), "}\n", ",}\n"));

  ASSERT_EQ(capture.skipped.size(), 1);
  EXPECT_EQ(capture.skipped[0].line, 2);
  EXPECT_TRUE(capture.skipped[0].cause.starts_with("broken JSON")) << capture.skipped[0].cause;
}

TEST(Capture, AFileWithNoRecordIsRefused) {
  EXPECT_TRUE(refuses([] { parse(""); }, {"capture.jsonl", "empty"}));
  EXPECT_TRUE(refuses([] { parse("{\"tick\":0}\n"); }, {"line 1", "input"}));
  EXPECT_TRUE(refuses([] { parse(replaced(first_line(), "0.48", "0.049")); }, {"input.sphereRadius", "0.05"}));
}

TEST(Capture, TheLimitsHold) {
  EXPECT_EQ(parse(first_line() + repeated("{\n", kMostSkippedLines)).skipped.size(), kMostSkippedLines);
  EXPECT_TRUE(refuses([] { parse(first_line() + repeated("{\n", kMostSkippedLines + 1)); }, {"more than 1000"}));

  const auto of_length = [](std::size_t size) {
    return "{" + std::string(size + 1 - first_line().size(), ' ') + first_line().substr(1);
  };
  EXPECT_EQ(parse(of_length(kLongestCaptureLine)).records.size(), 1);
  EXPECT_TRUE(refuses([&] { parse(of_length(kLongestCaptureLine + 1)); }, {"longer than 65536"}));

  EXPECT_EQ(parse(repeated(kThinLine, kMostCaptureRecords)).records.size(), kMostCaptureRecords);
  EXPECT_TRUE(refuses([] { parse(repeated(kThinLine, kMostCaptureRecords + 1)); }, {"more than 250000"}));
}

TEST(Replay, EachRecordGetsItsAgreementAndCause) {
  std::string found;
  for (const ReplayedRecord& each : replay(parse(capture_text())).records) {
    found.append(each.cause == Cause::none ? agreement_name(each.agreement) : cause_name(each.cause)) += ' ';
  }

  EXPECT_EQ(found,
            "agrees agrees idle agrees only_recording_blocked cell_pick agrees surfaces missing_ground not_checkable ");
}

TEST(Replay, StallsFlipsAndLossesComeFirst) {
  const Replay result = replay(parse(capture_text()));
  std::vector<std::size_t> order = result.gravest_first();
  order.resize(6);

  // Line 4 is a flip too: line 6 undoes it from the same spot.
  EXPECT_EQ(order, (std::vector<std::size_t>{4, 3, 5, 6, 7, 8}));
  EXPECT_TRUE(mentions(replay_text(result), {"Stalls in the recording: 1", "Cell flips in the recording: 3",
                                             "Losses of contact in the recording: 1", "no cell 0xA9B4013F"}));
}

TEST(Replay, OpenAcsFrameIsTakenFromPointsAndPlanesAlike) {
  Capture capture = parse(capture_text());
  for (CaptureRecord& record : capture.records) {
    record = in_landblock_frames(record, {-192, 384, 0});
  }
  EXPECT_EQ(replay(capture).count(Agreement::agrees), 4);

  EXPECT_EQ(shift_into_cell(0xA9B3003C, {183, -111, 0}, std::nullopt), (Vec3{0, -192, 0}));
  EXPECT_EQ(shift_into_cell(0xA9B3003C, {192.1F, 81, 0}, std::nullopt), Vec3{});
  EXPECT_EQ(shifted({{0.6F, 0, 0.8F}, -120}, {200, 0, 0}).d, distance({{0.6F, 0, 0.8F}, -120}, {200, 0, 0}));
}

TEST(Replay, TheLimitOnAMovesLengthHolds) {
  Capture capture = parse(first_line() + first_line());
  capture.records[0].request.goal.y = 17 + kLongestReplayedMove;
  capture.records[1].request.goal.y = 17.1F + kLongestReplayedMove;
  const Replay result = replay(capture);

  EXPECT_EQ(result.records[0].agreement, Agreement::differs);
  EXPECT_EQ(result.records[1].agreement, Agreement::not_checkable);
}

TEST(Replay, ALogLineIsPlayedByTheDefaultMover) {
  const Replay result = replay(parse(std::string("noise\n12:00 ") + kThinLine));

  EXPECT_EQ(result.records.at(0).agreement, Agreement::agrees);
  EXPECT_EQ(result.records[0].ours.position.cell, 0xA9B40171);
}

TEST(Replay, ALogLineWhoseStartIsPushedAsideIsNotCheckable) {
  const auto with_shell = built(read_world(fixture_text("worlds/cottage.world.json"), "cottage.world.json"));
  const ReplayedRecord replayed = replay_capture(parse(kThinLine), with_shell, {}).records.at(0);

  EXPECT_EQ(replayed.agreement, Agreement::not_checkable);
  EXPECT_EQ(replayed.reason, "there is no room for the mover at its start");
}

TEST(Replay, ARecordOpensIntoItsEventsOrPlaysOn) {
  const CaptureRecord record = replay(parse(capture_text())).records[1].record;

  EXPECT_FALSE(inspect_record(record, built(cottage()), {}).empty());
  EXPECT_EQ(walk(record_scenario(record, {}, 10), cottage()).cells, (std::vector<CellIndex>{0x31, 0x170, 0x171}));
}

TEST(Replay, ARecordedSweepGivesItsEventsAgainUntilTheSceneChanges) {
  const auto world = built(cottage());
  for (const ReplayedRecord& each : replay(parse(capture_text() + kThinLine)).records) {
    if (each.agreement != Agreement::agrees && each.agreement != Agreement::differs) {
      continue;
    }
    const std::string text = write_recorded_sweep(each.record);
    Scenario scenario = record_scenario(each.record, {}, 1);
    const std::optional<EventLog> events = inspect_recorded_sweep(text, scenario, world, each.ours.position);

    EXPECT_EQ(write_sub_steps(1, events.value_or(EventLog{})),
              write_sub_steps(1, inspect_record(each.record, world, {})));
    EXPECT_TRUE(events) << each.record.line;
    scenario.start.cell = 0x01010001;
    EXPECT_FALSE(inspect_recorded_sweep(text, scenario, world, each.ours.position));
  }
}

TEST(Replay, AStartOutsideTheNamedCellIsASymptomAndTheCause) {
  const auto world = built(world_from_dumps(std::vector{read_dump(fixture_text("openac/hut/hut.json"), "")}).world);
  const std::string line = fixture_text("openac/hut/stale-cell.jsonl");
  const Replay result = replay_capture(parse(line), world, {});

  EXPECT_EQ(result.records.at(0).cause, Cause::stale_cell);
  EXPECT_TRUE(
      mentions(replay_text(result), {"Starts outside the named cell in the recording: 1", "470 mm outside 0100"}));
  EXPECT_EQ(replay_text(result).find("passed something"), std::string::npos);

  const auto outside = [&](const std::string& text) {
    return replay_capture(parse(text), world, {}).records[0].outside_cell;
  };
  const std::string outdoors = replaced(line, "1347420416", "1347420179");
  EXPECT_EQ(outside(outdoors), 0);
  EXPECT_NEAR(outside(replaced(outdoors, "62.47", "61.9")), 0.1F, 1e-4F);
  EXPECT_NEAR(outside(replaced(outdoors, "62.47", "72.5")), 0.5F, 1e-4F);
}

TEST(Capture, AHumansRadiusAndHeightMeanAHumansSpheres) {
  const std::string line = replaced(first_line(), R"("sphereHeight":1.2)", R"("sphereHeight":1.835)");

  EXPECT_EQ(parse(line).records.at(0).mover, Mover{});
  EXPECT_EQ(parse(replaced(line, R"("stepUpHeight":0.6)", R"("stepUpHeight":0.4)")).records[0].mover.step_up, 0.4F);
}

TEST(Recovery, AMissingFaceBecomesAnObjectAndTheRecordThenAgrees) {
  const Capture capture = parse(capture_text());
  ImportedWorld imported{cottage()};
  add_recovered(imported, recover_geometry(capture, *built(imported.world)));

  EXPECT_EQ(imported.world.landblocks[0].cells[1].objects,
            (std::vector<ObjectDescription>{{"recovered 1", {157, 10, 94.4F}}}));
  EXPECT_EQ(replay_capture(capture, built(imported.world), {}).records[8].agreement, Agreement::agrees);
  EXPECT_TRUE(recover_geometry(capture, *built(imported.world)).faces.empty());
}

TEST(Recovery, TheLimitOnPolygonsHolds) {
  Capture capture;
  CaptureRecord on_platform = parse(capture_text()).records[8];
  while (capture.records.size() <= kMostRecoveredPolygons) {
    capture.records.push_back(on_platform);
    for (Vec3& corner : on_platform.stood_on) {
      corner.z += 0.001F;
    }
  }

  EXPECT_EQ(recover_geometry(capture, *built(cottage())).faces.size(), kMostRecoveredPolygons);
}

TEST(Recovery, ATriangleOnTheGridGivesHeights) {
  const Capture capture = parse(replaced(first_line(), R"({"x":168,"y":24,"z":94})", R"({"x":168,"y":24,"z":96})"));
  ImportedWorld imported{cottage()};
  add_recovered(imported, recover_geometry(capture, *built(imported.world)));

  EXPECT_EQ(imported.world.landblocks[0].heights.value()[7][1], 96);
  EXPECT_TRUE(mentions(notes_of(imported), {"1 terrain corner"}));
}

TEST(FileKinds, TheyGoByContent) {
  EXPECT_EQ(kind_of_text(capture_text()), FileKind::capture);
  EXPECT_EQ(kind_of_text(kThinLine), FileKind::capture);
  EXPECT_EQ(kind_of_text(fixture_text("openac/0xA9B40170.json")), FileKind::dump);
  EXPECT_EQ(kind_of_text(fixture_text("openac/aligned.txt")), FileKind::cell_log);
  EXPECT_EQ(kind_of_text(R"({"format": "footfall.scenario/1", "name": "[fcl]"})"), FileKind::unknown);
}

TEST(FileKinds, ANameCountsOnlyWhenTheContentSaysNothing) {
  const std::string trace = R"({"tick":0,"cell":"0xA9B40001","pos":[1,2,3]})";

  EXPECT_EQ(kind_of_file("run.log", "My port\r\n" + trace), FileKind::trace);
  EXPECT_EQ(kind_of_file("a.world.json", R"({"world":{"format":"footfall.world/1"},"format":"footfall.scenario/1"})"),
            FileKind::scenario);
  EXPECT_EQ(kind_of_file("a.World.JSON", "{"), FileKind::world);
  EXPECT_EQ(kind_of_file("a", fixture_text("dat/client_cell_1.dat")), FileKind::cell_data);
  EXPECT_EQ(kind_of_file("a", kThinLine + fixture_text("openac/aligned.txt")), FileKind::mixed_log);
}

TEST(FileKinds, TheStartOfAFileServesOnlyIfTheRestCannotMatter) {
  EXPECT_EQ(kind_of_file("a", first_line(), false), FileKind::capture);
  EXPECT_EQ(kind_of_file("a", std::string(9, '\0'), false), FileKind::unknown);
  EXPECT_EQ(kind_of_file("a", kThinLine, false), std::nullopt);
  EXPECT_EQ(kind_of_file("a", R"({"world":{"format":"footfall.world/1")", false), std::nullopt);
}

TEST(FileKinds, AFileOfNoKindIsToldWhy) {
  std::string high_res = fixture_text("dat/client_portal.dat");
  set_word(high_res, 0x150, 0x69466948);
  const std::vector<std::array<std::string, 3>> cases{{"client_highres.dat", high_res, "another kind"},
                                                      {"junk.dat", "junk", "not one of the game's data files"},
                                                      {"client_cell_1.dat", "", "empty"},
                                                      {"a.json", R"({"name": "Run, th)", "cut short"},
                                                      {"a.json", "{}", "not a scenario"}};
  for (const std::array<std::string, 3>& each : cases) {
    EXPECT_EQ(kind_of_file(each[0], each[1]), FileKind::unknown);
    EXPECT_TRUE(refuses([&] { refuse_unknown_file(each[0], each[1]); }, {each[0], each[2]}));
  }
}

}  // namespace
}  // namespace footfall::test
