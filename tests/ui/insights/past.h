#pragma once

#include "broker/audit/ledger.h"
#include "tests/support/suite.h"
#include "ui/insights/time_range.h"

namespace gatehouse::test {

/// Writes a log through the real ledger, on a clock that the test sets.
class Past {
public:
    explicit Past(const protocol::Home& home) : m_ledger(must(audit::Ledger::open(home))) {}

    static Time at(QDate day, int hour, int minute = 0) {
        return Time(Duration(QDateTime(day, QTime(hour, minute)).toMSecsSinceEpoch()));
    }

    /// The calls that follow are this session's.
    void startSession(const std::string& agent, const std::string& workspace = "/srv/shop",
                      const char* mode = "connected") {
        endSession();
        m_session = {{"session", fmt::format("s-{}", ++m_sessions)}, {"agent", agent}};
        add(audit::EventType::SessionStarted, {{"workspace", workspace}, {"mode", mode}});
    }

    void endSession() {
        finish();
        if (!m_session.empty()) add(audit::EventType::SessionEnded, {{"reason", "closed"}});
        m_session.clear();
    }

    /// It goes on until finish(), or the next call.
    void start(const std::string& tool, const json::object& input, json::object decision) {
        finish();
        m_call = {{"call", fmt::format("c-{}", ++m_calls)}, {"tool", tool}};
        decision.insert({{"decision", "allow"}, {"rule", "default"}});
        m_isRefused = decision.at("decision") == "deny";
        add(audit::EventType::CallStarted, std::move(decision), {{"input", json::serialize(input)}});
    }

    void run(const std::string& command, const char* decision = "allow") {
        start("run_command", {{"command", command}}, {{"capability", "exec"}, {"decision", decision}});
    }

    void read(const std::string& path, const char* decision = "allow") {
        start("read_file", {{"path", path}},
              {{"capability", "fs.read"}, {"target", path}, {"decision", decision}});
    }

    void approve(const std::string& user) {
        add(audit::EventType::ConsentRequested, {{"request", "r-1"}});
        add(audit::EventType::ConsentAnswered,
            {{"request", "r-1"}, {"decision", "allow"}, {"by", "console"}, {"user", user}});
    }

    void finish(const std::string& output = {}) {
        if (m_call.empty()) return;
        add(audit::EventType::CallFinished,
            {{"outcome", m_isRefused ? "refused" : "ok"}, {"duration_ms", 12}}, {{"stdout", output}});
        m_call.clear();
    }

    /// An event of the open call and session.
    void add(audit::EventType type, json::object fields, std::vector<audit::Payload> payloads = {}) {
        fields.insert(m_session.begin(), m_session.end());
        fields.insert(m_call.begin(), m_call.end());
        m_drafts.push_back({type, std::move(fields), std::move(payloads)});
    }

    /// Gives all that was added since the last commit this time.
    void commit(Time time = currentTime()) {
        finish();
        must(m_ledger->commit(std::exchange(m_drafts, {}), time));
    }

private:
    std::unique_ptr<audit::Ledger> m_ledger;
    std::vector<audit::Draft> m_drafts;
    json::object m_session;
    json::object m_call;
    int m_sessions = 0;
    int m_calls = 0;
    bool m_isRefused = false;
};

} // namespace gatehouse::test
