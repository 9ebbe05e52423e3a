#include "link_keys.hpp"

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

#include "input_limits.hpp"
#include "link.hpp"
#include "text.hpp"

namespace footfall {
namespace {

/// In the order of Key. The first six are the game's own.
constexpr std::string_view kKeyLetters = "wxczdasj";
constexpr char kHitchLetter = 'h';
constexpr Range kTurn{2 * limits::kHeading.least, 2 * limits::kHeading.most};

std::int64_t hundredths_of(float degrees) { return std::llround(static_cast<double>(degrees) * 100); }
float from_hundredths(std::int64_t hundredths) { return static_cast<float>(static_cast<double>(hundredths) / 100); }

std::string letters_of(const Controls& controls) {
  std::string letters;
  for (std::size_t i = 0; i < controls.keys.size(); ++i) {
    letters += kKeyLetters.at(static_cast<std::size_t>(controls.keys[i]));
  }
  return controls.hitch ? letters + kHitchLetter : letters;
}

Controls read_letters(const JsonValue& json) {
  Controls controls;
  for (const char letter : json.string()) {
    if (const std::size_t key = kKeyLetters.find(letter); key != std::string_view::npos) {
      controls.keys.press(static_cast<Key>(key));
    } else if (letter == kHitchLetter) {
      controls.hitch = true;
    } else {
      throw LinkError(LinkFault::newer, "unknown keys " + in_quotes(json.string()));
    }
  }
  return controls;
}

}  // namespace

bool fits_key_columns(const Input& input) {
  const Controls& controls = input.controls;
  const float heading = controls.heading.value_or(0);
  return controls == Controls{.keys = controls.keys, .heading = controls.heading, .hitch = controls.hitch} &&
         limits::kHeading.holds(heading) && from_hundredths(hundredths_of(heading)) == heading;
}

void write_key_columns(JsonWriter& out, const std::vector<Input>& inputs) {
  out.begin_array();
  out.array(inputs, [&](const Input& input) { out.integer(input.ticks); });
  out.array(inputs, [&](const Input& input) { out.string(letters_of(input.controls)); });
  std::int64_t last = 0;
  out.array(inputs, [&](const Input& input) {
    if (!input.controls.heading) {
      out.null();
      return;
    }
    const std::int64_t heading = hundredths_of(*input.controls.heading);
    out.number(from_hundredths(heading - last));
    last = heading;
  });
  out.end_array();
}

std::vector<Input> read_key_columns(const JsonValue& json) {
  const std::vector<JsonValue> columns = json.items(3);
  std::vector<Input> inputs(columns[0].size());
  columns[1].require_size(inputs.size());
  columns[2].require_size(inputs.size());
  std::int64_t heading = 0;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    inputs[i] = {columns[0].item(i).integer(0, limits::kTicks), read_letters(columns[1].item(i))};
    if (const JsonValue turn = columns[2].item(i); !turn.is_null()) {
      if (!kTurn.holds(turn.number())) {
        turn.fail("no two headings are this far apart");
      }
      heading += hundredths_of(turn.number());
      inputs[i].controls.heading = from_hundredths(heading);
    }
  }
  return inputs;
}

}  // namespace footfall
