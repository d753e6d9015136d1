#include "broker/audit/recorder.h"

#include "broker/audit/ledger.h"

namespace gatehouse::audit {

Task<Result<Seq>> Recorder::record(std::vector<Draft> drafts) {
    Result<Seq> first;
    co_await m_loop.suspend([&](Callback resume) {
        m_writer.append(std::move(drafts),
                        [&first, resume = std::move(resume)](Result<Seq> appended) mutable {
                            first = std::move(appended);
                            resume();
                        });
    });
    if (first && onGrowth) onGrowth();
    co_return first;
}

Task<Result<Seq>> Recorder::record(Draft draft) {
    std::vector<Draft> drafts;
    drafts.push_back(std::move(draft));
    return record(std::move(drafts));
}

Task<Result<>> Recorder::between(Job job) {
    const Seq before = size();
    Result<> done;
    co_await m_loop.suspend([&](Callback resume) {
        m_writer.between([&](Ledger& ledger) { done = job(ledger); }, std::move(resume));
    });
    if (size() > before && onGrowth) onGrowth();
    co_return done;
}

void addAccess(json::object& fields, Capability capability, std::string_view target) {
    fields["capability"] = nameOf(capability);
    if (!targetIsCommand(capability)) fields["target"] = target;
}

} // namespace gatehouse::audit
