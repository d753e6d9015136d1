#pragma once

#include "sandbox/os/error.h"

#include <optional>
#include <vector>

namespace gatehouse::protocol {

enum class Door {
    Agent,  ///< Sessions and their calls.
    Control ///< The person's side: answers, grants, status.
};

/// Where one broker keeps its files. Every path is absolute.
struct Home {
    std::string state;
    std::string config;
    std::string adminPolicy = "/etc/gatehouse/policy.toml";
    bool chosen = false; ///< By --home or GATEHOUSE_HOME, rather than the user's default.

    /// `folder` if given, else GATEHOUSE_HOME, else the default.
    static Home locate(const std::optional<std::string>& folder = std::nullopt);
    static Home userDefault();

    std::string policyFile() const;
    std::string logFile() const;
    std::string socket(Door door) const;
    std::string inState(std::string_view name) const;

    /// The real folders that no sandbox may hold: this broker's, the default one's and the admin's.
    std::vector<std::string> ownFolders() const;

    /// The arguments that make another Gatehouse program use this home.
    std::vector<std::string> arguments() const;

    /// Creates the state folder, private to the user.
    Result<> prepare() const;
};

/// The user's home folder, links resolved.
std::string userHome();

/// The home folder that the account names, whatever HOME says.
std::string accountHome();

enum class Program { CommandLine, Console, Admin, Broker, Worker, Files, Keyring, Guest };

/// The full path of one of our programs, in the same installation as the running one.
std::string programPath(Program program);

} // namespace gatehouse::protocol
