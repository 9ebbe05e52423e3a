#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <exception>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include "input_error.hpp"

namespace footfall::wasm {

using emscripten::val;

/// `{value}` or `{error}`. An exception that reached JavaScript would lose its message and leak stack.
EMSCRIPTEN_DECLARE_VAL_TYPE(Result);
/// The same, where the value is a string.
EMSCRIPTEN_DECLARE_VAL_TYPE(TextResult);
EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);

val success(const val& value);
val failure(const InputError& error);

/// What `make` returns, or the error that it throws. Every binding that can fail goes through here.
template <class Returned = Result, class Make>
Returned guarded(Make make) {
  try {
    return Returned(success(val(make())));
  } catch (const InputError& error) {
    return Returned(failure(error));
  } catch (const std::bad_alloc&) {
    return Returned(failure(InputError("", "", "this needs more memory than the browser gives a page")));
  } catch (const std::exception& error) {
    return Returned(failure(InputError("", "", error.what())));
  }
}

/// A typed array of its own: a view would be detached when memory grows.
template <class Number>
val typed_array(const std::vector<Number>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

val byte_array(const std::string& bytes);
std::string bytes_of(const val& array);

/// JSON text as a JavaScript value.
val parsed(const std::string& json);

}  // namespace footfall::wasm
