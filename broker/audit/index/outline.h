#pragma once

#include "broker/audit/index/open_log.h"

#include <unordered_map>

namespace gatehouse::audit {

/// Numbers the agents, tools, sessions and workspaces. 0 is the empty name.
class NameTable {
public:
    using Id = std::uint32_t;

    Id add(const std::string& name);
    std::optional<Id> find(const std::string& name) const;
    const std::vector<std::string>& all() const { return m_names; }

private:
    std::vector<std::string> m_names{""};
    std::unordered_map<std::string, Id> m_ids{{"", 0}};
};

/// What a table of calls needs to know of one event. None of it comes from a payload.
struct Outline {
    /// Stored by number: see kIndexFormat.
    enum class Role : std::uint8_t { Plain, Notice, Erasure, SessionStart, SessionEnd };

    // What its call gains by it. The low bits are the decisions.
    static constexpr std::uint8_t kOnlyLists = 1 << 3;
    static constexpr std::uint8_t kWatchedWhole = 1 << 4;
    static constexpr std::uint8_t traitOf(Decision decision) { return 1 << std::to_underlying(decision); }

    Seq seq = 0;
    std::optional<Seq> call; ///< The first event of its call.
    Role role = Role::Plain;
    std::uint8_t traits = 0;

    // Only if it has details:
    Time time;
    NameTable::Id agent = 0;
    NameTable::Id tool = 0;
    NameTable::Id session = 0;

    // Only of a session's start:
    NameTable::Id workspace = 0;
    NameTable::Id mode = 0;

    bool hasDetails() const { return call == seq || role != Role::Plain; }
};

/// Those of a stretch of the log, in order.
struct Outlines {
    NameTable names;
    std::vector<Outline> events;

    std::string packed() const;
    static Outlines unpack(std::string_view bytes);
};

class Outliner {
public:
    /// Takes the next event.
    Result<> add(OpenLog& log, const Event& event);

    const Outlines& outlines() const { return m_outlines; }

private:
    Result<std::optional<Seq>> startOfCall(OpenLog& log, const Event& event);

    Outlines m_outlines;
    std::unordered_map<std::string, Seq> m_starts; ///< By the call's id.
};

} // namespace gatehouse::audit
