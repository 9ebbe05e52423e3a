#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "fixtures.hpp"
#include "random_crowds.hpp"

// A program of its own, since it replaces the allocator.

namespace {
std::size_t allocations = 0;
}

void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) {
    return memory;
  }
  throw std::bad_alloc();
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size);
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace footfall::test {
namespace {

std::size_t allocations_in_ticks(const Scenario& scenario, std::shared_ptr<const World> world, EventLog* log) {
  footfall::Run run(scenario, std::move(world));
  const std::size_t before = allocations;
  while (!run.finished()) {
    run.advance(log);
  }
  return allocations - before;
}

TEST(Allocation, NoTickOfAnyGoldenAllocates) {
  for (const std::string& name : golden_names()) {
    const Scenario scenario = fixture_scenario(name);

    EXPECT_EQ(allocations_in_ticks(scenario, build_world(scenario), nullptr), 0U) << name;
  }
}

TEST(Allocation, NoKeyedTickAllocatesUnderAFrameClock) {
  Scenario scenario = fixture_scenario("scenarios/flat-run");
  scenario.rules.fps = 144;
  scenario.inputs = {{20, {.keys = {Key::jump}, .heading = 30}},
                     {40, {.keys = {Key::forward, Key::turn_left}}},
                     {20, {.hitch = true}},
                     {20, {.keys = {Key::strafe_left, Key::walk}}}};

  EXPECT_EQ(allocations_in_ticks(scenario, build_world(scenario), nullptr), 0U);
}

TEST(Allocation, NoTickOfARandomWalkAllocates) {
  RandomWalks walks(fixture(""));
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const Walk walk = seed % 3 == 2 ? walks.turning(seed) : walks(seed);

    ASSERT_EQ(allocations_in_ticks(walk.scenario, walk.world, nullptr), 0U) << "seed " << seed;
  }
}

TEST(Allocation, NoTickOfACrowdAllocates) {
  const Scenario many = fixture_scenario("speed/crowd-200");
  EXPECT_EQ(allocations_in_ticks(many, build_world(many), nullptr), 0U);

  RandomCrowds crowds(fixture(""));
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Walk walk = crowds(seed);

    ASSERT_EQ(allocations_in_ticks(walk.scenario, walk.world, nullptr), 0U) << "seed " << seed;
  }
}

TEST(Allocation, TheCountDoesSeeAnObserversEvents) {
  const Scenario scenario = fixture_scenario("scenarios/flat-run");
  EventLog log;

  EXPECT_GT(allocations_in_ticks(scenario, build_world(scenario), &log), 0U);
}

}  // namespace
}  // namespace footfall::test
