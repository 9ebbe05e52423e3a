#include <algorithm>

#include "link.hpp"
#include "text.hpp"

namespace footfall {
namespace {

constexpr std::string_view kAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::string base64url(std::string_view bytes) {
  std::string text;
  std::uint32_t bits = 0;
  unsigned held = 0;
  for (const char byte : bytes) {
    bits = (bits << 8U) | static_cast<unsigned char>(byte);
    for (held += 8; held >= 6; held -= 6) {
      text += kAlphabet[(bits >> (held - 6)) & 63U];
    }
  }
  return held == 0 ? text : text + kAlphabet[(bits << (6 - held)) & 63U];
}

/// Reads up to the first character that is not base64url, such as the full stop or bracket after a pasted link.
std::string from_base64url(std::string_view text) {
  std::string bytes;
  std::uint32_t bits = 0;
  unsigned held = 0;
  for (const char c : text) {
    const std::size_t digit = kAlphabet.find(c);
    if (digit == std::string_view::npos) {
      break;
    }
    bits = (bits << 6U) | static_cast<std::uint32_t>(digit);
    held += 6;
    if (held >= 8) {
      held -= 8;
      bytes += static_cast<char>(bits >> held);
    }
  }
  return bytes;
}

std::string_view fragment_of(std::string_view url) {
  const std::size_t hash = url.find('#');
  return trimmed(hash == std::string_view::npos ? url : url.substr(hash + 1));
}

/// "v1" of "v1.DATA". Empty if the fragment does not begin with a version.
std::string_view version_of(std::string_view fragment) {
  const std::string_view version = fragment.substr(0, fragment.find('.'));
  const bool numbered = version.size() > 1 && version.find_first_not_of("0123456789", 1) == std::string_view::npos;
  return numbered && version.front() == 'v' ? version : "";
}

}  // namespace

std::string link_fragment(std::string_view deflated, int version) {
  std::string data = base64url(deflated);
  // Markdown leaves a closing underscore out of a bare link. An inflater never reads the zero byte that moves it in.
  if (data.ends_with('_') || data.ends_with('-')) {
    data += "AA";
  }
  return "v" + std::to_string(version) + "." + data;
}

std::string link_fragment(std::string_view deflated) { return link_fragment(deflated, 1); }

std::string link_bytes(std::string_view url) {
  const std::string_view fragment = fragment_of(url);
  const std::string_view version = version_of(fragment);
  const bool is_known = version == "v1" || version == "v2";
  if (fragment.empty() || fragment == "v" || (is_known && fragment == version)) {
    throw LinkError(LinkFault::cut_short);
  }
  if (!is_known) {
    throw LinkError(version.empty() || version[1] == '0' ? LinkFault::not_a_link : LinkFault::newer);
  }
  return from_base64url(fragment.substr(version.size() + 1));
}

bool looks_like_link(std::string_view text) {
  const std::string_view bare = trimmed(text);
  const std::string_view fragment = fragment_of(bare);
  const std::string_view version = version_of(fragment);
  const bool has_data_only =
      !version.empty() && fragment.find_first_of("./\\", version.size() + 1) == std::string::npos;
  return bare.find("://") != std::string_view::npos || has_data_only;
}

std::string find_link(std::string_view text) {
  std::string_view rest = trimmed(text);
  // Enough for a version and its full stop.
  constexpr std::size_t kHead = 8;
  const auto begins_link = [&] {
    const std::string_view version = version_of(rest.substr(0, kHead));
    return !version.empty() && rest.substr(version.size()).starts_with('.');
  };
  while (!begins_link()) {
    const std::size_t hash = rest.find('#');
    if (hash == std::string_view::npos) {
      return "";
    }
    rest.remove_prefix(hash + 1);
  }
  // The line after a link that was not wrapped is joined to it too. An inflater stops before that.
  std::string fragment(rest.substr(0, rest.find_first_not_of(std::string(kAlphabet) + "\r\n", rest.find('.') + 1)));
  std::erase_if(fragment, [](char c) { return c == '\r' || c == '\n'; });
  return "#" + fragment;
}

}  // namespace footfall
