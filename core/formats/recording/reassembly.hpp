#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "datagrams.hpp"

namespace footfall::tracks {

/// Joins the fragments in the game's packets into messages.
class Reassembly {
 public:
  explicit Reassembly(Tally& tally) : tally_(tally) {}

  /// The messages that a datagram completes. There are none if it is not the game's.
  std::vector<std::string> add(const Datagram& datagram);

 private:
  /// From one endpoint to another.
  using Flow = std::pair<Endpoint, Endpoint>;
  using MessageKey = std::pair<Flow, std::uint64_t>;

  struct Fragment {
    std::uint64_t message = 0;
    std::uint16_t count = 0;
    std::uint16_t index = 0;
    std::string_view data;
  };

  struct Unfinished {
    std::uint64_t age = 0;
    std::size_t bytes = 0;
    std::map<std::uint16_t, std::string> parts;
  };
  using Waiting = std::map<MessageKey, Unfinished>;

  static std::optional<std::vector<Fragment>> fragments_of(Fields packet, std::uint32_t flags);
  bool is_repeat(const Flow& flow, std::uint32_t sequence);
  std::optional<std::string> file(const Flow& flow, const Fragment& fragment);
  void forget(const Flow& flow);
  Waiting::iterator drop(Waiting::iterator message);

  Tally& tally_;
  /// The sequence numbers that each flow has had, as a bit each, 64 to a word.
  std::map<std::pair<Flow, std::uint32_t>, std::uint64_t> seen_;
  Waiting waiting_;
  std::map<std::uint64_t, MessageKey> by_age_;
  std::size_t waiting_bytes_ = 0;
  std::uint64_t next_age_ = 0;
};

}  // namespace footfall::tracks
