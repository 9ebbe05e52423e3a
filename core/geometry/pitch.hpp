#pragma once

#include <cstdint>

namespace footfall {

/// The axis about which a nose is raised: the world's Y, as in ACE, or the model's own X, as in the client.
enum class Pitch : std::uint8_t { world, own };

}  // namespace footfall
