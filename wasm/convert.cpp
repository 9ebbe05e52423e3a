#include "convert.hpp"

#include <emscripten/heap.h>
#include <malloc.h>

#include "text.hpp"

namespace footfall::wasm {

val success(const val& value) {
  val result = val::object();
  result.set("value", value);
  return result;
}

val failure(const InputError& error) {
  val parts = val::object();
  parts.set("file", error.file());
  parts.set("place", error.place());
  parts.set("cause", error.cause());
  val result = val::object();
  result.set("error", parts);
  return result;
}

val byte_array(const std::string& bytes) { return typed_array(std::vector<unsigned char>(bytes.begin(), bytes.end())); }

// Embind copies a Uint8Array into a std::string as it is.
std::string bytes_of(const val& array) { return array.as<std::string>(); }

val parsed(const std::string& json) { return val::global("JSON").call<val>("parse", json); }

namespace {

TextResult decode_file(const Bytes& bytes, const std::string& file) {
  return guarded<TextResult>([&] { return decode_text(bytes_of(bytes), file); });
}

double bytes_in_use() { return static_cast<double>(mallinfo().uordblks); }
double bytes_reserved() { return static_cast<double>(emscripten_get_heap_size()); }

}  // namespace

EMSCRIPTEN_BINDINGS(convert) {
  emscripten::register_type<Result>("{ value: unknown } | { error: { file: string; place: string; cause: string } }");
  emscripten::register_type<TextResult>(
      "{ value: string } | { error: { file: string; place: string; cause: string } }");
  emscripten::register_type<Bytes>("Uint8Array");
  emscripten::function("decodeText(bytes, file)", &decode_file);
  emscripten::function("numberText(value)", &number_text);
  emscripten::function("bytesInUse", &bytes_in_use);
  emscripten::function("bytesReserved", &bytes_reserved);
}

}  // namespace footfall::wasm
