#pragma once

#include "broker/protocol/changes.h"
#include "tests/support/scenes.h"

// Steps for tests of staged changes. Each throws if it does not succeed.
namespace gatehouse::test {

/// Runs bash outside any sandbox, in `folder` or else the workspace, and gives its stdout.
std::string asPerson(const Testbed& bed, const std::string& script, const std::string& folder = {});

/// Runs it through run_command, and gives its stdout.
std::string asAgent(McpClient& client, std::string_view script);

/// Runs `gatehouse changes WORDS…`, and gives its stdout.
std::string changes(const Testbed& bed, std::vector<std::string> words);

/// What `gatehouse changes list --json WORDS…` prints.
std::vector<protocol::Change> stagedChanges(const Testbed& bed, std::vector<std::string> words = {});
protocol::Change stagedChange(const Testbed& bed, const std::string& path);

/// The same in short: "added a, renamed b > c, modified d (risky)".
std::string stagedInShort(const Testbed& bed, std::vector<std::string> words = {});

enum class Detail {
    All,
    AsGitSees ///< No folders, and of a mode only whether it is executable.
};

/// One line for each thing below a folder, with its kind, mode and contents. No link is followed.
std::string pictureOf(const std::string& folder, Detail detail = Detail::All);

} // namespace gatehouse::test
