#pragma once

#include "broker/stage/text/libgit2.h"
#include "broker/stage/text/patterns.h"

#include <map>

struct git_index;

// The person's own repositories and git settings. Only real files are read, never a stage.
namespace gatehouse::stage::text {

/// Whether git would take this real folder for a repository's, or a worktree's.
bool isRealGitFolder(const std::string& path);

/// $XDG_CONFIG_HOME, or its default.
std::string configHomeOf(const std::string& home);

/// Paths in it are absolute.
struct GitSettings {
    std::string excludesFile;
    LetterCase letters = LetterCase::Counts;
    // These two hold whatever an includeIf names, since its condition may come true later.
    std::vector<std::string> files; ///< All that git reads settings from, or would if they existed.
    std::vector<std::string> hooks; ///< Folders of them, and the file system monitor.
};

/// A working folder and its repository.
class Checkout {
public:
    /// `top` need not have a repository. It then has the user's settings, and tracks nothing.
    Checkout(std::string top, const std::string& home);

    const std::string& top() const { return m_top; }
    const std::string& commonFolder() const { return m_commonFolder; } ///< Empty without a repository.
    const GitSettings& settings() const { return m_settings; }

    /// Whether the index has this path, or one below it. If the index cannot be read, all that exists counts.
    bool tracks(const std::string& path);

private:
    std::string m_top;
    std::string m_gitFolder;
    std::string m_commonFolder;
    GitSettings m_settings;
    std::optional<Held<git_index>> m_index;
};

/// Opens each checkout once.
class Checkouts {
public:
    Checkouts();

    const std::string& home() const { return m_home; }

    /// Whether a real repository starts here. One that holds the home folder does not count, as for a
    /// sandbox.
    bool isTop(const std::string& folder) const;

    /// The innermost top at or above `folder`, or nothing.
    std::string topAround(std::string folder) const;

    Checkout& at(const std::string& top);

private:
    std::string m_home;
    std::map<std::string, Checkout> m_open;
};

} // namespace gatehouse::stage::text
