#pragma once

#include <string>
#include <vector>

namespace footfall::fuzz {

using Seeds = std::vector<std::string>;

std::string fixture_bytes(const std::string& relative);

/// The cell file, and each record of both files that the physics reads.
Seeds dat_seeds();
Seeds dump_seeds();
Seeds capture_seeds();
Seeds log_seeds();
Seeds location_seeds();
/// Payloads, and one whole URL.
Seeds link_seeds();
Seeds world_seeds();
/// Each holds its own world.
Seeds scenario_seeds();
Seeds trace_seeds();
Seeds pcap_seeds();
Seeds message_list_seeds();
Seeds plain_log_seeds();
Seeds position_log_seeds();
Seeds sql_seeds();

}  // namespace footfall::fuzz
