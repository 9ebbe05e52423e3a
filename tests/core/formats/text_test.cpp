#include "text.hpp"

#include <gtest/gtest.h>

#include "bits.hpp"
#include "json_reader.hpp"
#include "json_writer.hpp"
#include "scenes.hpp"
#include "trace_jsonl.hpp"

namespace footfall::test {
namespace {

using namespace std::string_literals;

TEST(DecodeText, ReadsEachWayThatWindowsSavesText) {
  EXPECT_EQ(decode_text("30°", "f"), "30°");
  EXPECT_EQ(decode_text("\xEF\xBB\xBF"
                        "30°",
                        "f"),
            "30°");
  EXPECT_EQ(decode_text("\xFF\xFE"
                        "3\0"
                        "0\0\xB0\0"s,
                        "f"),
            "30°");
  EXPECT_EQ(decode_text("\xFE\xFF\0"
                        "3\0"
                        "0\0\xB0"s,
                        "f"),
            "30°");
  EXPECT_EQ(decode_text("\xFF\xFE\x3D\xD8\x63\xDC"s, "f"), "👣");
}

TEST(DecodeText, RefusesBrokenUtf16) {
  EXPECT_EQ(refusal([] {
              decode_text(
                  "\xFF\xFE\x63\xDC"
                  "a\0"s,
                  "f");
            }),
            "f: it is marked as UTF-16, but is not valid UTF-16");
}

TEST(Json, ReadsTheNearestBinary32WithoutRoundingTwice) {
  EXPECT_EQ(bits(JsonValue::parse("7.038531e-26", "f").number()), bits(7.038531e-26F));
  EXPECT_EQ(bits(JsonValue::parse("16777217", "f").number()), bits(16777216.0F));
}

TEST(Json, UsersTextSurvivesWriting) {
  const std::string name = "a \"quoted\" \\ name\nat 30°";

  EXPECT_EQ(JsonValue::parse(JsonWriter().string(name).text(), "f").string(), name);
}

TEST(Trace, TitleLinesBlankLinesCrlfAndUnknownKeysArePassedOver) {
  const Trace trace = read_trace(
      "My port's trace\r\n\r\n"
      R"({"tick":0,"cell":"a9b40031","pos":[1,2,-0],"vel":[0,0,0],"contact":true,"walkable":true,"sliding":false,)"
      R"("plane":[0,0,1,0],"note":1})"
      "\r\n\r\n",
      "t");

  EXPECT_EQ(trace, (Trace{{0, {0xA9B40031, {1, 2, 0}}, {}, true, true, false, Plane{kUp, 0}}}));
}

TEST(Trace, AMismatchNamesTheFirstTickAndField) {
  const Trace expected{{0}, {1, {1, {0, 94.005F, 0}}}};
  Trace actual = expected;
  actual[1].position.origin.y = std::nextafter(94.005F, 100.0F);
  actual[1].contact = true;

  EXPECT_EQ(mismatch_text(*first_mismatch(expected, actual)), "tick 1, pos[1]: expected 94.005, got 94.005005");
  EXPECT_EQ(mismatch_text(*first_mismatch(expected, {{0}})), "tick 1, row: expected a row, got the end of the trace");
  EXPECT_FALSE(first_mismatch(expected, expected));
}

}  // namespace
}  // namespace footfall::test
