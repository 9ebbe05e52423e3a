#pragma once

#include <emscripten/val.h>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// Plain JavaScript values whose C++ types spell their TypeScript types. See "The boundary" in docs/architecture.md.

namespace footfall::wasm {

using emscripten::val;

/// How a T crosses: `to` makes a JavaScript value of it, `from` reads one, and `type` is its type in TypeScript.
template <class T>
struct Js;

template <class T>
val to_js(const T& value) {
  return Js<T>::to(value);
}

/// A string literal as a template's argument.
template <std::size_t Size>
struct Literal {
  std::array<char, Size> letters{};

  constexpr Literal(const char (&text)[Size]) { std::copy_n(text, Size, letters.begin()); }  // NOLINT(*-c-arrays)
  [[nodiscard]] constexpr const char* text() const { return letters.data(); }
};

/// The double nearest to the float's shortest decimal, so that 0.6F is 0.6, as it is in a file.
double as_decimal(float value);
std::string joined(std::initializer_list<std::string> parts, const char* between);
val object_of(std::initializer_list<const char*> names, std::initializer_list<const val*> values,
              const val& onto = val::object());

/// A value whose type is written out, for what nothing below can make.
template <Literal Type>
struct Typed {
  val js;

  static std::string type() { return Type.text(); }
};

/// An enumerator as one of `Names`, which are in the order of the enumeration. With one name, it is that name.
template <Literal... Names>
struct OneOf {
  val js;

  template <class Enum = int>
  explicit OneOf(Enum value = 0) : js(std::array{Names.text()...}.at(static_cast<std::size_t>(value))) {}
  static std::string type() { return "'" + joined({Names.text()...}, "' | '") + "'"; }
};

/// The same, where the core has a function that names each enumerator, up to `Last`.
template <auto NameOf, auto Last>
struct Named {
  val js;

  explicit Named(decltype(Last) value) : js(std::string(NameOf(value))) {}
  static std::string type() {
    std::string names;
    for (int index = 0; index <= static_cast<int>(Last); ++index) {
      names.append(" | '").append(NameOf(static_cast<decltype(Last)>(index))) += '\'';
    }
    return names;
  }
};

template <class T>
struct List {
  val js = val::array();

  void push(const T& item) { js.call<void>("push", to_js(item)); }
  static std::string type() { return "(" + Js<T>::type() + ")[]"; }
};

/// A list of `make(item)` for each item.
template <class Items, class Make>
auto each(const Items& items, Make make) {
  List<std::decay_t<decltype(make(*items.begin()))>> list;
  for (const auto& item : items) {
    list.push(make(item));
  }
  return list;
}

/// `make(*value)`, if the optional or the pointer has a value.
template <class Optional, class Make>
auto maybe(const Optional& value, Make make) {
  return value ? std::optional(make(*value)) : std::nullopt;
}

template <class T>
std::optional<T> only_if(bool wanted, const T& value) {
  return wanted ? std::optional(value) : std::nullopt;
}

/// One key of an Object. An optional that has no value leaves its key out.
template <Literal Name, class T>
struct Field {
  val js;

  static constexpr const char* name() { return Name.text(); }
  static std::string type() {
    return joined(
        {name(), Js<T>::type()}, requires(T value) { value.has_value(); } ? "?: " : ": ");
  }
  template <class Wider>
  requires std::convertible_to<T, Wider>
  operator Field<Name, Wider>() const { return {js}; }
};

/// `"tick"_k = 3` makes a field, and `object["tick"_k]` reads one.
template <Literal Name>
struct Key {
  template <class T>
  Field<Name, T> operator=(const T& value) const {
    return {to_js(value)};
  }
};

template <Literal Name>
constexpr Key<Name> operator""_k() {
  return {};
}

template <class... Fields>
struct Object {
  val js;

  Object(const Fields&... fields) : js(object_of({Fields::name()...}, {&fields.js...})) {}
  explicit Object(val object) : js(std::move(object)) {}

  /// Adds keys to this same object.
  template <class... More>
  [[nodiscard]] Object<Fields..., More...> with(const More&... more) const {
    return Object<Fields..., More...>(object_of({More::name()...}, {&more.js...}, js));
  }

  /// A key that the object lacks fails to compile.
  template <Literal Name>
  auto operator[](Key<Name> /*key*/) const {
    struct All : Fields... {};
    return read<Name>(static_cast<All*>(nullptr));
  }

  static std::string type() { return "{ " + joined({Fields::type()...}, "; ") + " }"; }

 private:
  template <Literal Name, class T>
  T read(Field<Name, T>* /*field*/) const {
    return Js<T>::from(js[Name.text()]);
  }
};

/// Any of the above.
template <class T>
requires requires(T made) { made.js; }
struct Js<T> {
  static val to(const T& made) { return made.js; }
  static T from(const val& value) { return T{value}; }
  static std::string type() { return T::type(); }
};

/// An object that stays in C++, and that JavaScript must `delete()`. `kClassName` is its name there.
template <class T>
concept Handle = requires {
  T::kClassName;
};

template <Handle T>
struct Js<T> {
  static val to(const T& object) { return val(object); }
  static T from(const val& value) { return value.as<T>(); }
  static std::string type() { return T::kClassName; }
};

template <class T>
requires std::is_arithmetic_v<T>
struct Js<T> {
  static val to(T value) {
    if constexpr (std::is_same_v<T, bool>) {
      return val(bool{value});
    } else if constexpr (std::is_same_v<T, float>) {
      return val(as_decimal(value));
    } else {
      return val(static_cast<double>(value));
    }
  }
  static T from(const val& value) {
    // JavaScript's shifts give negative numbers for ids with the top bit set, and these wrap back.
    using Wide = std::conditional_t<std::is_integral_v<T>, std::int64_t, double>;
    return std::is_same_v<T, bool> ? static_cast<T>(value.isTrue())
                                   : static_cast<T>(static_cast<Wide>(value.as<double>()));
  }
  static std::string type() { return std::is_same_v<T, bool> ? "boolean" : "number"; }
};

template <>
struct Js<std::string> {
  static val to(const std::string& text) { return val(text); }
  static std::string from(const val& value) { return value.as<std::string>(); }
  static std::string type() { return "string"; }
};

template <>
struct Js<std::string_view> : Js<std::string> {
  static val to(std::string_view text) { return val(std::string(text)); }
};

template <class T>
struct Js<std::optional<T>> {
  static val to(const std::optional<T>& value) { return value ? to_js(*value) : val::undefined(); }
  static std::optional<T> from(const val& value) {
    return value.isUndefined() ? std::nullopt : std::optional<T>(Js<T>::from(value));
  }
  static std::string type() { return Js<T>::type() + " | undefined"; }
};

template <class T>
struct Js<std::vector<T>> {
  static val to(const std::vector<T>& items) { return each(items, std::identity{}).js; }
  static std::vector<T> from(const val& array) {
    std::vector<T> items;
    for (const val& item : array) {
      items.push_back(Js<T>::from(item));
    }
    return items;
  }
  static std::string type() { return List<T>::type(); }
};

template <std::size_t Size>
struct Js<std::array<float, Size>> {
  static val to(const std::array<float, Size>& floats) {
    std::array<double, Size> numbers{};
    std::ranges::transform(floats, numbers.begin(), as_decimal);
    return val::array(numbers.begin(), numbers.end());
  }
  static std::array<float, Size> from(const val& array) {
    std::array<float, Size> floats{};
    for (std::size_t index = 0; index < Size; ++index) {
      floats[index] = Js<float>::from(array[index]);
    }
    return floats;
  }
  static std::string type() {
    std::string type = "readonly [number";
    for (std::size_t index = 1; index < Size; ++index) {
      type += ", number";
    }
    return type + "]";
  }
};

template <>
struct Js<void> {
  static void from(const val& /*value*/) {}
  static std::string type() { return "void"; }
};

/// A function that JavaScript passes in.
template <class Returned, class... Args>
struct Js<std::function<Returned(Args...)>> {
  static std::function<Returned(Args...)> from(const val& function) {
    return [function](Args... args) { return Js<Returned>::from(function(to_js(args)...)); };
  }
  static std::string type() {
    return "(...args: [" + joined({Js<std::decay_t<Args>>::type()...}, ", ") + "]) => " + Js<Returned>::type();
  }
};

}  // namespace footfall::wasm
