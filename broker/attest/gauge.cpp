#include "broker/attest/gauge.h"

#include "broker/attest/file_hashes.h"
#include "broker/audit/hash.h"
#include "broker/policy/contents.h"
#include "broker/policy/load.h"
#include "sandbox/backends/backend.h"
#include "sandbox/filters.h"
#include "sandbox/os/paths.h"
#include "sandbox/worker_link.h"

#include <algorithm>
#include <future>

namespace gatehouse::attest {
namespace {

using protocol::Program;

std::string hashOfBytes(std::string_view bytes) {
    return audit::toHex(audit::bytesOf(audit::sha256({bytes})));
}

std::string measuredName(Program program) {
    constexpr std::string_view kFamily = "gatehouse-";
    const std::string file = baseName(protocol::programPath(program));
    return file.starts_with(kFamily) ? file.substr(kFamily.size()) : file;
}

/// Empty if the worker does not answer.
Measurements askForFilters(const std::vector<std::string>& names) {
    const auto worker =
        sandbox::WorkerLink::start(protocol::programPath(Program::Worker), sandbox::Role::Probe);
    const auto answer = worker ? worker->ask({{"filters", toJson(names)}}) : Failure(worker.error());
    Measurements filters;
    if (!answer) return filters;
    for (const auto& [name, program] : textMapAt(answer->body, "filters"))
        filters[name] = hashOfBytes(program);
    return filters;
}

/// The hashes of the filters that the present worker has.
class FilterHashes {
public:
    std::optional<Measurements> recall(const std::vector<std::string>& names) const {
        Measurements found;
        if (names.empty()) return found;
        const FileStamp now = workerStamp();
        const std::scoped_lock lock(m_mutex);
        for (const std::string& name : names) {
            const auto known = m_known.find(name);
            if (known == m_known.end() || now != m_from) return std::nullopt;
            found.insert(*known);
        }
        return found;
    }

    Measurements measure(const std::vector<std::string>& names) {
        const std::scoped_lock once(m_asking);
        if (auto known = recall(names)) return std::move(*known);
        const FileStamp now = workerStamp();
        Measurements found = askForFilters(names);
        const std::scoped_lock lock(m_mutex);
        if (std::exchange(m_from, now) != now) m_known.clear();
        m_known.insert(found.begin(), found.end());
        for (const std::string& name : names)
            found.try_emplace(name, kUnknown);
        return found;
    }

private:
    static FileStamp workerStamp() { return FileStamp::at(protocol::programPath(Program::Worker)); }

    std::mutex m_asking;
    mutable std::mutex m_mutex;
    FileStamp m_from;
    Measurements m_known;
};

} // namespace

Scope Scope::ofDecisions() {
    return {.programs = {Program::Broker, Program::CommandLine}};
}

Scope Scope::ofSandbox(sandbox::Tracing tracing) {
    return {.programs = {Program::Broker, Program::CommandLine, Program::Worker, Program::Files},
            .filters = {std::string(nameOf(static_cast<sandbox::Filter>(tracing)))}};
}

Scope Scope::ofInstallation() {
    constexpr auto kFilterNames = namesOf(sandbox::Filter{});
    return {.programs = {Program::Broker, Program::CommandLine, Program::Worker, Program::Files,
                         Program::Guest, Program::Keyring, Program::Admin},
            .filters = {kFilterNames.begin(), kFilterNames.end()}};
}

Scope Scope::withEngine(Isolation level) const {
    Scope wider = *this;
    if (level == Isolation::Namespace || std::ranges::count(backends, level) > 0) return wider;
    wider.programs.push_back(Program::Guest);
    wider.filters.emplace_back(nameOf(sandbox::Filter::Engine));
    wider.backends.push_back(level);
    return wider;
}

struct Gauge::State {
    std::string fileOf(Program program) const {
        return program == Program::Broker ? broker : protocol::programPath(program);
    }

    std::string guests;
    std::string broker;
    FileHashes files;
    FilterHashes filters;
};

Gauge::Gauge(const protocol::Home& home, std::string broker) : m_state(std::make_unique<State>()) {
    m_state->guests = home.inState("guests");
    m_state->broker = std::move(broker);
}

Gauge::~Gauge() = default;

Measurements Gauge::measure(const Scope& scope) {
    auto filters = std::async([&] { return m_state->filters.measure(scope.filters); });
    Measurements found;
    for (const Program program : scope.programs)
        found[measuredName(program)] = m_state->files.measure(m_state->fileOf(program));
    // A back end that is missing has no parts, and refuses every call.
    for (const Isolation level : scope.backends)
        if (const auto provisions = sandbox::backendFor(level)->provide(m_state->guests))
            for (const auto& [part, path] : provisions->parts)
                found[fmt::format("{}.{}", nameOf(level), part)] = m_state->files.measure(path);
    found.merge(filters.get());
    return found;
}

std::optional<Measurements> Gauge::recall(const Scope& scope) const {
    if (!scope.backends.empty()) return std::nullopt; // only they know which files they would use now
    auto found = m_state->filters.recall(scope.filters);
    if (!found) return std::nullopt;
    for (const Program program : scope.programs) {
        auto hash = m_state->files.recall(m_state->fileOf(program));
        if (!hash) return std::nullopt;
        found->emplace(measuredName(program), std::move(*hash));
    }
    return found;
}

Measurements measurePolicy(const policy::Sources& sources) {
    return {{"policy", sources.user ? hashOfBytes(*sources.user) : kAbsent},
            {"admin_policy", sources.admin ? hashOfBytes(*sources.admin) : kAbsent}};
}

Measurements measurePolicy(const policy::Policy* policy) {
    if (policy) return measurePolicy(policy->contents().sources);
    return {{"policy", kUnknown}, {"admin_policy", kUnknown}};
}

} // namespace gatehouse::attest
