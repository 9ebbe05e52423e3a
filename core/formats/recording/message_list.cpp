// Dereth's recordings: JSON Lines, with one whole message to a line.

#include <array>
#include <charconv>
#include <utility>

#include "json_fields.hpp"
#include "log_readers.hpp"
#include "message_tracks.hpp"

namespace footfall::tracks {
namespace {

std::optional<std::string> bytes_of_hex(std::string_view digits) {
  std::string bytes;
  for (; digits.size() >= 2; digits.remove_prefix(2)) {
    const std::array pair{digits[0], digits[1]};
    unsigned char byte = 0;
    if (std::from_chars(pair.data(), pair.data() + 2, byte, 16).ptr != pair.data() + 2) {
      return std::nullopt;
    }
    bytes += static_cast<char>(byte);
  }
  return digits.empty() ? std::optional(std::move(bytes)) : std::nullopt;
}

class MessageListReader final : public LogReader {
 public:
  explicit MessageListReader(TrackFile& into) : into_(into), tracks_(into.tally) {}

  void add(const LogLine& line) override {
    RowFields fields = json_fields(line.text).value_or(RowFields());
    const std::optional<double> time = parse_double(fields["t_rel"]);
    std::optional<std::string> message = bytes_of_hex(fields["payload_hex"]);
    if (!time || !is_sound_time(*time) || !message || message->empty()) {
      note_bad_line(into_.tally, line);
      return;
    }
    // Those of one packet share a time, and a packet has room for few.
    constexpr std::size_t kMostTogether = 64;
    if (const double now = clock_.seconds(*time); now != time_ || together_.size() == kMostTogether) {
      hand_on();
      time_ = now;
    }
    together_.push_back(std::move(*message));
  }

  void finish() override {
    hand_on();
    into_.tracks = tracks_.finish();
  }

 private:
  /// There is one client, so the endpoints are all the same.
  void hand_on() { tracks_.add(time_, 0, 0, std::exchange(together_, {})); }

  TrackFile& into_;
  MessageTracks tracks_;
  LogClock clock_;
  double time_ = 0;
  std::vector<std::string> together_;
};

}  // namespace

bool begins_message_list(std::string_view line) {
  return line.starts_with('{') && line.find("\"payload_hex\"") != std::string_view::npos;
}

std::unique_ptr<LogReader> message_list_reader(TrackFile& into) { return std::make_unique<MessageListReader>(into); }

}  // namespace footfall::tracks
