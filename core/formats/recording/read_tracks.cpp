#include "read_tracks.hpp"

#include <array>
#include <utility>

#include "datagrams.hpp"
#include "input_error.hpp"
#include "log_readers.hpp"
#include "message_tracks.hpp"
#include "reassembly.hpp"
#include "spawns/spawn_tables.hpp"
#include "text.hpp"
#include "text_scan.hpp"

namespace footfall::tracks {
namespace {

using Format = TrackFile::Format;

constexpr std::size_t kTextPiece = std::size_t{64} << 10U;
/// The rest of a longer line is dropped.
constexpr std::size_t kLongestLogLine = std::size_t{4} << 20U;

/// The next piece, as UTF-8. `mark` is the byte order mark of a file in UTF-16, and otherwise empty.
std::string take_text(ByteStream& stream, const std::string& mark, const std::string& file) {
  std::string piece(stream.take(kTextPiece));
  if (mark.empty()) {
    return piece;
  }
  // A piece must not end between the two halves of a character.
  const std::size_t high = mark == "\xFF\xFE" ? kTextPiece - 1 : kTextPiece - 2;
  piece += piece.size() == kTextPiece && (piece[high] & 0xFC) == 0xD8 ? stream.take(2) : "";
  return decode_text(mark + piece, file);
}

/// Visits each line of a text in any encoding that is not blank, until `visit` gives false.
void stream_lines(ByteStream& stream, const std::string& file, const std::function<bool(const LogLine&)>& visit) {
  const bool is_utf16 = stream.peek(2) == "\xFF\xFE" || stream.peek(2) == "\xFE\xFF";
  const std::string mark(stream.take(is_utf16 ? 2 : 0));
  stream.skip(stream.peek(3) == "\xEF\xBB\xBF" ? 3 : 0);
  std::string line;
  std::size_t number = 1;
  char last = 0;
  while (!stream.peek(1).empty()) {
    for (const char letter : take_text(stream, mark, file)) {
      const bool ends_crlf = std::exchange(last, letter) == '\r' && letter == '\n';
      if (letter != '\r' && letter != '\n') {
        line.append(line.size() < kLongestLogLine ? 1 : 0, letter);
      } else if (!ends_crlf) {
        if (!trimmed(line).empty() && !visit({trimmed(line), number})) {
          return;
        }
        line.clear();
        ++number;
      }
    }
  }
  if (!trimmed(line).empty()) {
    visit({trimmed(line), number, true});
  }
}

std::optional<Format> log_format(std::string_view line) {
  if (begins_message_list(line)) {
    return Format::message_list;
  }
  if (begins_plain_log(line)) {
    return Format::plain_log;
  }
  return begins_openac_log(line) ? std::optional(Format::openac_log) : std::nullopt;
}

std::unique_ptr<LogReader> log_reader(TrackFile& into, const std::string& file) {
  if (into.format == Format::plain_log) {
    return plain_log_reader(into, file);
  }
  return into.format == Format::message_list ? message_list_reader(into) : openac_log_reader(into);
}

/// What one line shows its file to be, or empty.
std::string why_other_text(std::string_view line) {
  const auto has = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
  if (line.starts_with("uTank2 NAV") || line.starts_with("NAV:")) {
    return "it is a VTank route, which Footfall does not read. A route is a plan with no times: record a walk along "
           "it as a capture or a plain log";
  }
  if (std::ranges::any_of(std::array{"failed transition f", "avoided CurCell=null",
                                     "MOVEMENT SPEED:", "movement pre-validation failed", "z-pos hacking detected"},
                          has)) {
    return "it is an ACE server's log, which Footfall does not read. Its lines are single moves, and not a track: "
           "paste one of its places into `footfall hunt --near`, or have the server write a plain log";
  }
  if (has("\"scenarios\"")) {
    return "it is a webAC report, which Footfall does not read. Its runs name no place in the game";
  }
  if (names_spawn_tables(line)) {
    return "it is SQL of ACE's world database, which holds spawns and no movement. `footfall import` reads it";
  }
  return "";
}

ByteStream stream_of(std::string_view bytes) {
  return ByteStream([bytes]() mutable {
    const std::string_view piece = bytes.substr(0, kTextPiece);
    bytes.remove_prefix(piece.size());
    return piece;
  });
}

void read_capture_into(TrackFile& into, ByteStream& stream, const std::string& file) {
  Reassembly reassembly(into.tally);
  MessageTracks tracks(into.tally);
  read_datagrams(stream, file, into.tally, [&](const Datagram& datagram) {
    tracks.add(datagram.time, datagram.from, datagram.to, reassembly.add(datagram));
  });
  into.tracks = tracks.finish();
}

void read_log_into(TrackFile& into, ByteStream& stream, const std::string& file) {
  std::unique_ptr<LogReader> reader;
  std::string why;
  stream_lines(stream, file, [&](const LogLine& line) {
    if (const std::optional<Format> format = reader ? std::nullopt : log_format(line.text)) {
      into.format = *format;
      reader = log_reader(into, file);
    }
    if (reader) {
      reader->add(line);
    } else {
      ++into.tally.noise;
      why = why.empty() ? why_other_text(line.text) : why;
    }
    return true;
  });
  if (!reader) {
    throw InputError(file, "",
                     why.empty() ? "it is not a pcap or pcapng capture, a message list, OpenAC's position log, or a "
                                   "plain log, whose rows have `t` and `cell`"
                                 : why);
  }
  reader->finish();
}

std::string why_no_fixes(const TrackFile& read) {
  const Tally& tally = read.tally;
  std::string why = "it is " + std::string(format_text(read.format)) + " with no position in it.";
  if (read.format == Format::pcap || read.format == Format::pcapng) {
    why += " It has " + counted(tally.frames, "frame") + ", with " + counted(tally.game_packets, "packet") +
           " of the game.";
  }
  if (tally.bad_lines > 0) {
    why += " Line " + std::to_string(tally.first_bad_lines.front()) + " cannot be read.";
  }
  if (tally.bad_fixes > 0) {
    why += " " + counted(tally.bad_fixes, "position") + " had a number that is not finite or is past the limits.";
  }
  return tally.cut.empty() ? why : why + " " + tally.cut.substr(0, tally.cut.find('.') + 1);
}

TrackFile read_stream(ByteStream stream, const std::string& file) {
  if (stream.peek(1).empty()) {
    throw InputError(file, "", "the file is empty");
  }
  if (const std::string why = why_packed(stream.peek(8)); !why.empty()) {
    throw InputError(file, "", why);
  }
  TrackFile read;
  if (const std::optional<Format> format = capture_format(stream.peek(4))) {
    read.format = *format;
    read_capture_into(read, stream, file);
  } else {
    read_log_into(read, stream, file);
  }
  if (read.tracks.empty()) {
    throw InputError(file, "", why_no_fixes(read));
  }
  return read;
}

}  // namespace

TrackFile read_tracks(const ReadMore& read, const std::string& file) { return read_stream(ByteStream(read), file); }

TrackFile read_tracks(std::string_view bytes, const std::string& file) { return read_stream(stream_of(bytes), file); }

bool shows_tracks(std::string_view head) {
  bool shows = capture_format(head).has_value();
  if (!shows) {
    ByteStream stream = stream_of(head);
    stream_lines(stream, "", [&](const LogLine& line) { return !(shows = log_format(line.text).has_value()); });
  }
  return shows;
}

bool shows_game_traffic(std::string_view head) {
  constexpr std::size_t kFirstKeys = 400;
  head = head.substr(0, kFirstKeys);
  return capture_format(head) ||
         (head.find("\"t_rel\"") != std::string_view::npos && head.find("\"payload_hex\"") != std::string_view::npos);
}

std::string why_packed(std::string_view head) {
  for (const auto& [magic, name] : {std::pair{"PK\x03\x04", "a zip"},
                                    {"7z\xBC\xAF\x27\x1C", "a 7z"},
                                    {"\x1F\x8B", "a gzip"},
                                    {"Rar!\x1A", "a RAR"}}) {
    if (head.starts_with(magic)) {
      return "it is " + std::string(name) + " archive. Unpack it, and open the file that is inside";
    }
  }
  return "";
}

std::string why_no_tracks(std::string_view head) {
  std::string why = why_packed(head);
  if (why.empty()) {
    ByteStream stream = stream_of(head);
    stream_lines(stream, "", [&](const LogLine& line) { return (why = why_other_text(line.text)).empty(); });
  }
  return why;
}

}  // namespace footfall::tracks
