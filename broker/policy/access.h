#pragma once

#include "broker/policy/file_view.h"

namespace gatehouse::policy {

/// From least to most.
enum class Access { None, Read, Write };

/// What one subject may do with files without being asked: the policy, with its asks settled by openings.
/// It borrows the policy and the subject.
class FileAccess {
public:
    FileAccess(const Policy& policy, const Subject& subject, const std::vector<Opening>& openings, Time now);

    Access at(const std::string& path) const;
    Verdict verdict(Capability capability, const std::string& path) const;

    /// Whether a spawned agent has this entry of its `read` list as a toolchain, for its program's sake.
    bool isLentProgram(const std::string& folder) const;

    const Subject& subject() const { return m_subject; }
    bool seesWorkspace() const { return m_policy.seesWorkspace(m_subject); }
    const std::vector<Landmark>& landmarks() const { return m_landmarks; }

private:
    bool permits(Capability capability, const std::string& path) const;
    bool settles(const Opening& answer, Capability capability, const Verdict& ask) const;

    const Policy& m_policy;
    const Subject& m_subject;
    Time m_now;
    std::vector<Landmark> m_landmarks;
    std::vector<Opening> m_answers; ///< The openings that a person was asked about.
    std::vector<Opening> m_refusals;
};

} // namespace gatehouse::policy
