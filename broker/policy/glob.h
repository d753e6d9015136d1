#pragma once

#include "sandbox/os/error.h"

#include <memory>
#include <vector>

namespace re2 {
class RE2;
}

// Patterns match bytes, in time linear in the text.
namespace gatehouse::policy {

/// Every spelling of a pattern that has `{a,b}` in it.
Result<std::vector<std::string>> expandBraces(const std::string& pattern);

/// Matches a whole text. `*` is any run of bytes, line breaks too, and `?` is one character.
class Glob {
public:
    static Result<Glob> compile(std::string_view pattern);
    bool matches(std::string_view text) const;

    /// What stands before its first wildcard, as written.
    const std::string& prefix() const { return m_prefix; }

private:
    std::string m_prefix;
    std::shared_ptr<const re2::RE2> m_regex;
};

bool anyMatches(const std::vector<Glob>& globs, std::string_view text);

/// Matches paths, and everything under a path that it matches.
class PathPattern {
public:
    enum class Anchor {
        Root,      ///< It starts with `/` or `~`.
        Workspace, ///< It is relative.
        Anywhere   ///< It starts with `**`, or is a lone `*`.
    };

    static Result<PathPattern> compile(std::string_view pattern, std::string_view userHome);
    static PathPattern literal(std::string path);

    Anchor anchor() const { return m_anchor; }

    /// The folders before the first wildcard. For Anchor::Workspace, "/" stands for the workspace.
    const std::string& prefix() const { return m_prefix; }

    /// Whether it covers its prefix whole, as `dir` and `dir/**` do.
    bool isOneTree() const { return !m_rest; }

    /// The same pattern below another absolute prefix.
    PathPattern movedTo(std::string prefix) const;

    bool covers(std::string_view path, std::string_view workspace = {}) const;

    /// Whether a wildcard could match an entry of `folder`, or one deeper. Not for Anchor::Workspace.
    bool couldMatchBelow(std::string_view folder) const;

private:
    Anchor m_anchor = Anchor::Root;
    std::string m_prefix;
    std::shared_ptr<const re2::RE2> m_rest;    ///< Matches what follows the prefix.
    std::shared_ptr<const re2::RE2> m_folders; ///< Matches the folders on the way to a match.
};

} // namespace gatehouse::policy
