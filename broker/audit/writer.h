#pragma once

#include "broker/audit/event.h"
#include "broker/protocol/home.h"

#include <functional>
#include <memory>

namespace gatehouse::audit {

class Ledger;

/// Owns the log's one writing connection, on a thread of its own, and groups waiting appends into one commit.
class Writer {
public:
    /// Gets the `seq` of the first draft once all are durable. It runs on the writer's thread.
    using Done = std::move_only_function<void(Result<Seq>)>;

    /// Creates the log and its keys if need be, and closes the calls and sessions that a crash left open.
    /// The caller holds the state folder's lock.
    static Result<std::unique_ptr<Writer>> open(const protocol::Home& home);

    /// Commits what is queued.
    ~Writer();

    /// Appends all the drafts, one after another, or none. Appends keep their order.
    void append(std::vector<Draft> drafts, Done done);

    /// Runs `job` on the writer's thread, between two commits. Appends wait for it, so keep it short.
    /// `done` follows it there, once size() counts what it added.
    void between(std::move_only_function<void(Ledger&)> job, std::move_only_function<void()> done);

    /// How many events are durable.
    Seq size() const;

    std::string verifierKey() const;

private:
    struct State;
    explicit Writer(std::unique_ptr<State> state);
    std::unique_ptr<State> m_state;
};

} // namespace gatehouse::audit
