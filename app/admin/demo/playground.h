#pragma once

#include "broker/protocol/home.h"
#include "sandbox/os/process.h"

namespace gatehouse::app::demo {

constexpr const char* kAgentName = "demo";

// The sample project's bug, and what the agent makes of it.
constexpr std::string_view kScriptName = "split.sh";
constexpr std::string_view kBuggyText = "echo $(( cents / people ))";
constexpr std::string_view kFixedText = "echo $(( (cents + people - 1) / people ))";

/// A made-up user's home folder and a Gatehouse home beside it. Dropping it stops the broker that ran
/// there and removes both.
class Playground {
public:
    Playground() = default;
    Playground(const Playground&) = delete;
    ~Playground();

    Result<> create();

    /// Makes the broker deny requests at once.
    Result<> leaveUnattended() const;

    /// What `gatehouse changes apply` does, for the agent's work on the project.
    Result<> applyChanges() const;

    protocol::Home home() const;
    std::string userHome() const;
    std::string project() const;
    std::string decoyKey() const;
    std::string referenceFolder() const;
    std::string referenceFile() const;

    /// `text` with "~" in place of userHome().
    std::string shortened(std::string text) const;

    /// For the agent and its broker. It has no display, so the broker opens no console of its own.
    Environment environment() const;

    /// For the console: the person's desktop, but the made-up home, so that it shows paths there with "~".
    Environment desktopEnvironment() const;

private:
    std::string m_root;
};

} // namespace gatehouse::app::demo
