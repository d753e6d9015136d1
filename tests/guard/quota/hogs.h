#pragma once

#include "tests/support/mcp_client.h"
#include "tests/support/suite.h"

// Small commands that each want more than a test's policy gives.
namespace gatehouse::test {

inline void limitGreedy(const Testbed& bed, std::string_view limits) {
    bed.writePolicy(fmt::format("version = 1\n[agents.greedy]\nlimits = {{ {} }}\n", limits));
}

inline McpOptions greedy() {
    return {.agent = "greedy"};
}

/// Fills so much memory, and then runs more Python.
inline std::string holding(int mebibytes, std::string_view then) {
    return fmt::format("python3 -ISc 'import os, time\nheld = b\"x\" * ({} << 20)\n{}'", mebibytes, then);
}

/// Uses a third of a second of CPU.
constexpr std::string_view kBusyLoop =
    "python3 -ISc 'import time\nwhile time.process_time() < 0.33: pass\nprint(\"finished\", 6 * 7)'";

/// `limits` of its call.finished.
inline json::object limitsMetBy(const Testbed& bed, const ToolResult& result) {
    for (const json::object& event : bed.eventsOfType("call.finished"))
        if (textAt(event, "call") == result.call()) return objectAt(event, "limits");
    throw std::runtime_error("the call has not finished: " + result.text);
}

/// Each as "LIMIT AMOUNT".
inline std::string quotaAlerts(const Testbed& bed) {
    std::string alerts;
    for (const json::object& event : bed.eventsOfType("alert.raised"))
        if (textAt(event, "kind") == "quota")
            alerts += fmt::format("{}{} {}", alerts.empty() ? "" : ", ", textAt(event, "limit"),
                                  textAt(event, "amount"));
    return alerts;
}

} // namespace gatehouse::test
