#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "build_world.hpp"
#include "hunt/dice.hpp"
#include "rule_table.hpp"
#include "run.hpp"
#include "scenario_json.hpp"
#include "world_json.hpp"

namespace footfall::test {

struct Walk {
  Scenario scenario;
  std::shared_ptr<const World> world;
};

/// Seeded walks through the worlds of ACE's goldens, with any rules, mover and tick length. Each sets out along a
/// golden's path, which leads to something worth hitting, and then wanders. A seed gives the same walk everywhere.
class RandomWalks {
 public:
  explicit RandomWalks(const std::filesystem::path& fixtures) {
    std::vector<std::filesystem::path> files;
    for (const char* folder : {"scenarios", "rules"}) {
      for (const auto& entry : std::filesystem::directory_iterator(fixtures / folder)) {
        if (entry.path().string().ends_with(".scenario.json")) {
          files.push_back(entry.path());
        }
      }
    }
    std::sort(files.begin(), files.end());
    for (const std::filesystem::path& file : files) {
      goldens_.push_back(read_scenario(text_of(file), file.string(), [&](const std::string& path) {
        return description_at((file.parent_path() / path).lexically_normal());
      }));
    }
    std::erase_if(goldens_, [](const Scenario& golden) { return !golden.takes_moves() || golden.has_crowd(); });
  }

  /// Its start can always be placed.
  Walk operator()(std::uint64_t seed) {
    for (Dice dice(seed, 0);;) {
      Walk walk{varied(goldens_[dice.below(goldens_.size())], dice), nullptr};
      auto& world = worlds_[{walk.scenario.world.get(), walk.scenario.rules.for_build()}];
      walk.world = world = world ? world : build_world(walk.scenario);
      Resolver resolver(walk.world, walk.scenario.rules, walk.scenario.mover);
      if (enter_world(resolver, walk.scenario.start)) {
        return walk;
      }
    }
  }

  /// The same, but the mover is keyed or tilted, and may be scaled or under a frame clock.
  Walk turning(std::uint64_t seed) {
    for (Dice dice(seed, 1);;) {
      Walk walk = (*this)(dice.below(1'000'000));
      add_turning(walk.scenario, dice);
      Resolver resolver(walk.world, walk.scenario.rules, walk.scenario.mover);
      if (enter_world(resolver, walk.scenario.start, walk.scenario.start_orientation(), {})) {
        return walk;
      }
    }
  }

 private:
  static void add_turning(Scenario& scenario, Dice& dice) {
    scenario.rules.fps = dice.one_in(2) ? dice.between(3, 150) : 0;
    scenario.mover.scale = dice.one_in(4) ? dice.between(0.9F, 2) : 1;
    scenario.mover.free_heading = dice.one_in(2);
    scenario.mover.sphere_slots[0].center.y = dice.one_in(3) ? dice.between(-0.8F, 0.8F) : 0;
    const auto any = [&] { return dice.between(-1, 1); };
    if (dice.one_in(5)) {
      scenario.start_rotation = normalised({1, any(), any(), any()}, Arithmetic::single);
      scenario.start_velocity = Vec3{any(), any(), any()} * 9;
      scenario.inputs = {{60}};
      return;
    }
    scenario.character = {static_cast<int>(dice.below(500)), static_cast<int>(dice.below(500)), dice.between(0, 2.2F)};
    scenario.start_heading = any() * 360;
    for (Input& input : scenario.inputs) {
      input.controls = {.heading = dice.one_in(4) ? std::optional(any() * 360) : std::nullopt, .hitch = dice.one_in(8)};
      for (int press = 0; press < 3; ++press) {
        input.controls.keys.press(static_cast<Key>(dice.below(kKeyNames.size())));
      }
    }
  }

  static std::string text_of(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
  }

  std::shared_ptr<const WorldDescription> description_at(const std::filesystem::path& path) {
    auto& known = descriptions_[path];
    return known = known ? known : std::make_shared<const WorldDescription>(read_world(text_of(path), path.string()));
  }

  static Rules any_rules(Dice& dice) {
    Rules rules(preset_table()[dice.below(preset_table().size())].preset);
    for (const SwitchInfo& info : switch_table()) {
      if (info.scope == RuleScope::any && dice.one_in(6)) {
        info.set(rules, dice.below(info.values().size()));
      }
    }
    for (const ConstantInfo& info : constant_table()) {
      if (info.scope == RuleScope::any && dice.one_in(10)) {
        rules.*info.member = dice.between(info.range.least, info.range.most);
      }
    }
    return rules;
  }

  static Mover any_mover(Dice& dice) {
    const float radius = dice.between(0.1F, 0.9F);
    const float lean = dice.one_in(3) ? dice.between(-0.5F, 0.5F) : 0;
    const Sphere head{{lean, -lean, radius * dice.between(1.5F, 3)}, radius * dice.between(0.6F, 1.3F)};
    return {
        {{{{0, 0, radius}, radius}, head}}, 1 + dice.below(2), dice.between(0, 1), dice.between(0, 2), !dice.one_in(3)};
  }

  static Scenario varied(Scenario scenario, Dice& dice) {
    scenario.world_path.clear();
    scenario.rules = any_rules(dice);
    scenario.mover = dice.one_in(3) ? any_mover(dice) : scenario.mover;
    scenario.dt = dice.one_in(5) ? dice.between(0.01F, 0.2F) : scenario.dt;
    scenario.start.origin =
        scenario.start.origin + Vec3{dice.between(-1, 1), dice.between(-1, 1), dice.between(0, 0.5F)};
    scenario.inputs.resize(1);
    scenario.inputs[0].ticks = static_cast<std::int64_t>(dice.below(40));
    for (int leg = 0; leg < 6; ++leg) {
      const float speed = dice.one_in(4) ? 14 : 5;
      scenario.inputs.push_back(
          {static_cast<std::int64_t>(1 + dice.below(25)),
           {dice.between(-speed, speed), dice.between(-speed, speed), dice.one_in(3) ? dice.between(1, 9) : 0}});
    }
    return scenario;
  }

  std::vector<Scenario> goldens_;
  std::map<std::filesystem::path, std::shared_ptr<const WorldDescription>> descriptions_;
  std::map<std::pair<const WorldDescription*, BuildRules>, std::shared_ptr<const World>> worlds_;
};

}  // namespace footfall::test
