#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <sstream>

#include "run.hpp"
#include "scenario_json.hpp"

// tick_timer SCENARIO...: prints the ticks a second of each scenario, whose world must be inside it. It is built
// against other checkouts too (see tick_timer.cmake), so it uses nothing that the first release lacks.

namespace {

using Clock = std::chrono::steady_clock;

/// The quickest batch counts, since noise only ever slows.
double ticks_per_second(const footfall::Scenario& scenario) {
  footfall::Run run(scenario, footfall::build_world(scenario));
  const footfall::Body start = run.body();
  // Node compiles each function when it is first called, which must not use up the time.
  while (!run.finished()) {
    run.advance();
  }
  double best = 0;
  for (const auto end = Clock::now() + std::chrono::milliseconds(100); Clock::now() < end;) {
    const auto began = Clock::now();
    std::int64_t ticks = 0;
    for (; ticks < 2000; ticks += run.tick()) {
      for (run.resume(0, start); !run.finished();) {
        run.advance();
      }
    }
    best = std::max(best, static_cast<double>(ticks) / std::chrono::duration<double>(Clock::now() - began).count());
  }
  return best;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    for (int i = 1; i < argc; ++i) {
      std::ostringstream text;
      text << std::ifstream(argv[i]).rdbuf();
      std::printf("%.0f\n", ticks_per_second(footfall::read_scenario(text.str(), argv[i], {})));
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
  return 0;
}
