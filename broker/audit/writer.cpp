#include "broker/audit/writer.h"

#include "broker/audit/ledger.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace gatehouse::audit {
namespace {

/// Longer than the gap between the two commits of a quick call, and shorter than an agent's thought.
constexpr Duration kQuietMoment{5};

struct Append {
    std::size_t drafts = 0;
    Writer::Done done;
    Result<> accepted;
};

struct Interlude {
    std::move_only_function<void(Ledger&)> job;
    std::move_only_function<void()> done;
};

/// The appends that share one commit, and the jobs that follow it.
struct Group {
    std::vector<Draft> drafts;
    std::vector<Append> appends;
    std::vector<Interlude> interludes;

    bool isEmpty() const { return appends.empty() && interludes.empty(); }
};

Result<> checkPayloads(const std::vector<Draft>& drafts) {
    for (const Draft& draft : drafts) {
        std::size_t bytes = 0;
        for (const Payload& payload : draft.payloads) {
            bytes += payload.bytes.size();
            if (std::ranges::count(draft.payloads, payload.role, &Payload::role) > 1)
                return fail("an event has two payloads called {}", payload.role);
        }
        if (bytes > kMaxPayloadBytes)
            return badInput("the log takes at most {} MiB with one event", kMaxPayloadBytes >> 20);
    }
    return {};
}

} // namespace

struct Writer::State {
    explicit State(std::unique_ptr<Ledger> opened) : ledger(std::move(opened)), size(ledger->size()) {}

    void serve();
    Group awaitGroup();
    void commit(Group& group);
    void noteLostEnds(std::span<const Draft> drafts);

    std::unique_ptr<Ledger> ledger;
    std::atomic<Seq> size;
    std::set<std::string> lostEnds; ///< Calls and sessions that ended while the log could not be written.

    std::mutex mutex;
    std::condition_variable wake;
    Group waiting;
    bool closing = false;

    std::thread thread{[this] { serve(); }}; // last, because it starts at once
};

void Writer::State::serve() {
    while (true) {
        Group group = awaitGroup();
        if (group.isEmpty()) return;
        commit(group);
        for (Interlude& interlude : group.interludes) {
            interlude.job(*ledger);
            size = ledger->size();
            interlude.done();
        }
        if (ledger->journal().isFull()) ledger->journal().tidy();
    }
}

Group Writer::State::awaitGroup() {
    const auto hasWork = [this] { return closing || !waiting.isEmpty(); };
    std::unique_lock lock(mutex);
    if (ledger->journal().wantsTidying() && !wake.wait_for(lock, kQuietMoment, hasWork)) {
        lock.unlock();
        ledger->journal().tidy();
        lock.lock();
    }
    wake.wait(lock, hasWork);
    return std::exchange(waiting, {});
}

void Writer::State::commit(Group& group) {
    if (!lostEnds.empty() && ledger->interruptUnfinished(lostEnds)) lostEnds.clear();
    std::span<const Draft> rest = group.drafts;
    Result<Seq> next = ledger->commit(rest);
    // One append that is too large for the disk must not take the others with it.
    const bool oneByOne = !next && next.error().code == ENOSPC && group.appends.size() > 1;
    for (Append& append : group.appends) {
        if (oneByOne) next = ledger->commit(rest.first(append.drafts));
        size = ledger->size();
        if (append.done) append.done(append.accepted ? next : Failure(append.accepted.error()));
        if (next)
            *next += static_cast<Seq>(append.drafts);
        else
            noteLostEnds(rest.first(append.drafts));
        rest = rest.subspan(append.drafts);
    }
}

void Writer::State::noteLostEnds(std::span<const Draft> drafts) {
    for (const Draft& draft : drafts)
        if (std::string id = idEndedBy(draft); !id.empty()) lostEnds.insert(std::move(id));
}

Result<std::unique_ptr<Writer>> Writer::open(const protocol::Home& home) {
    std::unique_ptr<Ledger> ledger = TRY(Ledger::open(home));
    TRY(ledger->interruptUnfinished());
    return std::unique_ptr<Writer>(new Writer(std::make_unique<State>(std::move(ledger))));
}

Writer::Writer(std::unique_ptr<State> state) : m_state(std::move(state)) {}

Writer::~Writer() {
    {
        const std::lock_guard lock(m_state->mutex);
        m_state->closing = true;
    }
    m_state->wake.notify_one();
    m_state->thread.join();
}

void Writer::append(std::vector<Draft> drafts, Done done) {
    Result<> accepted = checkPayloads(drafts);
    if (!accepted) drafts.clear();
    {
        const std::lock_guard lock(m_state->mutex);
        m_state->waiting.appends.push_back({drafts.size(), std::move(done), std::move(accepted)});
        std::ranges::move(drafts, std::back_inserter(m_state->waiting.drafts));
    }
    m_state->wake.notify_one();
}

void Writer::between(std::move_only_function<void(Ledger&)> job, std::move_only_function<void()> done) {
    {
        const std::lock_guard lock(m_state->mutex);
        m_state->waiting.interludes.push_back({std::move(job), std::move(done)});
    }
    m_state->wake.notify_one();
}

Seq Writer::size() const {
    return m_state->size;
}

std::string Writer::verifierKey() const {
    return m_state->ledger->key().text();
}

} // namespace gatehouse::audit
