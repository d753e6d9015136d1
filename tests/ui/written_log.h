#pragma once

#include "broker/audit/writer.h"
#include "tests/support/suite.h"

#include <sqlite3.h>

#include <future>

namespace gatehouse::test {

/// Fills a log through the real writer, for what a broker would take long to do.
class WrittenLog {
public:
    explicit WrittenLog(const protocol::Home& home) : m_writer(must(audit::Writer::open(home))) {}

    /// Starts the commands "step N", as the calls "c-N".
    void startCalls(int count, const char* agent = "coder") {
        std::vector<audit::Draft> drafts;
        for (const int end = m_calls + count; m_calls < end; ++m_calls) {
            const json::object input{{"command", fmt::format("step {}", m_calls)}};
            drafts.push_back({audit::EventType::CallStarted,
                              fieldsOf(m_calls, agent, {{"decision", "allow"}}),
                              {{"input", json::serialize(input)}}});
        }
        append(std::move(drafts));
    }

    /// Starts any other call, and gives its N.
    int startCall(json::object fields, const json::object& input) {
        add(m_calls, audit::EventType::CallStarted, std::move(fields), {{"input", json::serialize(input)}});
        return m_calls++;
    }

    void add(int call, audit::EventType type, json::object fields, std::vector<audit::Payload> payloads = {},
             std::size_t times = 1) {
        const audit::Draft draft{type, fieldsOf(call, "coder", std::move(fields)), std::move(payloads)};
        append(std::vector(times, draft));
    }

private:
    static json::object fieldsOf(int call, const char* agent, json::object fields) {
        fields.insert({{"session", "s-1"},
                       {"agent", agent},
                       {"call", fmt::format("c-{}", call)},
                       {"tool", "run_command"}});
        return fields;
    }

    void append(std::vector<audit::Draft> drafts) {
        std::promise<Result<audit::Seq>> done;
        auto durable = done.get_future();
        m_writer->append(std::move(drafts), [done = std::move(done)](Result<audit::Seq> seq) mutable {
            done.set_value(std::move(seq));
        });
        must(durable.get());
    }

    std::unique_ptr<audit::Writer> m_writer;
    int m_calls = 0;
};

inline void changeLog(const protocol::Home& home, const std::string& sql) {
    sqlite3* database = nullptr;
    sqlite3_open(home.logFile().c_str(), &database);
    sqlite3_busy_timeout(database, 10'000);
    const int status = sqlite3_exec(database, sql.c_str(), nullptr, nullptr, nullptr);
    sqlite3_close(database);
    if (status != SQLITE_OK) must<void>(fail("cannot change the log: {}", sqlite3_errstr(status)));
}

} // namespace gatehouse::test
