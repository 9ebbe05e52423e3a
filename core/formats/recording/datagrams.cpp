#include "datagrams.hpp"

#include <vector>

#include "input_error.hpp"

namespace footfall::tracks {
namespace {

constexpr std::uint32_t kMicrosecondMagic = 0xA1B2C3D4;
constexpr std::uint32_t kNanosecondMagic = 0xA1B23C4D;
constexpr std::uint32_t kSectionBlock = 0x0A0D0D0A;
constexpr std::uint32_t kSectionMagic = 0x1A2B3C4D;
constexpr std::uint32_t kInterfaceBlock = 1;
constexpr std::uint32_t kFrameBlock = 6;
constexpr std::uint16_t kEthernet = 1;
/// No tool stores a longer frame from a network. A longer record is stepped over.
constexpr std::size_t kLongestRecord = std::size_t{1} << 20U;

/// The order in which `bytes` start with this number, if they do.
std::optional<std::endian> order_of(std::string_view bytes, std::uint32_t magic) {
  for (const std::endian order : {std::endian::little, std::endian::big}) {
    if (Fields(bytes, order).u32() == magic) {
      return order;
    }
  }
  return std::nullopt;
}

/// How many bytes come before the IP header, or for Ethernet before its type. Nothing for a link that cannot be read.
std::optional<std::size_t> link_header_size(std::uint16_t link) {
  switch (link) {
    case kEthernet:
      return 12;
    case 0:  // Loopback.
    case 108:
      return 4;
    case 113:  // Linux's "any" interface, in two versions.
      return 16;
    case 276:
      return 20;
    case 101:  // Bare IP.
    case 228:
      return 0;
    default:
      return std::nullopt;
  }
}

bool skip_to_ip(Fields& frame, std::uint16_t link) {
  frame.skip(*link_header_size(link));
  if (link != kEthernet) {
    return true;
  }
  std::uint16_t type = frame.u16();
  while (type == 0x8100 || type == 0x88A8) {  // A VLAN's tag.
    frame.skip(2);
    type = frame.u16();
  }
  return type == 0x0800;
}

/// aclog invents these layers, and leaves the IP length and the checksums at 0. So only UDP's length is trusted.
std::optional<Datagram> datagram_in(std::string_view bytes, std::uint16_t link) {
  constexpr std::uint8_t kUdp = 17;
  Fields frame(bytes, std::endian::big);
  const bool is_ip = skip_to_ip(frame, link);
  const std::uint8_t version_and_words = frame.u8();
  const std::uint64_t words = version_and_words & 15U;
  frame.skip(5);
  const bool is_split = (frame.u16() & 0x3FFFU) != 0;
  frame.skip(1);
  if (!is_ip || version_and_words >> 4U != 4 || words < 5 || is_split || frame.u8() != kUdp) {
    return std::nullopt;
  }
  frame.skip(2);
  Datagram datagram{.from = Endpoint{frame.u32()} << 16U, .to = Endpoint{frame.u32()} << 16U};
  frame.skip(4 * (words - 5));
  datagram.from |= frame.u16();
  datagram.to |= frame.u16();
  const std::uint64_t length = frame.u16();
  frame.skip(2);
  datagram.payload = frame.take(length - 8);
  return frame.is_whole() ? std::optional(datagram) : std::nullopt;
}

struct Interface {
  std::uint16_t link = 0;
  std::uint64_t ticks_a_second = 1'000'000;
};

Interface interface_of(Fields body) {
  constexpr std::uint16_t kResolution = 9;
  Interface found{.link = body.u16()};
  body.skip(6);
  for (std::uint16_t code = body.u16(); code != 0; code = body.u16()) {
    Fields value(body.take(body.u16()));
    body.align();
    if (code == kResolution) {
      const unsigned unit = value.u8();
      found.ticks_a_second = 1;
      for (unsigned power = std::min(unit % 128, unit < 128 ? 19U : 63U); power > 0; --power) {
        found.ticks_a_second *= unit < 128 ? 10 : 2;
      }
    }
  }
  return found;
}

class ContainerReader {
 public:
  ContainerReader(ByteStream& stream, const std::string& file, Tally& tally,
                  const std::function<void(const Datagram&)>& visit)
      : stream_(stream), file_(file), tally_(tally), visit_(visit) {}

  void read_pcap() {
    const std::string_view header = stream_.take(24);
    const std::optional<std::endian> in_nanoseconds = order_of(header, kNanosecondMagic);
    order_ = in_nanoseconds ? *in_nanoseconds : *order_of(header, kMicrosecondMagic);
    if (header.size() < 24) {
      throw InputError(file_, "", "it is a pcap capture that ends within its header");
    }
    const Interface only{static_cast<std::uint16_t>(Fields(header.substr(20), order_).u32()),
                         in_nanoseconds ? 1'000'000'000U : 1'000'000U};
    if (!link_header_size(only.link)) {
      refuse_link(only.link);
    }
    while (begin_record()) {
      Fields record(stream_.take(16), order_);
      const std::uint64_t seconds = record.u32();
      const std::uint64_t ticks = seconds * only.ticks_a_second + record.u32();
      const std::optional<std::string_view> frame = take_body(record.u32());
      record.skip(4);
      if (!record.is_whole() || !frame) {
        stop("ends within");
        return;
      }
      add_frame(only, ticks, *frame);
    }
  }

  void read_pcapng() {
    while (begin_record() && read_block()) {
    }
    if (unread_link_ && !first_) {
      refuse_link(*unread_link_);
    }
  }

 private:
  /// A time, split so that nanoseconds since 1970 lose nothing.
  struct Instant {
    double seconds = 0;
    double fraction = 0;
  };

  bool begin_record() {
    record_start_ = stream_.offset();
    return !stream_.peek(1).empty();
  }

  /// Nothing if the file ends first.
  std::optional<std::string_view> take_body(std::uint32_t size) {
    if (size > kLongestRecord) {
      return stream_.skip(size) ? std::optional<std::string_view>("") : std::nullopt;
    }
    const std::string_view body = stream_.take(size);
    return body.size() == size ? std::optional(body) : std::nullopt;
  }

  /// Whether there may be more.
  bool read_block() {
    const std::string_view head = stream_.peek(12);
    if (head.size() < 12) {
      stop("ends within");
      return false;
    }
    const bool is_section = Fields(head).u32() == kSectionBlock;
    const std::optional<std::endian> order = is_section ? order_of(head.substr(8), kSectionMagic) : order_;
    order_ = order.value_or(order_);
    Fields fields(stream_.take(8), order_);
    const std::uint32_t type = fields.u32();
    const std::uint32_t size = fields.u32();
    if (!order || size < 12 || size % 4 != 0) {
      stop("is damaged in");
      return false;
    }
    const std::optional<std::string_view> body = take_body(size - 8);
    if (!body) {
      stop("ends within");
    } else if (is_section) {
      interfaces_.clear();
    } else if (type == kInterfaceBlock) {
      interfaces_.push_back(interface_of(Fields(body->substr(0, size - 12), order_)));
    } else if (type == kFrameBlock) {
      read_frame_block(Fields(*body, order_));
    }
    return body.has_value();
  }

  void read_frame_block(Fields body) {
    const std::uint32_t index = body.u32();
    const std::uint64_t high = body.u32();
    const std::uint64_t ticks = (high << 32U) | body.u32();
    const std::uint32_t stored = body.u32();
    body.skip(4);
    if (index >= interfaces_.size()) {
      ++tally_.frames;
    } else if (!link_header_size(interfaces_[index].link)) {
      ++tally_.frames;
      unread_link_ = interfaces_[index].link;
    } else {
      add_frame(interfaces_[index], ticks, body.take(stored));
    }
  }

  void add_frame(const Interface& on, std::uint64_t ticks, std::string_view frame) {
    ++tally_.frames;
    const std::uint64_t whole = ticks / on.ticks_a_second;
    const Instant now{static_cast<double>(whole),
                      static_cast<double>(ticks % on.ticks_a_second) / static_cast<double>(on.ticks_a_second)};
    first_ = first_.value_or(now);
    if (std::optional<Datagram> datagram = datagram_in(frame, on.link)) {
      datagram->time = (now.seconds - first_->seconds) + (now.fraction - first_->fraction);
      visit_(*datagram);
    }
  }

  void stop(const std::string& how) {
    tally_.cut = "The file " + how + " the record at byte " + std::to_string(record_start_) +
                 ". What came before that was kept.";
  }

  [[noreturn]] void refuse_link(std::uint16_t link) const {
    throw InputError(file_, "",
                     "its frames are of link type " + std::to_string(link) +
                         ". Only Ethernet, loopback, Linux's \"any\" and bare IP can be read");
  }

  ByteStream& stream_;
  const std::string& file_;
  Tally& tally_;
  const std::function<void(const Datagram&)>& visit_;
  std::endian order_ = std::endian::little;
  std::vector<Interface> interfaces_;
  std::optional<std::uint16_t> unread_link_;
  std::optional<Instant> first_;
  std::uint64_t record_start_ = 0;
};

}  // namespace

std::optional<TrackFile::Format> capture_format(std::string_view head) {
  if (order_of(head, kMicrosecondMagic) || order_of(head, kNanosecondMagic)) {
    return TrackFile::Format::pcap;
  }
  return order_of(head, kSectionBlock) ? std::optional(TrackFile::Format::pcapng) : std::nullopt;
}

void read_datagrams(ByteStream& stream, const std::string& file, Tally& tally,
                    const std::function<void(const Datagram&)>& visit) {
  ContainerReader reader(stream, file, tally, visit);
  if (capture_format(stream.peek(4)) == TrackFile::Format::pcap) {
    reader.read_pcap();
  } else {
    reader.read_pcapng();
  }
}

}  // namespace footfall::tracks
