#include "tests/e2e/lending/lending_bed.h"

#include <stdexcept>

namespace gatehouse::test {

void LendingBed::bind(const std::vector<std::string>& hosts, std::vector<std::string> options) const {
    options.insert(options.begin(), {"secret", "set", "TOKEN"});
    for (const std::string& host : hosts)
        options.insert(options.end(), {"--host", host});
    if (const CommandResult set = gatehouse(options, {.input = kLentValue}); set.status != 0)
        throw std::runtime_error(set.err);
}

void LendingBed::lendUnder(std::string_view rules) const {
    setRules(fmt::format("[agents.default]\nsecrets = [\"TOKEN\"]\n{}", rules));
}

std::string LendingBed::lastHeader(std::string_view name) const {
    const std::vector<json::object> requests = web.requests();
    if (requests.empty()) return "no request came";
    return textAt(requests.back().at("headers").as_object(), name);
}

std::string allowLending() {
    return allowTestHosts() + rule("secret.use", "TOKEN", "allow");
}

std::string maskedValue() {
    return std::string(std::string_view(kLentValue).size(), '*');
}

} // namespace gatehouse::test
