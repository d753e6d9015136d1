#pragma once

#include "broker/protocol/home.h"

#include <set>

namespace gatehouse::setup {

/// Gathers what a server must be able to read. An error says why it cannot be moved.
class Readables {
public:
    explicit Readables(const protocol::Home& home);

    /// A program or script, with its project or installation. Each gives the path to use in the sandbox.
    Result<std::string> addCode(const std::string& path);

    /// A file or folder, and nothing around it. One that does not exist adds nothing.
    Result<std::string> addData(const std::string& path);

    /// Without what every sandbox has, and without one that lies in another.
    std::vector<std::string> paths() const;

private:
    Result<> checkGivable(const std::string& real) const;
    void addSurroundings(const std::string& file);
    bool covers(const std::string& path) const;

    std::string m_home;
    std::vector<std::string> m_closed;
    std::vector<std::string> m_system;
    std::set<std::string> m_paths;
};

} // namespace gatehouse::setup
