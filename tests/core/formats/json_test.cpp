#include <gtest/gtest.h>

#include <limits>

#include "json_builder.hpp"
#include "json_reader.hpp"
#include "scenes.hpp"

namespace footfall::test {
namespace {

JsonValue json(std::string_view text) { return JsonValue::parse(text, "a.json"); }

TEST(Json, TextComesBackCompactAndByRisingKey) {
  const JsonValue value = json(
      R"({ "b": [1, -2, 0.1, -0.0, 1e30, 18446744073709551615, [], {}], "": "", "a": {"é\n": [null, true, false]} })");

  EXPECT_EQ(value.text(),
            R"({"":"","a":{"é\n":[null,true,false]},"b":[1,-2,0.1,-0.0,1e+30,18446744073709551615,[],{}]})");
}

TEST(Json, IntegersAreExactOnBothSidesOfThirtyTwoBits) {
  using Wide = std::numeric_limits<std::int64_t>;
  for (const std::int64_t number : std::initializer_list<std::int64_t>{2147483647, 2147483648, -2147483648, -2147483649,
                                                                       4294967295, Wide::max(), Wide::min()}) {
    const JsonValue value = json(std::to_string(number));
    EXPECT_EQ(value.integer(Wide::min(), Wide::max()), number);
    EXPECT_EQ(value.number(), static_cast<float>(number));
  }
  EXPECT_NE(refusal([] { return json("9223372036854775808").integer(0, Wide::max()); }).find("a whole number"),
            std::string::npos);
}

TEST(Json, EveryKeyOfALargeObjectIsFound) {
  std::string text = "{";
  for (int i = 0; i < 2000; ++i) {
    text += '"' + std::to_string(i * 7919 % 2000) + "\":[" + std::to_string(i * 7919 % 2000) + "],";
  }
  text.back() = '}';
  const JsonValue value = json(text);

  for (int i = 0; i < 2000; ++i) {
    ASSERT_EQ(value[std::to_string(i)].item(0).integer(0, 2000), i);
  }
  EXPECT_FALSE(value.find("2000"));
  EXPECT_EQ(value["1234"].item(0).place(), "1234[0]");
}

TEST(Json, AKeyGivenTwiceIsNamedHoweverFarApartTheTwoAre) {
  EXPECT_EQ(refusal([] { return json(R"([0, {"k": {"z": 1, "a": {"z": 1}, "m": [], "z": 2}}])"); }),
            R"(a.json: [1].k.z: the key "z" is given twice)");
}

TEST(Json, AnItemPastTheEndIsRefused) {
  EXPECT_EQ(refusal([] { return json(R"({"k": [1, 2]})")["k"].item(2); }),
            "a.json: k: expected an array of more than 2, but found an array of 2");
}

TEST(Json, ACopyOutlivesItsSourceAndNeverClaimsMoreThanItsText) {
  const std::string text = R"({"a":[1,2.5,"three",4294967296,{"":""}],"b":null})";
  JsonBuilder builder("", 0);
  json(text).copy_to(builder);

  EXPECT_LE(builder.least_bytes(), text.size());
  EXPECT_GT(builder.least_bytes(), text.size() / 2);
  EXPECT_EQ(JsonValue(std::move(builder).finish()).text(), text);
}

}  // namespace
}  // namespace footfall::test
