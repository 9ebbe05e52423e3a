#include "json_patch.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "json_builder.hpp"
#include "json_writer.hpp"

namespace footfall {
namespace {

std::string shorter(const std::string& a, const std::string& b) { return b.size() < a.size() ? b : a; }

std::string object_patch(const JsonValue& base, const JsonValue& edited) {
  JsonWriter out;
  out.begin_object();
  for (const auto& [key, value] : edited.members()) {
    const std::optional<JsonValue> old = base.find(key);
    if (!old) {
      out.key(key).raw(value.text());
    } else if (old->text() != value.text()) {
      out.key(key).raw(make_patch(*old, value));
    }
  }
  for (const auto& [key, value] : base.members()) {
    if (!edited.find(key)) {
      out.key(key).null();
    }
  }
  return out.end_object().text();
}

std::string items_patch(const std::vector<JsonValue>& base, const std::vector<JsonValue>& edited) {
  std::map<std::string, std::size_t> index_of_text;
  for (std::size_t i = 0; i < base.size(); ++i) {
    index_of_text.emplace(base[i].text(), i);
  }
  JsonWriter out;
  out.begin_object().key("items").begin_array();
  for (std::size_t i = 0; i < edited.size(); ++i) {
    const std::string whole = edited[i].text();
    if (const auto same = index_of_text.find(whole); same != index_of_text.end()) {
      out.raw(std::to_string(same->second));
    } else if (i < base.size()) {
      out.raw(shorter(whole, "[" + std::to_string(i) + "," + make_patch(base[i], edited[i]) + "]"));
    } else {
      out.raw(whole);
    }
  }
  return out.end_array().end_object().text();
}

bool lists_objects(const JsonValue& value) {
  if (!value.is_array()) {
    return false;
  }
  const std::vector<JsonValue> items = value.items();
  return std::all_of(items.begin(), items.end(), [](const JsonValue& item) { return item.is_object(); });
}

class Patcher {
 public:
  explicit Patcher(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  void apply(const JsonValue& base, const JsonValue& patch) {
    if (patch.is_object() && base.is_object()) {
      apply_to_object(base, patch);
    } else if (patch.is_object() && base.is_array()) {
      apply_to_items(base.items(), patch["items"]);
    } else {
      copy(patch);
    }
  }

  JsonValue finish() && { return JsonValue(std::move(out_).finish()); }

 private:
  /// A short patch can name one large item many times, so the size is watched at each copy.
  void copy(const JsonValue& value) {
    value.copy_to(out_);
    if (out_.least_bytes() > most_bytes_) {
      throw std::length_error("patched JSON");
    }
  }

  void apply_to_object(const JsonValue& base, const JsonValue& patch) {
    out_.begin_object();
    for (const auto& [key, old] : base.members()) {
      const std::optional<JsonValue> change = patch.find(key);
      if (!change) {
        out_.key(key);
        copy(old);
      } else if (!change->is_null()) {
        out_.key(key);
        apply(old, *change);
      }
    }
    for (const auto& [key, added] : patch.members()) {
      if (!added.is_null() && !base.find(key)) {
        out_.key(key);
        copy(added);
      }
    }
    out_.end_object();
  }

  void apply_to_items(const std::vector<JsonValue>& base, const JsonValue& patches) {
    const auto old = [&](const JsonValue& index) {
      return base[static_cast<std::size_t>(index.integer(0, std::ssize(base) - 1))];
    };
    out_.begin_array();
    for (std::size_t i = 0; i < patches.size(); ++i) {
      const JsonValue item = patches.item(i);
      if (item.is_array()) {
        const std::vector<JsonValue> pair = item.items(2);
        apply(old(pair[0]), pair[1]);
      } else {
        copy(item.is_number() ? old(item) : item);
      }
    }
    out_.end_array();
  }

  JsonBuilder out_{"", 0};
  std::size_t most_bytes_;
};

}  // namespace

std::string make_patch(const JsonValue& base, const JsonValue& edited) {
  if (base.is_object() && edited.is_object()) {
    return object_patch(base, edited);
  }
  if (lists_objects(base) && lists_objects(edited)) {
    return shorter(edited.text(), items_patch(base.items(), edited.items()));
  }
  return edited.text();
}

JsonValue patched(const JsonValue& base, const JsonValue& patch, std::size_t most_bytes) {
  Patcher patcher(most_bytes);
  patcher.apply(base, patch);
  return std::move(patcher).finish();
}

std::string apply_patch(const JsonValue& base, const JsonValue& patch, std::size_t most_bytes) {
  std::string text = patched(base, patch, most_bytes).text();
  if (text.size() > most_bytes) {
    throw std::length_error("patched JSON");
  }
  return text;
}

}  // namespace footfall
