#include "broker/audit/reader.h"

#include "broker/audit/schema.h"
#include "broker/audit/selection.h"
#include "broker/audit/story.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

Result<std::vector<CallSummary>> summariesOf(Database& database, Result<Rows> selected) {
    Rows rows = TRY(std::move(selected));
    std::vector<CallSummary> calls;
    while (TRY(rows.next()))
        calls.push_back(TRY(readSummary(database, Event::parse(rows.integer(0), rows.bytes(1)))));
    return calls;
}

Result<std::vector<std::string>> namesIn(Result<Rows> selected) {
    Rows rows = TRY(std::move(selected));
    std::vector<std::string> found;
    while (TRY(rows.next()))
        found.emplace_back(rows.bytes(0));
    return found;
}

} // namespace

struct Reader::State {
    /// Gives what `query` makes of the log, or `withoutLog`.
    template <typename Query, typename Answer = std::invoke_result_t<Query, Database&>>
    Answer read(Query query, Answer withoutLog = {}) {
        if (const auto connected = connect(); !connected) return explained(connected.error());
        if (!database) return withoutLog;
        Answer answer = query(*database);
        if (!answer) return explained(answer.error());
        return answer;
    }

    Result<> connect() {
        if (database && !database->hasMoved()) return {};
        database.reset();
        std::optional<Database> opened = TRY(openLog(home, Database::Access::Read));
        if (opened) vault.emplace(home, TRY(opened->text("SELECT key FROM head")).value_or(""));
        database = std::move(opened);
        return {};
    }

    Failure explained(Error error) const {
        if (error.code == kDamaged)
            error.message = fmt::format("the log {} is damaged: {}. `gatehouse verify` says more",
                                        home.logFile(), error.message);
        else if (error.fault == Fault::Failed && error.code != ENOTSUP)
            error.message = fmt::format("cannot read the log {}: {}", home.logFile(), error.message);
        return Failure(std::move(error));
    }

    protocol::Home home;
    std::optional<Database> database;
    std::optional<Vault> vault; ///< Set whenever `database` is.
};

Reader::Reader(const protocol::Home& home) : m_state(std::make_unique<State>()) {
    m_state->home = home;
}

Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

Result<Seq> Reader::size() {
    return m_state->read([](Database& database) -> Result<Seq> {
        const Seq last = TRY(database.integer("SELECT max(seq) FROM events")).value_or(-1);
        return std::clamp<Seq>(last, -1, Range().to - 1) + 1;
    });
}

Result<std::vector<Event>> Reader::events(const Filter& filter, const Page& page) {
    return m_state->read([&](Database& database) -> Result<std::vector<Event>> {
        Rows rows = TRY(selectEvents(database, filter, page));
        std::vector<Event> events;
        while (TRY(rows.next()))
            events.push_back(Event::parse(rows.integer(0), rows.bytes(1)));
        return events;
    });
}

Result<std::vector<CallSummary>> Reader::calls(const CallFilter& filter, const Page& page) {
    return m_state->read(
        [&](Database& database) { return summariesOf(database, selectCalls(database, filter, page)); });
}

Result<std::vector<Seq>> Reader::callSeqs(const CallFilter& filter, const Range& range) {
    return m_state->read([&](Database& database) -> Result<std::vector<Seq>> {
        Rows rows = TRY(selectCallSeqs(database, filter, range));
        std::vector<Seq> seqs;
        while (TRY(rows.next()))
            seqs.push_back(rows.integer(0));
        std::ranges::stable_sort(seqs); // a merge, which suits a few sorted runs
        return seqs;
    });
}

Result<std::vector<CallSummary>> Reader::changedCalls(const CallFilter& filter, const Range& range) {
    return m_state->read([&](Database& database) {
        return summariesOf(database, selectChangedCalls(database, filter, range));
    });
}

Result<CallStory> Reader::story(const std::string& call, const StoryLimits& limits) {
    return m_state->read(
        [&](Database& database) { return readStory(database, *m_state->vault, call, limits); },
        Result<CallStory>(unknownCall(call)));
}

Result<NetworkUse> Reader::networkUse(const std::string& call, NetworkUse earlier) {
    return m_state->read([&](Database& database) {
        return readNetworkUse(database, *m_state->vault, call, std::move(earlier));
    });
}

Result<Content> Reader::payload(const Event& event, std::string_view role) {
    return m_state->read(
        [&](Database& database) { return readPayload(database, *m_state->vault, event, role); },
        Result<Content>(Content{PayloadState::Missing}));
}

Result<std::vector<std::string>> Reader::agents(const Range& range) {
    return m_state->read(
        [&](Database& database) { return namesIn(selectNames(database, CallPart::Agent, range)); });
}

Result<std::vector<std::string>> Reader::tools(const Range& range) {
    return m_state->read(
        [&](Database& database) { return namesIn(selectNames(database, CallPart::Tool, range)); });
}

Result<std::optional<std::string>> Reader::checkpoint() {
    return m_state->read([](Database& database) { return database.text("SELECT checkpoint FROM head"); });
}

Result<std::optional<std::string>> Reader::verifierKey() {
    return m_state->read([](Database& database) { return database.text("SELECT key FROM head"); });
}

} // namespace gatehouse::audit
