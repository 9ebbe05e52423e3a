#include "convert.hpp"

#include <emscripten/heap.h>
#include <malloc.h>

#include <charconv>
#include <cstdlib>
#include <exception>
#include <new>

#include "joined.hpp"
#include "text.hpp"
#include "wording.hpp"

namespace footfall::wasm {

double as_decimal(float value) {
  std::array<char, 32> text{};
  char* const end = std::to_chars(text.data(), text.data() + text.size(), value + 0.0F).ptr;
  double digits = 0;
  double divisor = 1;
  bool past_point = false;
  for (const char* at = text.data() + (value < 0 ? 1 : 0); at != end; ++at) {
    if (*at == '.') {
      past_point = true;
    } else if (*at >= '0' && *at <= '9') {
      digits = digits * 10 + (*at - '0');
      divisor *= past_point ? 10 : 1;
    } else {
      return std::strtod(text.data(), nullptr);
    }
  }
  // Both numbers are exact, so the one division rounds just as strtod would, which is slow in WASM.
  return (value < 0 ? -digits : digits) / divisor;
}

std::string joined(std::initializer_list<std::string> parts, const char* between) {
  return footfall::joined(parts, std::identity{}, between);
}

val object_of(std::initializer_list<const char*> names, std::initializer_list<const val*> values, const val& onto) {
  val object = onto;
  const auto* name = names.begin();
  for (const val* value : values) {
    if (!value->isUndefined()) {
      object.set(val(*name), *value);
    }
    ++name;
  }
  return object;
}

Problem caught_problem() {
  const auto problem = [](const InputError& error) {
    return Problem{"file"_k = error.file(), "place"_k = error.place(), "cause"_k = error.cause()};
  };
  try {
    throw;
  } catch (const InputError& error) {
    return problem(error);
  } catch (const std::bad_alloc&) {
    return problem({"", "", "this needs more memory than the browser gives a page"});
  } catch (const std::exception& error) {
    return problem({"", "", error.what()});
  }
}

Bytes byte_array(const std::string& bytes) {
  return typed_array(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
}

// Embind copies a Uint8Array into a std::string as it is.
std::string bytes_of(const Bytes& array) { return array.js.as<std::string>(); }

std::string decode_file(const Bytes& bytes, const std::string& file) { return decode_text(bytes_of(bytes), file); }

namespace {

double bytes_in_use() { return static_cast<double>(mallinfo().uordblks); }
double bytes_reserved() { return static_cast<double>(emscripten_get_heap_size()); }

}  // namespace

EMSCRIPTEN_BINDINGS(convert) {
  bind<decode_file>("decodeText(bytes, file)");
  emscripten::function("numberText(value)", &number_text);
  emscripten::function("lengthText(metres)", &length_text);
  emscripten::function("bytesInUse", &bytes_in_use);
  emscripten::function("bytesReserved", &bytes_reserved);
}

}  // namespace footfall::wasm
