#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace footfall {

/// "a, b, c". `word` gives an item's text, or is a member that holds it.
template <class Items, class Word = std::identity>
std::string joined(const Items& items, Word word = {}, std::string_view between = ", ") {
  std::string text;
  std::string_view link;
  for (const auto& item : items) {
    text.append(std::exchange(link, between)).append(std::invoke(word, item));
  }
  return text;
}

}  // namespace footfall
