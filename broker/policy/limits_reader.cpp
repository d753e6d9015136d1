#include "broker/policy/limits_reader.h"

#include "broker/policy/keys.h"
#include "broker/policy/settings_reader.h"
#include "broker/protocol/amounts.h"

namespace gatehouse::policy {
namespace {

constexpr std::int64_t kLeastMemory = 16 << 20;
constexpr std::int64_t kLeastDisk = 1 << 20;

Result<std::int64_t> readSize(const Value& value, std::int64_t least) {
    TRY(value.expect(Value::Kind::Text, R"(a number and a unit in quotes, such as "512MiB" or "8GiB")"));
    const auto size = parseSize(TRY(value.text()));
    if (!size) return value.at.error("{}", size.error().message);
    if (*size >= least) return *size;
    return value.at.error(R"(no command could run with that; "{}" must be at least {})", value.key,
                          formatSize(least));
}

Result<double> readCores(const Value& value) {
    if (value.kind != Value::Kind::Fraction)
        TRY(value.expect(Value::Kind::Integer, "a number of cores without quotes, such as 4 or 0.5"));
    const auto cores = parseNumber<double>(value.written);
    if (cores && *cores >= 0.05 && *cores <= 4096) return *cores;
    return value.at.error(R"("cpu" counts cores, and must be from 0.05 to 4096)");
}

Result<Rate> readRate(const Value& value, Counting counting) {
    TRY(value.expect(Value::Kind::Text, counting == Counting::Bytes
                                            ? R"(a rate in quotes, such as "5GiB/h")"
                                            : R"(a rate in quotes, such as "600/min")"));
    auto rate = parseRate(TRY(value.text()), counting);
    if (!rate) return value.at.error("{}", rate.error().message);
    return rate;
}

} // namespace

Result<> readLimits(const Value& limits, AgentTable& table) {
    TRY(checkKeys(limits, Section::Limits));
    Quotas& quotas = table.quotas;
    for (const Value& value : limits.items) {
        if (value.key == "timeout") table.timeout = TRY(readDuration(value));
        if (value.key == "timeout" && table.timeout == Duration::zero())
            return value.at.error(R"(no command could run in that time; write "10m" or the like)");
        if (value.key == "processes") table.processes = TRY(value.integer(1, kMostProcesses));
        if (value.key == "memory") quotas.memory = TRY(readSize(value, kLeastMemory));
        if (value.key == "cpu") quotas.cpu = TRY(readCores(value));
        if (value.key == "disk") quotas.disk = TRY(readSize(value, kLeastDisk));
        if (value.key == "io") quotas.io = TRY(readRate(value, Counting::Bytes));
        if (value.key == "calls") quotas.calls = TRY(readRate(value, Counting::Things));
        if (value.key == "egress") quotas.egress = TRY(readRate(value, Counting::Bytes));
    }
    return {};
}

} // namespace gatehouse::policy
