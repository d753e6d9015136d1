#include "ui/consent/request_words.h"

#include "ui/common/words.h"
#include "ui/consent/request_queue.h"

namespace gatehouse::ui {

RequestWords::RequestWords(const protocol::ConsentRequest& request)
    : m_request(request),
      m_agent(Words::line(request.agent)),
      m_target(Words::target(request.capability, request.target)) {}

QString RequestWords::icon() const {
    switch (m_request.capability) {
    case Capability::Exec:
    case Capability::HostExec: return "terminal";
    case Capability::FsRead: return m_request.targetIsFolder ? "folder" : "file";
    case Capability::FsWrite: return "pencil";
    case Capability::ChangesApply: return "changes";
    case Capability::NetConnect:
    case Capability::NetListen: return "globe";
    case Capability::SecretUse: return "key";
    case Capability::ToolCall: return "plug";
    case Capability::AgentSpawn: return "box";
    }
    std::unreachable();
}

Phrase RequestWords::headline() const {
    const auto say = [&](const QString& sentence) {
        return fill(sentence, {strong(m_agent), strong(m_target)});
    };
    const bool folder = m_request.targetIsFolder;
    switch (m_request.capability) {
    case Capability::Exec: return say(tr("%1 wants to run a command"));
    case Capability::HostExec: return say(tr("%1 wants to run a command outside the sandbox"));
    case Capability::FsRead:
        return say(folder ? tr("%1 wants to read the folder %2") : tr("%1 wants to read %2"));
    case Capability::FsWrite:
        return say(folder ? tr("%1 wants to change files in %2") : tr("%1 wants to change %2"));
    case Capability::ChangesApply: return say(tr("%1 wants to apply its changes to %2"));
    case Capability::NetConnect: return say(tr("%1 wants to connect to %2"));
    case Capability::NetListen: return say(tr("%1 wants to open port %2 on this computer"));
    case Capability::SecretUse: return say(tr("%1 wants to use the secret %2"));
    case Capability::ToolCall: return say(tr("%1 wants to call %2"));
    case Capability::AgentSpawn: return say(tr("%1 wants to start the agent %2"));
    }
    std::unreachable();
}

QString RequestWords::stakes() const {
    switch (m_request.capability) {
    case Capability::Exec: return tr("Nothing has run. If you allow it, it runs inside the sandbox.");
    case Capability::HostExec:
        return tr("Nothing has run. If you allow it, it can do anything that you can.");
    case Capability::FsRead: return tr("Nothing has been read. The call waits for your answer.");
    case Capability::FsWrite:
        return tr("This includes reading. Changes are staged: your real files stay as they are.");
    case Capability::ChangesApply:
        return tr("Your files stay as they are until you apply, and you choose which.");
    case Capability::NetConnect: return tr("Nothing has been sent. The call waits for your answer.");
    case Capability::NetListen: return tr("Programs on this computer could then reach the sandbox.");
    case Capability::SecretUse: return tr("The agent never sees the value. The call waits for your answer.");
    case Capability::ToolCall:
    case Capability::AgentSpawn: return tr("Nothing has run. The call waits for your answer.");
    }
    std::unreachable();
}

QString RequestWords::cause() const {
    const QString rule = Words::line(m_request.rule);
    const QString reason = Words::line(m_request.ruleReason);
    switch (m_request.cause) {
    case protocol::AskCause::NoRule:
        if (m_request.capability == Capability::ChangesApply)
            return tr("Staged changes wait for your review.");
        return targetIsPath(m_request.capability) ? tr("It is outside the workspace, and no rule covers it.")
                                                  : tr("No rule covers this.");
    case protocol::AskCause::Rule:
        return reason.isEmpty() ? tr("Your rule “%1” says to ask.").arg(rule)
                                : tr("Your rule “%1” says to ask: %2").arg(rule, reason);
    case protocol::AskCause::AdminRule:
        return reason.isEmpty() ? tr("Your administrator’s rule “%1” says to ask.").arg(rule)
                                : tr("Your administrator’s rule “%1” says to ask: %2").arg(rule, reason);
    }
    std::unreachable();
}

QString RequestWords::effect() const {
    const bool folder = m_request.targetIsFolder;
    if (targetIsCommand(m_request.capability)) return tr("this exact command");
    if (m_request.capability == Capability::FsRead)
        return (folder ? tr("reading everything in %1") : tr("reading %1")).arg(m_target);
    if (m_request.capability == Capability::FsWrite)
        return (folder ? tr("reading and changing everything in %1") : tr("reading and changing %1"))
            .arg(m_target);
    return m_target;
}

QString RequestWords::coverage(Scope scope, const QString& period) const {
    switch (scope) {
    case Scope::Once:
        if (!m_request.rememberable)
            return tr("Covers %1 this time only. An answer to this request cannot be remembered.")
                .arg(effect());
        // This tool has no effect of its own: what it is granted is spent on a later call.
        if (m_request.tool == "request_access")
            return tr("Covers %1 for one call. Nothing is remembered.").arg(effect());
        return tr("Covers %1 this time only. Nothing is remembered.").arg(effect());
    case Scope::Session:
        return tr("Allow or Deny covers %1, for %2 until this session ends.").arg(effect(), m_agent);
    case Scope::Timed:
        return tr("Allow or Deny covers %1, for %2 in this workspace, for %3.")
            .arg(effect(), m_agent, period);
    case Scope::Always:
        return tr("Allow or Deny covers %1, for %2 in this workspace, until you revoke it.")
            .arg(effect(), m_agent);
    }
    std::unreachable();
}

QString RequestWords::countdown(Duration remaining) {
    using namespace std::chrono_literals;
    const auto left = std::chrono::ceil<std::chrono::seconds>(remaining);
    return left >= 1h ? Words::duration(left)
                      : tr("%1:%2").arg(left / 1min).arg((left % 1min).count(), 2, 10, QChar(u'0'));
}

Phrase RequestWords::ending(const Ending& ending) {
    const auto say = [](const QString& title, const QString& text) {
        return Phrase{strong(title), {u'\n' + text}};
    };
    if (!ending.by)
        return say(tr("The connection to the broker was lost"),
                   tr("This request cannot be answered here now."));
    const bool allowed = ending.decision == Decision::Allow;
    const QString elsewhere = allowed ? tr("Already allowed") : tr("Already denied");
    switch (*ending.by) {
    case AnsweredBy::Timeout:
        return say(tr("Denied: no answer came in time"),
                   tr("Nothing was remembered. The agent may ask again."));
    case AnsweredBy::Withdrawn:
        return say(tr("Withdrawn"), tr("The agent no longer waits for this. Nothing was allowed."));
    case AnsweredBy::Cli: return say(elsewhere, tr("It was answered on the command line."));
    case AnsweredBy::Console: return say(elsewhere, tr("It was answered in another console."));
    case AnsweredBy::Grant: return say(elsewhere, tr("A remembered answer covers it."));
    }
    std::unreachable();
}

} // namespace gatehouse::ui
