#pragma once

#include <emscripten/bind.h>

#include <functional>
#include <string>
#include <type_traits>
#include <utility>

#include "js.hpp"

namespace footfall::wasm {

using Problem = Object<Field<"file", std::string>, Field<"place", std::string>, Field<"cause", std::string>>;

/// The exception that is being handled. One that reached JavaScript would lose its message and leak stack.
Problem caught_problem();

/// A `val` that Embind declares with the type of a T.
template <class T>
struct Declared : val {
  explicit Declared(const val& value) : val(value) {}

  static void declare() {
    static bool declared = false;
    if (!std::exchange(declared, true)) {
      emscripten::register_type<Declared>(Js<T>::type().c_str());
    }
  }
};

/// What Embind calls in place of `Function`.
template <auto Function, class Returned, class... Args>
struct Binding {
  struct Result : val {
    explicit Result(const val& value) : val(value) {}
  };

  /// Embind passes a handle by itself.
  template <class Arg>
  using Passed = std::conditional_t<Handle<std::decay_t<Arg>>, Arg, Declared<std::decay_t<Arg>>>;

  /// For a `string_view` it gives a string, which lasts through the call.
  template <class T>
  static auto read(Declared<T>& argument) {
    return Js<T>::from(argument);
  }
  template <Handle T>
  static T& read(T& handle) {
    return handle;  // NOLINT(bugprone-return-const-ref-from-parameter): JavaScript holds it through the call.
  }

  static Result call(Passed<Args>... args) {
    try {
      val value;
      if constexpr (std::is_void_v<Returned>) {
        std::invoke(Function, read(args)...);
      } else {
        value = to_js(std::invoke(Function, read(args)...));
      }
      val result = val::object();
      result.set("value", value);
      return Result(result);
    } catch (...) {
      return Result(Object{"error"_k = caught_problem()}.js);
    }
  }

  template <class T>
  static void declare_argument() {
    if constexpr (!Handle<T>) {
      Declared<T>::declare();
    }
  }

  static auto declared() {
    (declare_argument<std::decay_t<Args>>(), ...);
    const std::string type = joined({"{ value:", Js<Returned>::type(), "} | { error:", Problem::type(), "}"}, " ");
    emscripten::register_type<Result>(type.c_str());
    return &call;
  }
};

template <auto Function, class Returned, class... Args>
auto binding_of(Returned (* /*function*/)(Args...)) {
  return Binding<Function, Returned, Args...>::declared();
}
template <auto Function, class Returned, class Class, class... Args>
auto binding_of(Returned (Class::* /*method*/)(Args...)) {
  return Binding<Function, Returned, Class&, Args...>::declared();
}
template <auto Function, class Returned, class Class, class... Args>
auto binding_of(Returned (Class::* /*method*/)(Args...) const) {
  return Binding<Function, Returned, const Class&, Args...>::declared();
}

/// Gives JavaScript a function that returns `{value}`, or `{error}` if it throws. `signature` is "name(a, b)".
template <auto Function>
void bind(const char* signature) {
  emscripten::function(signature, binding_of<Function>(Function));
}

/// The same for a handle's methods. A function whose first argument is the handle will do for one.
template <Handle T>
struct BoundClass {
  emscripten::class_<T> bound{T::kClassName};

  template <auto Function>
  BoundClass& bind(const char* signature) {
    bound.function(signature, binding_of<Function>(Function));
    return *this;
  }
};

}  // namespace footfall::wasm
