#include "reassembly.hpp"

#include <array>

namespace footfall::tracks {
namespace {

constexpr std::uint32_t kHasFragments = 0x4;
constexpr std::uint32_t kLogin = 0x10000;
constexpr std::uint32_t kConnect = 0x40000;
constexpr std::size_t kMostWaitingBytes = std::size_t{16} << 20U;
/// Roughly what it costs to keep a fragment, besides its data.
constexpr std::size_t kFragmentOverhead = 256;
/// Room for 16 million packets in order.
constexpr std::size_t kMostSeenWords = std::size_t{1} << 18U;

struct OptionalHeader {
  std::uint32_t flag;
  /// 0 for a list of 32-bit numbers, after their count.
  std::size_t bytes;
};

/// In the order in which they come. None is read: some hold the connection's keys.
constexpr std::array<OptionalHeader, 16> kOptionalHeaders{{{0x100, 8},
                                                           {0x200, 16},
                                                           {0x800, 32},
                                                           {0x1000, 0},
                                                           {0x2000, 0},
                                                           {0x4000, 4},
                                                           {0x20000, 8},
                                                           {kConnect, 32},
                                                           {0x80000, 8},
                                                           {0x100000, 8},
                                                           {0x200000, 8},
                                                           {0x400000, 8},
                                                           {0x1000000, 8},
                                                           {0x2000000, 4},
                                                           {0x4000000, 8},
                                                           {0x8000000, 6}}};

}  // namespace

std::vector<std::string> Reassembly::add(const Datagram& datagram) {
  Fields packet(datagram.payload);
  const std::uint32_t sequence = packet.u32();
  const std::uint32_t flags = packet.u32();
  packet.skip(8);
  const std::uint16_t size = packet.u16();
  packet.skip(2);
  if (!packet.is_whole() || size != packet.left()) {
    return {};
  }
  ++tally_.game_packets;
  if ((flags & kConnect) != 0) {
    // The numbers start again. A retail server listens on one port and answers from the next.
    for (const Endpoint server : {datagram.from, datagram.from + 1}) {
      forget({server, datagram.to});
      forget({datagram.to, server});
    }
  }
  // A packet without fragments reuses a sequence number. All the rest of a login is the account and its password.
  if ((flags & kHasFragments) == 0 || (flags & kLogin) != 0) {
    return {};
  }
  const std::optional<std::vector<Fragment>> fragments = fragments_of(packet, flags);
  const Flow flow{datagram.from, datagram.to};
  if (!fragments || is_repeat(flow, sequence)) {
    ++(fragments ? tally_.repeats : tally_.bad_packets);
    return {};
  }
  std::vector<std::string> messages;
  for (const Fragment& fragment : *fragments) {
    if (std::optional<std::string> message = file(flow, fragment)) {
      messages.push_back(std::move(*message));
    }
  }
  while (waiting_bytes_ > kMostWaitingBytes) {
    drop(waiting_.find(by_age_.begin()->second));
  }
  return messages;
}

std::optional<std::vector<Reassembly::Fragment>> Reassembly::fragments_of(Fields packet, std::uint32_t flags) {
  for (const auto& [flag, bytes] : kOptionalHeaders) {
    if ((flags & flag) != 0) {
      packet.skip(bytes == 0 ? std::uint64_t{4} * packet.u32() : bytes);
    }
  }
  std::vector<Fragment> fragments;
  while (packet.left() > 0) {
    Fragment fragment{.message = packet.u64(), .count = packet.u16()};
    const std::uint64_t size = packet.u16();
    fragment.index = packet.u16();
    packet.skip(2);
    fragment.data = packet.take(size - 16);
    if (fragment.index >= fragment.count) {
      return std::nullopt;
    }
    fragments.push_back(fragment);
  }
  return packet.is_whole() ? std::optional(std::move(fragments)) : std::nullopt;
}

// A packet's own flag for "sent again" is no guide: the first copy was usually lost before it was captured.
bool Reassembly::is_repeat(const Flow& flow, std::uint32_t sequence) {
  if (seen_.size() > kMostSeenWords) {
    seen_.clear();
  }
  std::uint64_t& word = seen_[{flow, sequence / 64}];
  const std::uint64_t bit = std::uint64_t{1} << (sequence % 64);
  return (std::exchange(word, word | bit) & bit) != 0;
}

std::optional<std::string> Reassembly::file(const Flow& flow, const Fragment& fragment) {
  if (fragment.count == 1) {
    return std::string(fragment.data);
  }
  const auto [entry, is_new] = waiting_.try_emplace({flow, fragment.message}, Unfinished{.age = next_age_});
  if (is_new) {
    by_age_.emplace(next_age_++, entry->first);
    ++tally_.unfinished;
  }
  Unfinished& message = entry->second;
  if (message.parts.try_emplace(fragment.index, fragment.data).second) {
    message.bytes += fragment.data.size() + kFragmentOverhead;
    waiting_bytes_ += fragment.data.size() + kFragmentOverhead;
  }
  if (message.parts.size() < fragment.count) {
    return std::nullopt;
  }
  std::string whole;
  for (const auto& [index, part] : message.parts) {
    whole += part;
  }
  drop(entry);
  --tally_.unfinished;
  return whole;
}

void Reassembly::forget(const Flow& flow) {
  seen_.erase(seen_.lower_bound({flow, 0}), seen_.upper_bound({flow, UINT32_MAX}));
  for (auto message = waiting_.lower_bound({flow, 0}); message != waiting_.end() && message->first.first == flow;) {
    message = drop(message);
  }
}

Reassembly::Waiting::iterator Reassembly::drop(Waiting::iterator message) {
  waiting_bytes_ -= message->second.bytes;
  by_age_.erase(message->second.age);
  return waiting_.erase(message);
}

}  // namespace footfall::tracks
