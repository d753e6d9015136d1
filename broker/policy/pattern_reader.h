#pragma once

#include "broker/policy/rule.h"
#include "broker/policy/value.h"

namespace gatehouse::policy {

enum class TextKind { Command, Host, Port, Tool, Call, Name };

/// Every spelling of one pattern that comes from no file, read as a rule's would be.
Result<std::vector<Glob>> globsOf(const std::string& pattern, TextKind kind);

/// Compiles the patterns of one file, and refuses those that could never match. Each reader takes a list or a
/// lone text.
class PatternReader {
public:
    explicit PatternReader(std::string userHome) : m_userHome(std::move(userHome)) {}

    Result<std::vector<Glob>> globs(const Value& list, TextKind kind);

    /// A pattern with a link in its prefix comes twice: as written, and at the real place.
    Result<std::vector<PathMatch>> paths(const Value& list);

    /// As paths(), but none is relative.
    Result<std::vector<PathMatch>> workspaces(const Value& list);

    /// The real paths of plain, absolute ones.
    Result<std::vector<std::string>> folders(const Value& list);

    /// For one of the `arguments` of a rule with this decision.
    Result<std::vector<ValuePattern>> values(const Value& list, Decision decision);

    const std::string& userHome() const { return m_userHome; }

private:
    Result<std::vector<std::string>> spellingsOf(const Value& item);
    Result<> spend(const Value& item, std::size_t patterns);

    std::string m_userHome;
    std::size_t m_patterns = 0;
    std::size_t m_bytes = 0;
};

} // namespace gatehouse::policy
