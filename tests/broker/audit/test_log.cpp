#include "tests/broker/audit/test_log.h"

#include <future>

namespace gatehouse::audit {

Draft sessionEvent(EventType type, const json::object& fields, std::vector<Payload> payloads) {
    Draft draft{type, {{"session", "s-1"}, {"agent", "ada"}}, std::move(payloads)};
    for (const auto& field : fields)
        draft.fields[field.key()] = field.value();
    return draft;
}

Draft callStarted(const std::string& call, const std::string& command) {
    return sessionEvent(EventType::CallStarted,
                        {{"call", call}, {"tool", "run_command"}, {"decision", "allow"}, {"rule", "default"}},
                        {{"input", json::serialize(json::object{{"command", command}})}});
}

Draft callFinished(const std::string& call, const std::string& out) {
    return sessionEvent(EventType::CallFinished,
                        {{"call", call}, {"tool", "run_command"}, {"outcome", "ok"}, {"exit_code", 0}},
                        {{"stdout", out}, {"output", R"({"exit_code":0})"}});
}

Result<Seq> appendTo(Writer& writer, std::vector<Draft> drafts) {
    std::promise<Result<Seq>> promise;
    auto future = promise.get_future();
    writer.append(std::move(drafts), [promise = std::move(promise)](Result<Seq> seq) mutable {
        promise.set_value(std::move(seq));
    });
    return future.get();
}

void TestLog::add(const std::vector<Draft>& drafts, Time now) const {
    must(must(Ledger::open(home))->commit(drafts, now));
}

void TestLog::addCalls(int count, const std::string& command) const {
    const auto ledger = must(Ledger::open(home));
    std::vector<Draft> drafts;
    while (count-- > 0) {
        const std::string call = fmt::format("c-{}", ledger->size() + std::ssize(drafts));
        drafts.push_back(callStarted(call, command));
        drafts.push_back(callFinished(call));
    }
    must(ledger->commit(drafts));
}

void TestLog::tamper(const std::string& sql) const {
    must(must(Database::open(home.logFile(), Database::Access::Write)).script(sql.c_str()));
}

std::vector<Event> TestLog::events(const Filter& filter) const {
    return must(Reader(home).events(filter, {.limit = 1'000'000}));
}

std::string TestLog::checkpoint() const {
    return must(Reader(home).checkpoint()).value();
}

std::string TestLog::key() const {
    return must(Reader(home).verifierKey()).value();
}

Verification TestLog::verified(const VerifyOptions& options) const {
    return must(verify(home, options));
}

} // namespace gatehouse::audit
