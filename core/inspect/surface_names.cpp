#include "surface_names.hpp"

#include <array>

#include "body_view.hpp"
#include "input_error.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// "polygon 12 of ".
std::string part_prefix(PartKind kind, int part) {
  constexpr std::array kKinds{"terrain triangle ", "polygon ", "cylinder ", "sphere "};
  return part < 0 ? "the solid of " : kKinds.at(static_cast<std::size_t>(kind)) + std::to_string(part) + " of ";
}

/// A shape's name is a user's text. One that is a plain word reads as a noun, and any other is quoted.
std::string noun_for(const Instance& instance) {
  constexpr std::array kKinds{"the room ", "the building ", "the object "};
  const std::string& name = instance.shape->name;
  return reads_as_noun(name) ? "the " + name : kKinds.at(static_cast<std::size_t>(instance.kind)) + in_quotes(name);
}

}  // namespace

const Instance* instance_of(const TickScene& scene, const SurfaceTested& test) {
  if (const SceneBody* body = scene.body_of(test)) {
    return &body->instance;
  }
  return test.instance < 0 ? nullptr : &scene.world().instances()[static_cast<std::size_t>(test.instance)];
}

PartKind part_kind(const TickScene& scene, const SurfaceTested& test) {
  const Instance* instance = instance_of(scene, test);
  if (instance == nullptr) {
    return PartKind::triangle;
  }
  if (!instance->shape->polygons.empty()) {
    return PartKind::polygon;
  }
  return instance->shape->cylinders.empty() ? PartKind::sphere : PartKind::cylinder;
}

std::string part_text(const TickScene& scene, const SurfaceTested& test) {
  const Instance* instance = instance_of(scene, test);
  if (instance == nullptr) {
    return "terrain triangle " + std::to_string(test.part);
  }
  if (const SceneBody* body = scene.body_of(test)) {
    return part_prefix(part_kind(scene, test), test.part) + scene_body_text(*body);
  }
  const std::string quoted = in_quotes(instance->shape->name);
  return part_prefix(part_kind(scene, test), test.part) + quoted.substr(1, quoted.size() - 2);
}

std::string scene_body_text(const SceneBody& body) {
  return body.instance.body == kMover ? "the scenario's mover" : body_text(body.name, body.kind);
}

std::string cell_text(CellId cell, CellId start) {
  return landblock_of(cell) == landblock_of(start) ? short_cell_text(cell) : hex_text(cell).substr(2);
}

std::string located_text(const TickScene& scene, const SurfaceTested& test, CellId start) {
  const Instance* instance = instance_of(scene, test);
  if (instance == nullptr) {
    return "the terrain in " + cell_text(test.cell, start);
  }
  if (const SceneBody* body = scene.body_of(test)) {
    return scene_body_text(*body);
  }
  const Shape& shape = *instance->shape;
  const PartKind kind = part_kind(scene, test);
  const bool is_whole = kind != PartKind::polygon && shape.cylinders.size() + shape.spheres.size() == 1;
  return (is_whole ? "" : part_prefix(kind, test.part)) + noun_for(*instance) + " in " +
         cell_text(instance->home, start);
}

}  // namespace footfall
