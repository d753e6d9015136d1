#pragma once

#include "broker/clients/setup/layout.h"
#include "broker/clients/setup/record.h"
#include "broker/protocol/home.h"

namespace gatehouse::setup {

std::string recordPath(const protocol::Home& home, Client client);

/// Drafts of the files that set one client up, and the record that goes with them.
class ChangeSet {
public:
    static Result<ChangeSet> open(const protocol::Home& home, Client client);

    Record& record() { return m_record; }
    const std::map<std::string, Draft>& drafts() const { return m_drafts; }

    /// It is read at the first call.
    Result<Draft*> draft(const std::string& path);
    Result<Draft*> policy() { return draft(m_home.policyFile()); }

    /// Says why the broker would refuse the policy's draft.
    Result<> checkPolicy();

    /// Says why one of the changed drafts could not be written.
    Result<> checkWritable() const;

    /// It can undo each file, whether that has been written yet or not.
    Record recordWhileWriting() const;

    /// Writes all the files or none. The record goes first, so that disconnect can clear up after a crash.
    /// Afterwards the drafts are out of date.
    Result<> commit();

private:
    protocol::Home m_home;
    std::string m_recordPath;
    Record m_saved;
    Record m_record;
    std::map<std::string, Draft> m_drafts;
};

} // namespace gatehouse::setup
