#pragma once

#include <string>
#include <string_view>

// The part of a link before its `#`: where the page is.

namespace footfall {

/// Whether it leads to a file, or to a server on the computer that opens it, so that it is of no use to anyone else.
bool is_local_address(std::string_view address);

/// A typed or pasted address without its fragment. Throws an InputError unless other people could open it.
std::string public_address(std::string_view typed);

}  // namespace footfall
