#include <zlib.h>

#include <algorithm>
#include <new>
#include <thread>
#include <utility>

#include "host.hpp"

namespace footfall::cli {
namespace {

/// zlib's way of asking for the largest window and no header.
constexpr int kRawWindow = -MAX_WBITS;
constexpr std::size_t kChunk = std::size_t{1} << 16U;

z_stream stream_over(std::string_view bytes) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
  stream.avail_in = static_cast<uInt>(bytes.size());
  return stream;
}

/// Makes `more` bytes of room at the end of `bytes` for the stream to write.
void make_room(z_stream& stream, std::string& bytes, std::size_t more) {
  bytes.resize(stream.total_out + more);
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data() + stream.total_out);
  stream.avail_out = static_cast<uInt>(more);
}

}  // namespace

std::string deflate_raw(std::string_view bytes) {
  z_stream stream = stream_over(bytes);
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, kRawWindow, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  std::string deflated;
  make_room(stream, deflated, deflateBound(&stream, bytes.size()));
  deflate(&stream, Z_FINISH);
  deflated.resize(stream.total_out);
  deflateEnd(&stream);
  return deflated;
}

Inflated inflate_raw(std::string_view deflated, std::size_t most_bytes) {
  z_stream stream = stream_over(deflated);
  if (inflateInit2(&stream, kRawWindow) != Z_OK) {
    throw std::bad_alloc();
  }
  std::string bytes;
  int state = Z_OK;
  while (state == Z_OK && stream.total_out <= most_bytes) {
    make_room(stream, bytes, kChunk);
    state = inflate(&stream, Z_NO_FLUSH);
  }
  bytes.resize(stream.total_out);
  inflateEnd(&stream);
  if (bytes.size() > most_bytes) {
    return {Inflated::Status::too_large};
  }
  return state == Z_STREAM_END ? Inflated{Inflated::Status::ok, std::move(bytes)} : Inflated{Inflated::Status::broken};
}

std::size_t thread_count() { return std::max(1U, std::thread::hardware_concurrency()); }

}  // namespace footfall::cli
