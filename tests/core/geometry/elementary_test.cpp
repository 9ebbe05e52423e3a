#include "elementary.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "hunt/dice.hpp"

// The physics rounds each of these to binary32, and ACE takes them from the C library.

namespace footfall::test {
namespace {

TEST(Elementary, RoundsToTheSameFloatsAsTheCLibraryOnEveryHeadingOfThePlacementSearch) {
  for (int spots = 2; spots <= 260; spots += 2) {
    for (int spot = 0; spot < spots; ++spot) {
      const float degrees = 360 / static_cast<float>(spots) * static_cast<float>(spot);
      const double radians = static_cast<float>(elementary::kRadiansPerDegree * degrees);
      const double sine = static_cast<float>(std::sin(radians));
      const double cosine = static_cast<float>(std::cos(radians));

      ASSERT_EQ(static_cast<float>(elementary::sin(radians)), sine) << degrees;
      ASSERT_EQ(static_cast<float>(elementary::cos(radians)), cosine) << degrees;
      ASSERT_EQ(static_cast<float>(elementary::sin(-radians / 2)), static_cast<float>(std::sin(-radians / 2)));
      ASSERT_EQ(static_cast<float>(elementary::cos(-radians / 2)), static_cast<float>(std::cos(-radians / 2)));
      ASSERT_EQ(static_cast<float>(elementary::atan2(cosine, sine)), static_cast<float>(std::atan2(cosine, sine)));
    }
  }
}

TEST(Elementary, PowRoundsToTheSameFloatsAsTheCLibrary) {
  Dice dice(1, 0);
  for (int i = 0; i < 100000; ++i) {
    const double kept = 1 - dice.between(0, 1);
    const double dt = dice.between(0.001F, 2);

    ASSERT_EQ(static_cast<float>(elementary::pow(kept, dt)), static_cast<float>(std::pow(kept, dt)))
        << kept << ' ' << dt;
  }
}

TEST(Elementary, IsExactWhereTheAnswerIsPlain) {
  EXPECT_EQ(elementary::pow(0, 0.5), 0);
  EXPECT_EQ(elementary::pow(1, 0.3), 1);
  EXPECT_EQ(elementary::pow(0.3, 1), 0.3);
  EXPECT_EQ(elementary::pow(0.75, 2), 0.5625);
  EXPECT_EQ(elementary::atan2(0, 0), 0);
}

}  // namespace
}  // namespace footfall::test
