#include <benchmark/benchmark.h>

#include <cmath>
#include <cstdio>

#include "files.hpp"
#include "run.hpp"

#if defined(__GLIBC__)
#include <malloc.h>
#endif

// engine_bench [--benchmark_...] SCENARIO...: `ticks/FILE` and `load/FILE` for each, and `yardstick`.

namespace footfall::test {
namespace {

void time_ticks(benchmark::State& state, const Scenario& scenario, const std::shared_ptr<const World>& world) {
  Run run(scenario, world);
  const Simulation::State start = run.state();
  for ([[maybe_unused]] const auto round : state) {
    for (run.resume(start); !run.finished();) {
      run.advance();
    }
    benchmark::DoNotOptimize(run.body());
  }
  state.SetItemsProcessed(state.iterations() * scenario.total_ticks());
}

double heap_bytes() {
#if defined(__GLIBC__)
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
#else
  return 0;
#endif
}

/// Reading the file, and building its world.
void time_load(benchmark::State& state, const std::string& file) {
  for ([[maybe_unused]] const auto round : state) {
    const double before = heap_bytes();
    const Scenario scenario = cli::load_scenario(file);
    const auto world = build_world(scenario);
    state.counters["bytes"] = heap_bytes() - before;
  }
}

/// A fixed loop. ACE's speed was recorded in ticks for each run of it, so that it can be carried to this machine.
void yardstick(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) {
    std::uint32_t seed = 1;
    benchmark::DoNotOptimize(seed);
    float x = 1;
    for (int i = 0; i < 20'000'000; ++i) {
      seed = seed * 1664525U + 1013904223U;
      const float u = static_cast<float>(seed >> 8U) * 0x1p-24F;
      x = std::sqrt(x * 0.5F + u) / (1.0F + u);
    }
    benchmark::DoNotOptimize(x);
  }
}

void register_scenario(const std::string& file) {
  const Scenario scenario = cli::load_scenario(file);
  benchmark::RegisterBenchmark(("ticks/" + file).c_str(), time_ticks, scenario, build_world(scenario));
  benchmark::RegisterBenchmark(("load/" + file).c_str(), time_load, file);
}

}  // namespace
}  // namespace footfall::test

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  try {
    benchmark::RegisterBenchmark("yardstick", footfall::test::yardstick);
    std::for_each(argv + 1, argv + argc, footfall::test::register_scenario);
    benchmark::RunSpecifiedBenchmarks();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
  return 0;
}
