#include "broker/policy/access.h"

#include "broker/policy/contents.h"
#include "broker/policy/narrowing.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::policy {

FileAccess::FileAccess(const Policy& policy, const Subject& subject, const std::vector<Opening>& openings,
                       Time now)
    : m_policy(policy), m_subject(subject), m_now(now), m_landmarks(policy.landmarks(subject, now)) {
    for (const Opening& opening : openings) {
        const Capability capability = opening.writable ? Capability::FsWrite : Capability::FsRead;
        if (opening.refused) {
            m_refusals.push_back(opening);
            m_landmarks.push_back({PathPattern::literal(opening.path), capability, Decision::Ask});
        } else if (opening.basis != Basis::Rule &&
                   verdict(capability, opening.path).decision == Decision::Ask) {
            m_answers.push_back(opening);
        } else if (opening.basis == Basis::Grant && subject.warrant) {
            // A granted folder that is wider than the bounds still opens what they have of it.
            for (const std::string& handed : handedPaths(subject))
                if (isWithin(handed, opening.path) && verdict(capability, handed).decision == Decision::Ask)
                    m_answers.push_back({handed, opening.writable, Basis::Grant});
        }
    }
}

Access FileAccess::at(const std::string& path) const {
    if (!permits(Capability::FsRead, path)) return Access::None;
    return permits(Capability::FsWrite, path) ? Access::Write : Access::Read;
}

Verdict FileAccess::verdict(Capability capability, const std::string& path) const {
    return m_policy.decide(m_subject, capability, path, m_now);
}

bool FileAccess::isLentProgram(const std::string& folder) const {
    return giverOf(m_subject) &&
           std::ranges::count(m_policy.contents().profileOf(m_subject.agent).read, folder) > 0;
}

bool FileAccess::permits(Capability capability, const std::string& path) const {
    const Verdict found = verdict(capability, path);
    if (found.decision != Decision::Ask) return found.decision == Decision::Allow;
    const auto forbids = [&](const Opening& refusal) {
        return isWithin(path, refusal.path) && (capability == Capability::FsWrite || !refusal.writable);
    };
    if (std::ranges::any_of(m_refusals, forbids)) return false;
    return std::ranges::any_of(m_answers, [&](const Opening& answer) {
        return isWithin(path, answer.path) && settles(answer, capability, found);
    });
}

bool FileAccess::settles(const Opening& answer, Capability capability, const Verdict& ask) const {
    if (capability == Capability::FsWrite && !answer.writable) return false;
    if (ask.rememberable) return true;
    if (answer.basis == Basis::Grant) return false;
    // An ask that is never remembered needs its own yes, not one to a folder around it.
    const Verdict answered = verdict(capability, answer.path);
    return !answered.rememberable && answered.rule == ask.rule;
}

} // namespace gatehouse::policy
