#include "fit_constant.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace footfall {
namespace {

/// A value is found on a short stretch, where the error is smooth, and made exact on a longer one. In ticks.
constexpr std::int64_t kShortStretch = 16;
constexpr std::int64_t kLongStretch = 256;
/// Each round of a search tries evenly spaced values, and the next searches between the neighbours of the best.
constexpr int kFirstSteps = 32;
constexpr int kLaterSteps = 4;
constexpr int kShortRounds = 8;
constexpr int kLongRounds = 12;
/// A rounder value is preferred while its gap is no more than this much wider, as a share of the tolerance.
constexpr float kSlackShare = 0.1F;
constexpr int kMostDecimals = 6;

class Trials {
 public:
  Trials(const Course& course, const Rules& rules, const ConstantInfo& info, Leg leg)
      : course_(course), rules_(rules), info_(info), leg_(std::move(leg)) {}

  [[nodiscard]] Following with(float value) const {
    Rules rules = rules_;
    rules.*info_.member = value;
    return follow(course_, rules, leg_);
  }

  [[nodiscard]] double error(float value) const {
    const Following following = with(value);
    return following.ran ? following.error : std::numeric_limits<double>::infinity();
  }

  /// The best of `middle` and the values up to `reach` either side of it, in `steps` even steps.
  [[nodiscard]] float best_near(float middle, float reach, int steps) const {
    float best = middle;
    double least = error(middle);
    for (int step = 0; step <= steps; ++step) {
      const float share = 2 * static_cast<float>(step) / static_cast<float>(steps) - 1;
      const float value = std::clamp(middle + reach * share, info_.range.least, info_.range.most);
      if (const double tried = value == middle ? least : error(value); tried < least) {
        least = tried;
        best = value;
      }
    }
    return best;
  }

  /// The reach halves in each round.
  [[nodiscard]] float narrowed(float value, float reach, int rounds) const {
    for (int round = 0; round < rounds; ++round) {
      value = best_near(value, std::ldexp(reach, -round), kLaterSteps);
    }
    return value;
  }

  [[nodiscard]] float roundest_like(float value) const {
    const Following best = with(value);
    double scale = 1;
    for (int decimals = 0; decimals <= kMostDecimals; ++decimals, scale *= 10) {
      const auto rounded = static_cast<float>(std::round(static_cast<double>(value) * scale) / scale);
      const Following tried = info_.range.holds(rounded) ? with(rounded) : Following{};
      if (tried.ran && tried.missed_ticks.size() <= best.missed_ticks.size() &&
          tried.widest_gap <= best.widest_gap + course_.tolerance * kSlackShare) {
        return rounded;
      }
    }
    return value;
  }

 private:
  const Course& course_;
  const Rules& rules_;
  const ConstantInfo& info_;
  Leg leg_;
};

}  // namespace

std::optional<float> fit_constant(const Course& course, const Rules& rules, const ConstantInfo& info,
                                  const Following& following, const Miss& miss) {
  const auto trials_over = [&](std::int64_t ticks) {
    // A restart would wipe out the error that is to be measured.
    Leg leg = following.leg_round(miss, ticks);
    leg.last_restart = miss.since - 1;
    return Trials(course, rules, info, leg);
  };
  const Trials brief = trials_over(kShortStretch);
  const float usual = rules.*info.member;
  const double error = brief.error(usual);
  if (brief.error(info.range.least) == error && brief.error(info.range.most) == error) {
    return std::nullopt;
  }
  const float reach = (info.range.most - info.range.least) / 2;
  const float coarse = brief.best_near(info.range.least + reach, reach, kFirstSteps);
  const float step = 2 * reach / kFirstSteps;
  const float rough = brief.narrowed(brief.error(coarse) < error ? coarse : usual, step, kShortRounds);
  if (!(brief.error(rough) < error)) {
    return std::nullopt;
  }
  const Trials lasting = trials_over(kLongStretch);
  const float value = lasting.roundest_like(lasting.narrowed(rough, std::ldexp(step, 2 - kShortRounds), kLongRounds));
  return value == usual ? std::nullopt : std::optional(value);
}

}  // namespace footfall
