#pragma once

#include "broker/audit/recorder.h"
#include "broker/consent/grants.h"
#include "broker/loop/waiting.h"

namespace gatehouse::consent {

/// The person at the control socket, as the kernel names them.
struct Person {
    std::string user;
    std::string program;
};

/// The grants in force. Each change is in the log before it counts.
class GrantBook {
public:
    GrantBook(Loop& loop, audit::Recorder& log, std::string path, std::vector<Grant> grants);

    /// Expired ones may be among them.
    const std::vector<Grant>& all() const { return m_grants; }

    Task<Result<>> add(Grant grant, Person by);
    Task<Result<>> revoke(std::string id, Person by);
    void endSession(const std::string& session);

private:
    Task<Result<>> save(std::vector<Grant> grants);

    Loop& m_loop;
    audit::Recorder& m_log;
    std::string m_path;
    std::vector<Grant> m_grants;
    Turnstile m_changing;
};

} // namespace gatehouse::consent
