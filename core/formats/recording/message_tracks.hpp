#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "datagrams.hpp"
#include "messages.hpp"

namespace footfall::tracks {

/// Follows the messages of any number of clients, and makes tracks of them.
class MessageTracks {
 public:
  explicit MessageTracks(Tally& tally) : tally_(tally) {}

  /// The messages that arrived together.
  void add(double time, Endpoint from, Endpoint to, std::vector<std::string> messages);
  std::vector<Track> finish();

 private:
  /// A track while it grows.
  struct Followed {
    Track track;
    /// The object's id in the game, or 0 while a client's player is not known.
    std::uint32_t object = 0;
    /// As of the last fix.
    Counters counters;
    std::uint16_t control = 0;
    HeldKeys keys;
    /// How many tracks had a fix before this one did.
    std::size_t rank = 0;
  };

  struct Client {
    std::size_t number = 0;
    std::uint32_t player = 0;
    Followed* reported = nullptr;
    std::map<std::uint32_t, Followed*> objects;
  };

  void set_time(double time);
  Client& client_at(Endpoint endpoint);
  Followed& object_of(Client& client, std::uint32_t id);
  bool add_fix(Followed& followed, Fix fix, const Counters& counters);
  void take_report(Client& client, const ClientReport& report);
  void take_from_server(Client& client, const Message& message);
  void take_position(Followed& object, const ServerPosition& position);
  void take_creation(Followed& object, const Creation& creation);
  void take_motion(Followed& object, const Motion& motion);
  void begin_phase(Thing& thing, std::uint32_t state, bool gone) const;

  Tally& tally_;
  std::map<Endpoint, Client> clients_;
  std::deque<Followed> followed_;
  std::size_t begun_ = 0;
  double now_ = 0;
  /// What is added to a file's times, since its clock was last set back.
  double shift_ = 0;
};

}  // namespace footfall::tracks
