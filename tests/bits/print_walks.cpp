#include <cstdio>

#include "bits.hpp"
#include "random_crowds.hpp"
#include "trace_jsonl.hpp"

/// Prints the seed, the length and a hash of the trace for each of 1,000 random walks and then 300 random crowds, for
/// builds to be compared by. It runs in the checkout's root.
int main() {
  using namespace footfall;
  try {
    test::RandomWalks walks("fixtures");
    test::RandomCrowds crowds("fixtures");
    for (unsigned seed = 0; seed < 1300; ++seed) {
      const test::Walk walk = seed < 1000 ? walks(seed) : crowds(seed);
      const Trace trace = run_scenario(walk.scenario, walk.world);
      std::printf("%u %zu %08x\n", seed, trace.size(), footfall::test::hash_of(write_trace(trace)));
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
  return 0;
}
