#include "link_address.hpp"

#include "input_error.hpp"
#include "text.hpp"

namespace footfall {
namespace {

/// Of an address in lower case. Empty if it has none.
std::string_view host_of(std::string_view address) {
  constexpr std::string_view kSlashes = "://";
  const std::size_t slashes = address.find(kSlashes);
  address.remove_prefix(slashes == std::string_view::npos ? 0 : slashes + kSlashes.size());
  return address.substr(0, address.starts_with('[') ? address.find(']') + 1 : address.find_first_of(":/?#"));
}

}  // namespace

bool is_local_address(std::string_view address) {
  const std::string lower = lower_case(address);
  const std::string_view host = host_of(lower);
  const bool is_loopback = host.starts_with("127.") && host.find_first_not_of("0123456789.") == std::string_view::npos;
  return lower.starts_with("file:") || host == "localhost" || host.ends_with(".localhost") || is_loopback ||
         host == "[::1]" || host == "0.0.0.0";
}

std::string public_address(std::string_view typed) {
  const std::string_view address = trimmed(typed.substr(0, typed.find('#')));
  const std::string lower = lower_case(address);
  if (is_local_address(address)) {
    throw InputError("", "", in_quotes(address) + " is on this computer, so no one else could open it");
  }
  const bool has_gap = printable(address) != address || address.find_first_of(" <>\"") != std::string_view::npos;
  if (!(lower.starts_with("https://") || lower.starts_with("http://")) || host_of(lower).empty() || has_gap) {
    throw InputError("", "", in_quotes(address) + " is not a web address, such as https://example.org/footfall/");
  }
  return std::string(address);
}

}  // namespace footfall
