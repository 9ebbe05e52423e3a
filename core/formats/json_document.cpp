#include "json_document.hpp"

#include <algorithm>

namespace footfall {

const JsonDocument::Node* JsonDocument::find(const Node& object, std::string_view key) const {
  const auto first = members_.begin() + static_cast<std::ptrdiff_t>(object.word());
  const auto last = first + static_cast<std::ptrdiff_t>(object.size());
  const auto found = std::partition_point(first, last, [&](const Member& each) { return letters(each.key) < key; });
  return found != last && letters(found->key) == key ? &found->value : nullptr;
}

std::string JsonDocument::key_step(const Node& key) const { return '.' + std::string(letters(key)); }

std::string JsonDocument::index_step(std::size_t index) { return '[' + std::to_string(index) + ']'; }

std::string JsonDocument::place_of_steps(std::string steps) const {
  steps.erase(0, steps.starts_with('.') ? 1 : 0);
  return line_ == 0 ? steps : "line " + std::to_string(line_) + (steps.empty() ? "" : ", " + steps);
}

bool JsonDocument::find_steps(const Node& from, const Node& target, std::string& steps) const {
  const bool is_object = from.kind() == Kind::object;
  if (&from == &target || (!is_object && from.kind() != Kind::array)) {
    return &from == &target;
  }
  for (std::size_t i = 0; i < from.size(); ++i) {
    if (find_steps(is_object ? member(from, i).value : item(from, i), target, steps)) {
      steps.insert(0, is_object ? key_step(member(from, i).key) : index_step(i));
      return true;
    }
  }
  return false;
}

std::string JsonDocument::place(const Node& node) const {
  std::string steps;
  find_steps(root_, node, steps);
  return place_of_steps(steps);
}

}  // namespace footfall
