#include "messages.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "byte_stream.hpp"
#include "elementary.hpp"
#include "text.hpp"

namespace footfall::tracks {
namespace {

using Says = decltype(Message::says);

constexpr std::uint32_t kGameAction = 0xF7B1;

/// A message's word of flags, which chooses the fields that follow.
struct FieldFlags {
  std::uint32_t bits;

  [[nodiscard]] bool has(std::uint32_t flag) const { return (bits & flag) != 0; }
  /// How many of `flags` are set.
  [[nodiscard]] std::uint64_t count(std::uint32_t flags) const {
    return static_cast<std::uint64_t>(std::popcount(bits & flags));
  }
};

Fix fix_at(const Position& position, Quaternion rotation) {
  const auto w = static_cast<double>(rotation.w);
  const auto z = static_cast<double>(rotation.z);
  Fix fix{.position = position, .heading = NAN, .has_heading = true};
  if (std::isfinite(w) && std::isfinite(z)) {
    const double degrees = elementary::atan2(-2 * w * z, 1 - 2 * z * z) / elementary::kRadiansPerDegree;
    fix.heading = std::fmod(static_cast<float>(degrees < 0 ? degrees + 360 : degrees), 360.0F) + 0.0F;
  }
  return fix;
}

std::pair<Position, Quaternion> read_place(Fields& in) {
  return {{in.u32(), in.vec3()}, {in.f32(), in.f32(), in.f32(), in.f32()}};
}

/// Retail: RawMotionState::UnPack, 0x0051efc0.
HeldKeys read_held_keys(Fields& in) {
  constexpr std::uint32_t kRunning = 2;
  constexpr std::array<std::pair<std::uint32_t, Key>, 6> kCommands{{{0x45000005, Key::forward},
                                                                    {0x45000006, Key::backward},
                                                                    {0x6500000F, Key::strafe_right},
                                                                    {0x65000010, Key::strafe_left},
                                                                    {0x6500000D, Key::turn_right},
                                                                    {0x6500000E, Key::turn_left}}};
  const FieldFlags flags{in.u32()};
  HeldKeys keys{.are_known = true};
  std::uint32_t hold = flags.has(0x1) ? in.u32() : 1;
  keys.stance = flags.has(0x2) ? in.u32() : keys.stance;
  // Each axis has a command, a hold and a speed: forward, then strafe, then turn.
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const std::uint32_t first = 0x4U << (3 * axis);
    const std::uint32_t command = flags.has(first) ? in.u32() : 0;
    const std::uint32_t own_hold = flags.has(first << 1U) ? in.u32() : 0;
    const float speed = flags.has(first << 2U) ? in.f32() : 1;
    for (const auto& [number, key] : {kCommands.at(2 * axis), kCommands.at(2 * axis + 1)}) {
      keys.bits |= command == number ? Fix::bit(key) : 0;
    }
    hold = axis == 0 && own_hold != 0 ? own_hold : hold;
    keys.are_known = keys.are_known && speed == 1;
  }
  keys.bits |= hold == kRunning ? 0 : Fix::bit(Key::walk);
  in.skip(std::uint64_t{8} * ((flags.bits >> 11U) & 31U));  // Emotes.
  return keys;
}

Says read_action(Fields& in) {
  ClientReport report;
  Occasion occasion = Occasion::position;
  switch (in.u32()) {
    case 0xF61C:
      occasion = Occasion::keys;
      report.keys = read_held_keys(in);
      break;
    case 0xF61B:
      occasion = Occasion::jump;
      report.launch.extent = in.f32();
      report.launch.velocity = in.vec3();
      break;
    case 0xF753:
      break;
    default:
      return {};
  }
  const auto [position, rotation] = read_place(in);
  report.fix = fix_at(position, rotation);
  report.fix.occasion = occasion;
  report.counters.instance = in.u16();
  report.control = in.u16();
  report.counters.teleport = in.u16();
  report.counters.force = in.u16();
  const FieldFlags footing{occasion == Occasion::jump ? 0x1U : in.u8()};
  report.fix.airborne = !footing.has(0x1);
  report.keys.standing = footing.has(0x2);
  return report;
}

ServerPosition read_server_position(Fields& in) {
  const FieldFlags flags{in.u32()};
  const Position position{in.u32(), in.vec3()};
  const auto part = [&](std::uint32_t is_zero) { return flags.has(is_zero) ? 0 : in.f32(); };
  ServerPosition read{.fix = fix_at(position, {part(0x8), part(0x10), part(0x20), part(0x40)})};
  read.fix.airborne = !flags.has(0x4);
  if (flags.has(0x1)) {
    read.velocity = in.vec3();
  }
  in.skip(4 * flags.count(0x2));
  read.counters = {in.u16(), in.u16(), in.u16(), in.u16()};
  return read;
}

Says read_motion(Fields& in) {
  in.skip(8);
  if (in.u8() != 0) {
    return {};  // It goes or turns towards something.
  }
  in.skip(3);
  const FieldFlags flags{in.u32()};
  in.skip(2 * flags.count(0x1));
  const std::uint16_t command = flags.has(0x2) ? in.u16() : 0;
  in.skip(2 * flags.count(0x8 | 0x20));
  return Motion{command, flags.has(0x4) ? in.f32() : 1};
}

/// A number of two bytes, or of four if the first two have their top bit set.
void skip_short(Fields& in) { in.skip((in.u16() & 0x8000U) != 0 ? 2 : 0); }

void skip_appearance(Fields& in) {
  in.skip(1);
  const unsigned palettes = in.u8();
  const unsigned textures = in.u8();
  const unsigned parts = in.u8();
  if (palettes > 0) {
    skip_short(in);
  }
  for (unsigned i = 0; i < palettes; ++i) {
    skip_short(in);
    in.skip(2);
  }
  for (unsigned i = 0; i < textures + parts; ++i) {
    in.skip(1);
    skip_short(in);
    if (i < textures) {
      skip_short(in);
    }
  }
  in.align();
}

Thing::Kind thing_kind(FieldFlags state, FieldFlags item_type, FieldFlags description) {
  using Kind = Thing::Kind;
  for (const auto& [fits, kind] : {std::pair{description.has(0x8), Kind::player},
                                   {description.has(0x1000), Kind::door},
                                   {description.has(0x40000), Kind::portal},
                                   {state.has(0x40), Kind::missile},
                                   {item_type.has(0x10), Kind::creature}}) {
    if (fits) {
      return kind;
    }
  }
  return Kind::other;
}

/// The game's text is Windows-1252.
std::string name_to_keep(std::string_view bytes, Thing::Kind kind) {
  constexpr std::u16string_view kFrom128 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  constexpr std::size_t kLongestName = 100;
  if (kind != Thing::Kind::door && kind != Thing::Kind::portal && kind != Thing::Kind::creature) {
    return "";
  }
  std::string utf16 = "\xFF\xFE";
  for (const char letter : bytes) {
    const unsigned byte = static_cast<unsigned char>(letter);
    const unsigned unit = byte - 128 < kFrom128.size() ? kFrom128[byte - 128] : byte;
    utf16 += {static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
  }
  const std::string name = decode_text(std::move(utf16), "");
  return may_name_a_player(name) || bytes.size() > kLongestName ? "" : printable(name);
}

Says read_creation(Fields& in) {
  constexpr std::uint32_t kHasPlace = 0x8000;
  constexpr std::uint32_t kIsHeld = 0x20;
  skip_appearance(in);
  const FieldFlags flags{in.u32()};
  Creation made{.state = in.u32()};
  if (!flags.has(kHasPlace) || flags.has(kIsHeld)) {
    return {};
  }
  if (flags.has(0x10000)) {
    const std::uint64_t motion_bytes = in.u32();
    in.skip(motion_bytes > 0 ? motion_bytes + 4 : 0);
  } else {
    in.skip(4 * flags.count(0x20000));
  }
  const auto [position, rotation] = read_place(in);
  made.at.fix = fix_at(position, rotation);
  made.thing.rotation = rotation;
  in.skip(4 * flags.count(0x2 | 0x800 | 0x1000));
  made.thing.setup = flags.has(0x1) ? in.u32() : 0;
  in.skip(flags.has(0x40) ? std::uint64_t{8} * in.u32() : 0);
  made.thing.scale = flags.has(0x80) ? in.f32() : 1;
  in.skip(4 * flags.count(0x100 | 0x200 | 0x40000 | 0x2000 | 0x4000) + 12 * flags.count(0x4 | 0x8 | 0x10));
  std::array<std::uint16_t, 9> counters{};
  std::ranges::generate(counters, [&] { return in.u16(); });
  made.at.counters = {counters[8], counters[0], counters[4], counters[6]};
  in.align();
  in.skip(4);
  const std::string_view name = in.take(in.u16());
  in.align();
  skip_short(in);
  skip_short(in);
  const FieldFlags item_type{in.u32()};
  made.thing.kind = thing_kind({made.state}, item_type, {in.u32()});
  made.name = name_to_keep(name, made.thing.kind);
  return made;
}

Says read_body(std::uint32_t opcode, Fields& in) {
  switch (opcode) {
    case kGameAction:
      return read_action(in);
    case 0xF746:
    case 0xF7B0:
      return PlayerNamed{.by_login = opcode == 0xF746};
    case 0xF748:
      return read_server_position(in);
    case 0xF74C:
      return read_motion(in);
    case 0xF745:
    case 0xF7DB:
      return read_creation(in);
    case 0xF74B:
      return NewState{in.u32()};
    case 0xF747:
    case 0xF74A:
      return Gone{};
    default:
      in = Fields("");  // Its length is no concern of ours.
      return {};
  }
}

}  // namespace

Message read_message(std::string_view bytes) {
  Fields in(bytes);
  const std::uint32_t opcode = in.u32();
  Message message{.object = in.u32(), .says = read_body(opcode, in)};
  return in.is_whole() ? message : Message{.says = TooShort{}};
}

std::uint32_t action_number(std::string_view bytes) {
  Fields in(bytes);
  return in.u32() == kGameAction ? in.u32() : 0;
}

}  // namespace footfall::tracks
