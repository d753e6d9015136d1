#include "broker/audit/delivery.h"

#include "broker/audit/hash.h"
#include "broker/audit/reader.h"
#include "broker/policy/load.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

constexpr std::int64_t kDeliveryFormat = 1;
constexpr std::size_t kLargestDeliveryFile = 1 << 20;

std::string deliveryFile(const protocol::Home& home, const std::string& url) {
    return home.inState(fmt::format("forward/{}.json", toHex(bytesOf(sha256({url}))).substr(0, 16)));
}

} // namespace

json::object Delivery::report(Seq events) const {
    return {{"url", url},
            {"unconfirmed", std::max<Seq>(events - settled, 0)},
            {"anchored", anchored},
            {"problem", problem.empty() ? json::value() : json::value(problem)}};
}

Result<Delivery> readDelivery(const protocol::Home& home, const std::string& url, const std::string& log) {
    const std::string path = deliveryFile(home, url);
    const json::object saved =
        parseObject(readFile(path, kLargestDeliveryFile).value_or("")).value_or(json::object());
    const std::int64_t format = integerAt(saved, "v").value_or(0);
    if (format > kDeliveryFormat)
        return fail(
            "{} has format {}, which is newer than this Gatehouse reads; install a newer one, or remove "
            "that file to send everything again",
            path, format);
    if (format != kDeliveryFormat || textAt(saved, "log") != log) return Delivery{.url = url, .log = log};
    const auto count = [&](std::string_view key) {
        return std::max<Seq>(integerAt(saved, key).value_or(0), 0);
    };
    return Delivery{.url = url,
                    .log = log,
                    .settled = count("settled"),
                    .lastLeaf = textAt(saved, "last_leaf"),
                    .anchored = count("anchored"),
                    .problem = textAt(saved, "problem"),
                    .isAlerted = flagAt(saved, "alerted")};
}

Result<std::vector<Delivery>> readDeliveries(const protocol::Home& home) {
    const auto policy = TRY(policy::load(TRY(policy::readSources(home)), home));
    std::vector<Delivery> deliveries;
    if (policy->audit().forward.empty()) return deliveries;
    const std::string log = TRY(Reader(home).verifierKey()).value_or("");
    std::ranges::transform(
        policy->audit().forward, std::back_inserter(deliveries), [&](const policy::Forward& destination) {
            const auto saved = readDelivery(home, destination.url, log);
            return saved ? *saved
                         : Delivery{.url = destination.url, .log = log, .problem = saved.error().message};
        });
    return deliveries;
}

Result<> saveDelivery(const protocol::Home& home, const Delivery& delivery) {
    const std::string path = deliveryFile(home, delivery.url);
    // Not its parents too: a state folder that was removed stays so.
    if (::mkdir(parentOf(path).c_str(), S_IRWXU) != 0 && errno != EEXIST)
        return systemError("create the folder", parentOf(path));
    const json::object record{{"v", kDeliveryFormat},
                              {"url", delivery.url},
                              {"log", delivery.log},
                              {"settled", delivery.settled},
                              {"last_leaf", delivery.lastLeaf},
                              {"anchored", delivery.anchored},
                              {"problem", delivery.problem},
                              {"alerted", delivery.isAlerted}};
    return replaceFile(path, protocol::printableJson(record) + '\n');
}

} // namespace gatehouse::audit
