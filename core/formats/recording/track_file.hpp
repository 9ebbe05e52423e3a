#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "frame.hpp"
#include "keys.hpp"
#include "position.hpp"

// All that is kept of a packet capture or a position log. A capture also holds a password, chat and addresses, and
// nothing here has room for them. docs/recordings.md explains the words.

namespace footfall::tracks {

/// What the source says of how the mover came to a fix.
enum class Arrival : std::uint8_t { unknown, teleport, correction, jump };

/// Why a client reported a fix: it had moved, a key had changed, or it was leaving the ground.
enum class Occasion : std::uint8_t { position, keys, jump };

/// One reported position. It is small, since a long capture has millions.
struct Fix {
  /// In seconds.
  double time = 0;
  Position position;
  /// In degrees clockwise from north, if `has_heading`.
  float heading = 0;
  /// The keys that are held from here on, with a bit for each Key.
  std::uint8_t key_bits = 0;
  Occasion occasion = Occasion::position;
  Arrival arrival = Arrival::unknown;
  bool has_heading : 1 = false;
  bool airborne : 1 = false;
  bool knows_keys : 1 = false;
  /// It is charging a jump from rest, so its keys do not move it.
  bool standing : 1 = false;
  bool changes_stance : 1 = false;
  /// The server has taken over its motion since the last fix, as it does to walk a player to a door.
  bool taken_over : 1 = false;

  static constexpr std::uint8_t bit(Key key) { return static_cast<std::uint8_t>(1U << static_cast<unsigned>(key)); }
  [[nodiscard]] bool holds(Key key) const { return (key_bits & bit(key)) != 0; }
  [[nodiscard]] Keys keys() const;
};

/// Fixes whose times never fall. They are kept in pages, since one vector would need room for two copies as it grew.
class Fixes {
 public:
  void push_back(const Fix& fix);

  [[nodiscard]] bool empty() const { return pages_.empty(); }
  [[nodiscard]] std::size_t size() const { return empty() ? 0 : (pages_.size() - 1) * kPage + pages_.back().size(); }
  const Fix& operator[](std::size_t index) const { return pages_[index / kPage][index % kPage]; }
  [[nodiscard]] const Fix& front() const { return pages_.front().front(); }
  [[nodiscard]] const Fix& back() const { return pages_.back().back(); }
  /// The index of the last fix at or before `time`, or else 0.
  [[nodiscard]] std::size_t index_at(double time) const;

 private:
  static constexpr std::size_t kPage = 4096;

  std::vector<std::vector<Fix>> pages_;
};

/// The counters that a server sends with a position. Each wraps at 65,536.
struct Counters {
  std::uint16_t instance = 0;
  std::uint16_t position = 0;
  std::uint16_t teleport = 0;
  std::uint16_t force = 0;

  /// Whether a position with these is news after one with `last`, and not an old one that was sent again.
  [[nodiscard]] bool supersede(const Counters& last) const;
  [[nodiscard]] Arrival arrival_after(const Counters& last) const;
};

/// A velocity that came with the fix of this index.
struct Flight {
  std::size_t fix = 0;
  /// A client's is at a launch, in the mover's own frame. A server's is in the air, along the landblock's axes.
  Vec3 velocity;
  /// At a launch, how full the power bar was.
  float extent = 0;
};

/// How many times faster than an unskilled character the server said that the player runs.
struct RunRate {
  double time = 0;
  float rate = 0;
};

/// An object that a capture saw created.
struct Thing {
  enum class Kind : std::uint8_t { player, door, portal, missile, creature, other };

  /// How it is from a time on.
  struct Phase {
    double time = 0;
    /// The game's physics state. An open door has kEthereal.
    std::uint32_t state = 0;
    bool gone = false;
  };

  static constexpr std::uint32_t kEthereal = 0x4;

  Kind kind = Kind::other;
  /// The id of its model in the game's portal file, or 0.
  std::uint32_t setup = 0;
  float scale = 1;
  Quaternion rotation;
  /// Never empty.
  std::vector<Phase> phases;

  /// Nothing while it is not in the world.
  [[nodiscard]] std::optional<std::uint32_t> state_at(double time) const;
};

std::string_view thing_kind_name(Thing::Kind kind);

/// The fixes of one object from one source. It has at least one.
struct Track {
  enum class Source : std::uint8_t { client, server, log };

  Source source = Source::log;
  /// Never a player's own name.
  std::string name;
  /// Its id in the game, or 0 if it has none or is a player's character.
  std::uint32_t id = 0;
  /// Which of a capture's clients sent or heard it, from 0.
  std::size_t client = 0;
  /// For a client's track, the index of the server's track of the same player.
  std::optional<std::size_t> as_served;
  Fixes fixes;
  std::vector<Flight> flights;
  /// By rising time, and only where the rate changes.
  std::vector<RunRate> rates;
  std::optional<Thing> thing;
};

/// The enumerator's name.
std::string_view source_text(Track::Source source);

/// Its name, and its id if that may be shown: "Drudge Lurker 0xABAFA875".
std::string title_of(const Track& track);

/// A moment at which a client's copy of a creature was far from where the server had it.
struct Apart {
  /// As title_of gives it.
  std::string title;
  Fix body;
  Fix server;
};

/// What a reader met, kept or not.
struct Tally {
  std::size_t frames = 0;
  std::size_t game_packets = 0;
  /// Game packets whose parts do not add up.
  std::size_t bad_packets = 0;
  std::size_t repeats = 0;
  std::size_t messages = 0;
  std::size_t unfinished = 0;
  std::size_t short_messages = 0;
  /// Old positions that were sent again.
  std::size_t stale = 0;
  /// Fixes with a number that is not finite, or is past the limits.
  std::size_t bad_fixes = 0;
  /// Lines of other output.
  std::size_t noise = 0;
  /// Lines that look like the format's and cannot be read, and the numbers of the first few.
  std::size_t bad_lines = 0;
  std::vector<std::size_t> first_bad_lines;
  /// If the reading stopped short of a proper end, a sentence that says where and why.
  std::string cut;

  void add_bad_line(std::size_t number);
};

struct TrackFile {
  enum class Format : std::uint8_t { pcap, pcapng, message_list, plain_log, openac_log };

  Format format = Format::pcap;
  /// Never empty. The clients' tracks come first, and the rest in the order of their first fixes.
  std::vector<Track> tracks;
  std::vector<Apart> aparts;
  Tally tally;
};

/// "a pcap capture".
std::string_view format_text(TrackFile::Format format);

constexpr bool is_player_id(std::uint32_t id) { return id >= 0x50000001 && id <= 0x5FFFFFFF; }

/// Corpses, pets and houses are named after players.
bool may_name_a_player(std::string_view name);

/// Stands in for the ids of players' characters: "player", "player 2" and so on, in the order of asking.
class PlayerNames {
 public:
  std::string of(std::uint32_t id);

 private:
  std::map<std::uint32_t, std::size_t> numbers_;
};

}  // namespace footfall::tracks
