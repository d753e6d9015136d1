#pragma once

#include "broker/audit/writer.h"
#include "broker/loop/loop.h"
#include "broker/protocol/vocabulary.h"

namespace gatehouse::audit {

/// The log as the event loop sees it.
class Recorder {
public:
    Recorder(Loop& loop, Writer& writer) : m_loop(loop), m_writer(writer) {}

    /// Gives the first event's `seq` once all are durable. They are queued before the task first waits.
    Task<Result<Seq>> record(std::vector<Draft> drafts);
    Task<Result<Seq>> record(Draft draft);

    /// Runs `job` on the writer's thread, between two commits.
    using Job = std::move_only_function<Result<>(Ledger&)>;
    Task<Result<>> between(Job job);

    Seq size() const { return m_writer.size(); }

    std::function<void()> onGrowth;

private:
    Loop& m_loop;
    Writer& m_writer;
};

/// Adds `capability`, and `target` unless that is a command's text, which belongs in a payload.
void addAccess(json::object& fields, Capability capability, std::string_view target);

} // namespace gatehouse::audit
