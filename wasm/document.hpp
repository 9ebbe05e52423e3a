#pragma once

#include <optional>
#include <string>
#include <vector>

#include "convert.hpp"
#include "link.hpp"
#include "loaded_world.hpp"

// The page's document, to and from the core's values. It is immutable: runs, verdict and meshes are derived from it.

namespace footfall::wasm {

/// In the order of BodyKind.
using BodyKindName = OneOf<"player", "creature", "item", "fixture", "arrow", "spell">;

// A scenario crosses as the JSON of its file, so a key that is not declared here still goes out and comes back.
using MoverJson = Object<Field<"spheres", List<Object<Field<"center", Vec3>, Field<"radius", float>>>>,  //
                         Field<"step_up", float>,                                                        //
                         Field<"step_down", float>,                                                      //
                         Field<"edge_slide", bool>,                                                      //
                         Field<"scale", std::optional<float>>,                                           //
                         Field<"free_heading", std::optional<bool>>,                                     //
                         Field<"sledding", std::optional<bool>>,                                         //
                         Field<"kind", std::optional<BodyKindName>>,                                     //
                         Field<"shape", std::optional<Typed<"string | object">>>,                        //
                         Field<"target", std::optional<std::string>>>;
using CharacterJson =
    Object<Field<"run", int>, Field<"jump", int>, Field<"burden", float>, Field<"exhausted", std::optional<bool>>>;
/// In the order of Key.
using KeyName = OneOf<"forward", "backward", "strafe_right", "strafe_left", "turn_right", "turn_left", "walk", "jump">;
using InputJson = Object<Field<"ticks", int>,                          //
                         Field<"move", std::optional<Pair>>,           //
                         Field<"jump", std::optional<float>>,          //
                         Field<"keys", std::optional<List<KeyName>>>,  //
                         Field<"heading", std::optional<float>>,       //
                         Field<"hitch", std::optional<bool>>>;
using StartJson = Object<Field<"cell", std::string>, Field<"position", Vec3>, Field<"heading", std::optional<float>>,
                         Field<"rotation", std::optional<List<float>>>, Field<"velocity", std::optional<Vec3>>,
                         Field<"state", std::optional<Typed<"object">>>>;
using BodyJson = Object<Field<"name", std::string>,                               //
                        Field<"kind", std::optional<BodyKindName>>,               //
                        Field<"start", StartJson>,                                //
                        Field<"enters", std::optional<int>>,                      //
                        Field<"inputs", std::optional<List<InputJson>>>,          //
                        Field<"scale", std::optional<float>>,                     //
                        Field<"ethereal", std::optional<bool>>,                   //
                        Field<"shape", std::optional<Typed<"string | object">>>,  //
                        Field<"target", std::optional<std::string>>>;
using EventJson = Object<Field<"tick", int>, Field<"body", std::string>, Field<"ethereal", std::optional<bool>>,
                         Field<"teleport", std::optional<Object<Field<"cell", std::string>, Field<"position", Vec3>>>>,
                         Field<"remove", std::optional<bool>>, Field<"look", std::optional<std::string>>>;
using CameraJson = Object<Field<"offset", Vec3>, Field<"pivot", std::optional<Vec3>>>;
/// Without the world and the rules.
using ScenarioJson = Object<Field<"name", std::string>,                        //
                            Field<"mover", MoverJson>,                         //
                            Field<"character", std::optional<CharacterJson>>,  //
                            Field<"start", StartJson>,                         //
                            Field<"dt", float>,                                //
                            Field<"inputs", List<InputJson>>,                  //
                            Field<"bodies", std::optional<List<BodyJson>>>,    //
                            Field<"events", std::optional<List<EventJson>>>,   //
                            Field<"camera", std::optional<CameraJson>>>;

/// A trace file's name and text. A replay of a capture's record also has the state that its sweep began in.
using RecordingValue =
    Object<Field<"name", std::string>, Field<"text", std::string>, Field<"sweep", std::optional<std::string>>>;

using SideValue = Object<
    /// A preset, any changes and any traits, as in `ace,push_out=tilted,run=300`. A recording is meant to follow them.
    Field<"rules", std::string>,  //
    Field<"recording", std::optional<RecordingValue>>>;

/// A cell log or a capture, as a link's payload has it. docs/links.md describes the keys.
using LinkedRows =
    Object<Field<"name", std::string>, Field<"text", std::string>, Field<"result", std::optional<std::string>>,
           Field<"left_out", std::optional<int>>, Field<"line", std::optional<int>>,
           Field<"shifted", std::optional<bool>>, Field<"default_mover", std::optional<bool>>>;
using LinkedFiles = Object<Field<"log", std::optional<LinkedRows>>, Field<"capture", std::optional<LinkedRows>>>;

using Document = Object<Field<"scenario", ScenarioJson>,
                        /// A world file's text. It is read again only when it changes.
                        Field<"world", std::string>,  //
                        Field<"a", SideValue>,        //
                        Field<"b", std::optional<SideValue>>,
                        /// The gallery entry that it began as, so that a link need hold only what differs.
                        Field<"origin", std::optional<Object<Field<"id", std::string>, Field<"version", int>>>>,
                        /// The landblocks of the game's data files that the world came from. A link then holds these
                        /// and no geometry.
                        Field<"place", std::optional<std::vector<LandblockId>>>,
                        /// Some of the place's scenery is posed by `pitch=own`, so a link to it must say so.
                        Field<"ownPitch", std::optional<bool>>,
                        /// The world came in a link that held only the part near its paths.
                        Field<"trimmed", std::optional<bool>>,
                        /// What came with the world in a link.
                        Field<"linkedRows", std::optional<LinkedFiles>>>;

/// Only for the JSON of a file format, which the core alone reads and writes.
template <class Json>
Json parsed(const std::string& text) {
  return Json(val::global("JSON").call<val>("parse", text));
}

std::string json_text(const val& value);

/// The scenario need have no world.
ScenarioJson scenario_json(Scenario scenario);
Document document_value(const Link& link);
LinkedFiles rows_value(const std::vector<ClientRows>& files);
std::vector<ClientRows> rows_from(const LinkedFiles& files);

/// `world` is the document's own, already loaded. The scenario gets side A's rules.
Scenario scenario_from(const LoadedWorld& world, const Document& document);
/// As it is played by the side that has this text for its `rules`.
Scenario scenario_from(const LoadedWorld& world, const Document& document, const std::string& side);
Scenario played_by_a(const LoadedWorld& world, const Document& document);
Side side_from(const SideValue& side);
Link link_from(const LoadedWorld& world, const Document& document);

}  // namespace footfall::wasm
