#include "ui/permissions/forecast.h"

#include "broker/consent/grants.h"
#include "broker/policy/spelling.h"
#include "ui/common/words.h"
#include "ui/permissions/permit_words.h"
#include "ui/wording/broker_words.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace gatehouse::ui {
namespace {

bool isGivenSecret(const policy::Policy& rules, const policy::Subject& subject, const std::string& name) {
    const auto getsValue = [&](const policy::ServerSettings& server) {
        return server.name == subject.server &&
               std::ranges::count(server.realSecrets | std::views::values, name) > 0;
    };
    return std::ranges::count(rules.settingsFor(subject).secrets, name) > 0 ||
           std::ranges::any_of(rules.serversFor(subject), getsValue);
}

/// The rules have a verdict even on what never comes before them.
Result<> checkCanHappen(const policy::Policy& rules, Capability capability,
                        const policy::Explanation& explained) {
    const auto offersTool = [&](const policy::ServerSettings& server) {
        return explained.target.starts_with(policy::asToolName(server.name) + "__");
    };
    if (capability == Capability::ToolCall &&
        std::ranges::none_of(rules.serversFor(explained.subject), offersTool))
        return badInput(
            "{}", Forecast::tr("the agent has no such server in this workspace; name a tool as SERVER__TOOL")
                      .toStdString());
    const policy::Writes writes = rules.settingsFor(explained.subject).writes;
    if (capability == Capability::ChangesApply &&
        (writes == policy::Writes::Direct || writes == policy::Writes::None))
        return badInput("{}", Forecast::tr("with writes = \"%1\" nothing is staged; choose “write to”")
                                  .arg(Words::line(nameOf(writes)))
                                  .toStdString());
    return {};
}

/// The tools refuse these before any rule is consulted.
std::optional<policy::Verdict> refusalBySettings(const policy::Policy& rules, Capability capability,
                                                 const policy::Explanation& explained) {
    const policy::Subject& subject = explained.subject;
    if (capability == Capability::HostExec && !rules.settingsFor(subject).outside)
        return policy::Verdict{
            Decision::Deny, "outside",
            Forecast::tr("An agent has run_outside only if the policy sets outside = true.").toStdString()};
    if (capability == Capability::SecretUse && !isGivenSecret(rules, subject, explained.target))
        return policy::Verdict{
            Decision::Deny, "secrets",
            (subject.server.empty()
                 ? Forecast::tr("The policy does not list this secret among the agent’s secrets.")
                 : Forecast::tr("The server’s table does not list this secret."))
                .toStdString()};
    return std::nullopt;
}

/// As in the broker, an answer settles only an ask, and a yes only one that may be remembered.
const protocol::Grant* settlingGrant(const std::vector<protocol::Grant>& grants,
                                     const policy::Inquiry& inquiry, const policy::Explanation& explained,
                                     const std::string& session) {
    const auto& [subject, target, verdict, remedy] = explained;
    if (verdict.decision != Decision::Ask) return nullptr;
    const protocol::Grant* grant =
        consent::findGrant(grants, {subject.agent, subject.workspace, session, subject.server},
                           inquiry.capability, target, inquiry.arguments, currentTime());
    return grant && (grant->decision == Decision::Deny || verdict.rememberable) ? grant : nullptr;
}

/// An answer by which a live session is treated otherwise than a new one.
const protocol::Grant* exceptionTo(Decision decision, const std::vector<protocol::Grant>& grants,
                                   const policy::Inquiry& inquiry, const policy::Explanation& explained) {
    std::set<std::string> sessions;
    for (const protocol::Grant& grant : grants) {
        if (grant.session.empty() || !sessions.insert(grant.session).second) continue;
        const protocol::Grant* own = settlingGrant(grants, inquiry, explained, grant.session);
        if (own && own->decision != decision) return own;
    }
    return nullptr;
}

QString ruleWithPlace(const policy::Verdict& verdict, const policy::Outline& outline,
                      const protocol::Home& home) {
    const bool isAdmins = verdict.cause == protocol::AskCause::AdminRule;
    const auto written = std::ranges::find_if(outline.rules, [&](const policy::WrittenRule& rule) {
        return rule.id == verdict.rule && (rule.origin.author == policy::Author::Admin) == isAdmins;
    });
    const QString name = Words::line(verdict.rule);
    return written == outline.rules.end() || verdict.cause == protocol::AskCause::NoRule
               ? Forecast::tr("Rule %1").arg(name)
               : Forecast::tr("Rule %1 in %2").arg(name, PermitWords::place(written->origin, home));
}

} // namespace

Result<Forecast> Forecast::of(const policy::Inquiry& inquiry, const Permissions& permissions,
                              const protocol::Home& home) {
    const std::shared_ptr<const LoadedPolicy> loaded = TRY(permissions.policy);
    if (!permissions.grants) return Failure(permissions.grants.error());
    policy::Inquiry asked = inquiry;
    const bool isApplying = inquiry.capability == Capability::ChangesApply;
    if (isApplying) asked.target = "."; // the broker decides on the workspace, whichever files changed
    policy::Explanation explained = TRY(policy::explain(*loaded->rules, asked));
    TRY(checkCanHappen(*loaded->rules, inquiry.capability, explained));
    if (const auto refusal = refusalBySettings(*loaded->rules, inquiry.capability, explained))
        explained.verdict = *refusal;

    const policy::Verdict& verdict = explained.verdict;
    const protocol::Grant* grant = settlingGrant(*permissions.grants, inquiry, explained, {});
    const Decision decision = grant ? grant->decision : verdict.decision;
    QString outcome = decision == Decision::Allow ? tr("It would be allowed.") : tr("It would be denied.");
    if (decision == Decision::Ask)
        outcome = verdict.rememberable ? tr("You would be asked.") : tr("You would be asked, every time.");

    QString reason = BrokerWords::sentences(verdict.reason);
    QString basis = ruleWithPlace(verdict, loaded->outline, home);
    if (!verdict.reason.contains(verdict.ruleReason))
        reason = tr("%1 “%2”").arg(reason, Words::line(verdict.ruleReason));
    if (grant) {
        reason = tr("You answered earlier: %1.").arg(plainText(PermitWords::of(*grant).headline));
        basis = tr("Remembered answer %1 · %2").arg(Words::line(grant->id), PermitWords::lasts(*grant));
    }
    if (isApplying && decision != Decision::Allow &&
        loaded->rules->settingsFor(explained.subject).writes == policy::Writes::Auto) {
        outcome = decision == Decision::Ask ? tr("You would be asked only about what is left staged.")
                                            : tr("It would be denied only for what is left staged.");
        reason = tr("With writes = \"auto\", changes are applied as they come unless they are risky.");
    }
    if (const protocol::Grant* own = exceptionTo(decision, *permissions.grants, inquiry, explained))
        reason = (own->decision == Decision::Allow ? tr("%1 In the live session %2, your answer allows it.")
                                                   : tr("%1 In the live session %2, your answer denies it."))
                     .arg(reason, Words::line(own->session));

    const Permit::Mark look = PermitWords::mark(decision);
    const QString action = tr("%1 · To %2 %3 in the workspace %4")
                               .arg(basis, PermitWords::verb(inquiry.capability),
                                    Words::target(inquiry.capability, explained.target),
                                    Words::path(explained.subject.workspace));
    return Forecast{look, {strong(outcome, look.word.tone), Span{u' ' + reason}, muted(u'\n' + action)}};
}

} // namespace gatehouse::ui
