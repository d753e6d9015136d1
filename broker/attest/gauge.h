#pragma once

#include "broker/protocol/home.h"
#include "sandbox/isolation.h"
#include "sandbox/spec.h"

#include <map>
#include <memory>

namespace gatehouse::policy {
class Policy;
struct Sources;
} // namespace gatehouse::policy

namespace gatehouse::attest {

/// A SHA-256 in hex, or one of the words below, for each thing by its name.
using Measurements = std::map<std::string, std::string>;

constexpr const char* kAbsent = "none";
constexpr const char* kUnknown = "unknown"; ///< It could not be read, or no policy is valid.

/// What is to be measured.
struct Scope {
    std::vector<protocol::Program> programs;
    std::vector<std::string> filters;
    std::vector<Isolation> backends;

    /// What decides for a session, even one that has no sandbox.
    static Scope ofDecisions();
    static Scope ofSandbox(sandbox::Tracing tracing);
    static Scope ofInstallation();

    /// Adds what runs a second kernel, if that level has one.
    Scope withEngine(Isolation level) const;
};

/// Hashes programs and filters, each once for as long as its file stays the same. Safe on any thread.
class Gauge {
public:
    /// `broker` is the file that stands for the broker.
    Gauge(const protocol::Home& home, std::string broker);
    ~Gauge();

    /// Blocks.
    Measurements measure(const Scope& scope);

    /// The same, if a stat of each file is all that it takes.
    std::optional<Measurements> recall(const Scope& scope) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

Measurements measurePolicy(const policy::Sources& sources);

/// Of the files that it was read from. Null stands for no valid policy.
Measurements measurePolicy(const policy::Policy* policy);

} // namespace gatehouse::attest
