#pragma once

#include <string_view>

namespace gatehouse::protocol {

/// The client's name in the sessions in which `gatehouse connect` tries servers.
inline constexpr std::string_view kTrialClient = "gatehouse connect";

} // namespace gatehouse::protocol
