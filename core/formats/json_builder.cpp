#include "json_builder.hpp"

#include <algorithm>
#include <functional>

#include "input_error.hpp"
#include "input_limits.hpp"

namespace footfall {

using Member = JsonDocument::Member;

JsonBuilder::JsonBuilder(std::string file, std::size_t line) {
  document_.file_ = std::move(file);
  document_.line_ = line;
}

void JsonBuilder::add(Node node) {
  if (levels_.empty()) {
    document_.root_ = node;
    return;
  }
  least_bytes_ += 2;
  Level& level = levels_.back();
  ++level.count;
  if (level.is_object) {
    members_.push_back({level.key, node});
  } else {
    items_.push_back(node);
  }
}

JsonBuilder::Node JsonBuilder::keep_letters(Kind kind, std::string_view letters) {
  least_bytes_ += letters.size() - (kind == Kind::long_integer ? 1 : 0);
  document_.letters_ += letters;
  return {kind, document_.letters_.size() - letters.size(), letters.size()};
}

void JsonBuilder::add_long_integer(std::string_view digits) { add(keep_letters(Kind::long_integer, digits)); }

void JsonBuilder::add_string(std::string_view value) {
  least_bytes_ += value.size();
  if (!value.empty()) {
    document_.strings_.emplace_back(value);
  }
  add({Kind::string, value.empty() ? 0 : document_.strings_.size() - 1});
}

void JsonBuilder::add_copy(const JsonDocument& from, const Node& node) {
  switch (node.kind()) {
    case Kind::long_integer:
      add_long_integer(from.digits(node));
      break;
    case Kind::string:
      add_string(from.string(node));
      break;
    case Kind::array:
      begin_array();
      for (std::size_t i = 0; i < node.size(); ++i) {
        add_copy(from, from.item(node, i));
      }
      end_array();
      break;
    case Kind::object:
      begin_object();
      for (std::size_t i = 0; i < node.size(); ++i) {
        key(from.key(from.member(node, i)));
        add_copy(from, from.member(node, i).value);
      }
      end_object();
      break;
    default:
      add(node);
  }
}

void JsonBuilder::key(std::string_view name) { levels_.back().key = keep_letters(Kind::string, name); }

void JsonBuilder::open(bool is_object) {
  if (levels_.size() == limits::kNesting) {
    levels_.erase(levels_.begin() + 4, levels_.end());
    throw InputError(document_.file(), place() + "...",
                     "nested more than " + std::to_string(limits::kNesting) + " levels deep");
  }
  levels_.push_back({is_object});
}

template <class Value>
void JsonBuilder::close(Kind kind, std::vector<Value>& waiting, std::deque<Value>& store) {
  const Node closed(kind, store.size(), levels_.back().count);
  const auto first = waiting.end() - static_cast<std::ptrdiff_t>(closed.size());
  std::for_each(first, waiting.end(), [&](const Value& value) { store.push_back(value); });
  waiting.erase(first, waiting.end());
  levels_.pop_back();
  add(closed);
}

void JsonBuilder::end_array() { close(Kind::array, items_, document_.items_); }

void JsonBuilder::end_object() {
  const auto first = members_.end() - static_cast<std::ptrdiff_t>(levels_.back().count);
  const auto is_before = [this](const Member& a, const Member& b) { return document_.key(a) < document_.key(b); };
  // Of the ways to sort, a heap adds the least to the page's module.
  std::make_heap(first, members_.end(), is_before);
  std::sort_heap(first, members_.end(), is_before);
  if (const auto twice = std::adjacent_find(first, members_.end(), std::not_fn(is_before)); twice != members_.end()) {
    levels_.back().key = twice->key;
    throw InputError(document_.file(), place(), "the key " + in_quotes(document_.key(*twice)) + " is given twice");
  }
  close(Kind::object, members_, document_.members_);
}

std::string JsonBuilder::place() const {
  std::string steps;
  for (const Level& level : levels_) {
    steps += level.is_object ? document_.key_step(level.key) : JsonDocument::index_step(level.count);
  }
  return document_.place_of_steps(steps);
}

}  // namespace footfall
