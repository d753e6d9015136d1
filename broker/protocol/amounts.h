#pragma once

#include "broker/protocol/time.h"
#include "sandbox/os/numbers.h"

// Sizes and rates, as a policy writes them and as messages give them back.
namespace gatehouse {

/// So many calls or bytes in a period.
struct Rate {
    std::int64_t amount = 0;
    Duration period = std::chrono::seconds(1);

    double perSecond() const {
        return static_cast<double>(amount) / std::chrono::duration<double>(period).count();
    }
    bool operator==(const Rate&) const = default;
};

enum class Counting { Things, Bytes };

/// Reads "512MiB", "1.5 GB" or "8G". A bare letter counts in 1024s, as it does for systemd and Docker.
Result<std::int64_t> parseSize(std::string_view text);

/// As in "512MiB" or "1.5GiB", to one decimal.
std::string formatSize(std::int64_t bytes);

/// Reads "600/min", "5GiB/h" or "100/10s".
Result<Rate> parseRate(std::string_view text, Counting counting);
std::string formatRate(Rate rate, Counting counting);

} // namespace gatehouse
