#pragma once

#include "broker/audit/ledger.h"
#include "broker/audit/reader.h"
#include "broker/audit/verify.h"
#include "broker/audit/writer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gatehouse::audit {

using test::must;

/// An event of the session "s-1", whose agent is "ada". `fields` come on top of those.
Draft sessionEvent(EventType type, const json::object& fields = {}, std::vector<Payload> payloads = {});

Draft callStarted(const std::string& call, const std::string& command = "true");
Draft callFinished(const std::string& call, const std::string& out = "done\n");

/// Appends and waits.
Result<Seq> appendTo(Writer& writer, std::vector<Draft> drafts);

/// Why it failed, or "no error".
template <typename T>
std::string errorOf(const Result<T>& result) {
    return result ? "no error" : result.error().message;
}

/// A real log in a scratch folder, which is closed between steps.
class TestLog : public test::Scratch {
public:
    const protocol::Home home = protocol::Home::locate(path("state é #1?"));

    void add(const std::vector<Draft>& drafts, Time now = currentTime()) const;

    /// Two events each, with payloads. Their ids are "c-SEQ".
    void addCalls(int count, const std::string& command = "true") const;

    /// Changes the file as anyone with `sqlite3` could.
    void tamper(const std::string& sql) const;

    std::vector<Event> events(const Filter& filter = {}) const;
    std::string checkpoint() const;
    std::string key() const;
    Verification verified(const VerifyOptions& options = {}) const;
};

} // namespace gatehouse::audit
