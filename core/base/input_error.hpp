#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace footfall {

/// Bad input. `what()` reads "file: place: cause", leaving out whichever part is empty.
class InputError : public std::runtime_error {
 public:
  InputError(const std::string& file, const std::string& place, const std::string& cause);

  [[nodiscard]] const std::string& file() const { return file_; }
  /// A JSON path such as `inputs[2].move`, a line, a byte offset or a flag.
  [[nodiscard]] const std::string& place() const { return place_; }
  [[nodiscard]] const std::string& cause() const { return cause_; }

 private:
  std::string file_;
  std::string place_;
  std::string cause_;
};

/// A user's text for a message: in quotes, on one line, and cut short if it is long.
std::string in_quotes(std::string_view text);

}  // namespace footfall
