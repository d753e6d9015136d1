#include "ui/consent/request_words.h"

#include "broker/protocol/locality.h"
#include "broker/protocol/secret.h"
#include "broker/protocol/server_tool.h"
#include "ui/common/words.h"
#include "ui/consent/request_queue.h"

#include <QLocale>

namespace gatehouse::ui {

RequestWords::RequestWords(const protocol::ConsentRequest& request)
    : m_request(request),
      m_agent(Words::line(request.agent)),
      m_asker(request.server.empty() ? m_agent : tr("The server %1").arg(Words::line(request.server))),
      m_target(request.capability == Capability::NetConnect
                   ? Words::host(request.target)
                   : Words::target(request.capability, request.target)) {}

bool RequestWords::isSignature() const {
    return m_request.capability == Capability::SecretUse && m_request.target == protocol::kSshAgentSecret;
}

bool RequestWords::leavesSandbox() const {
    return m_request.capability == Capability::HostExec && m_request.mode != Mode::Hooked;
}

bool RequestWords::handsOverSecret() const {
    return m_request.capability == Capability::SecretUse && !m_request.server.empty() &&
           m_request.recipients.empty() && !isSignature();
}

QString RequestWords::toolsServer() const {
    if (m_request.capability != Capability::ToolCall || m_request.mode == Mode::Hooked) return {};
    return Words::line(protocol::ServerTool::parse(m_request.target).server);
}

QString RequestWords::icon() const {
    switch (m_request.capability) {
    case Capability::Exec: return "terminal";
    case Capability::HostExec: return leavesSandbox() ? "outside" : "terminal";
    case Capability::FsRead: return m_request.targetIsFolder ? "folder" : "file";
    case Capability::FsWrite: return "pencil";
    case Capability::ChangesApply: return "changes";
    case Capability::NetConnect: return m_request.secrets.empty() ? "globe" : "key";
    case Capability::NetListen: return "plug";
    case Capability::SecretUse: return "key";
    case Capability::ToolCall: return "plug";
    case Capability::AgentSpawn: return "box";
    }
    std::unreachable();
}

Phrase RequestWords::headline() const {
    const auto say = [&](const QString& sentence) {
        return fill(sentence, {strong(m_asker), strong(m_target)});
    };
    const bool folder = m_request.targetIsFolder;
    switch (m_request.capability) {
    case Capability::Exec: return say(tr("%1 wants to run a command"));
    case Capability::HostExec:
        return say(leavesSandbox() ? tr("%1 wants to run a command outside the sandbox")
                                   : tr("%1 wants to run a command on this computer"));
    case Capability::FsRead:
        return say(folder ? tr("%1 wants to read the folder %2") : tr("%1 wants to read %2"));
    case Capability::FsWrite:
        return say(folder ? tr("%1 wants to change files in %2") : tr("%1 wants to change %2"));
    case Capability::ChangesApply: return say(tr("%1 wants to apply its changes to %2"));
    case Capability::NetConnect: return connectionHeadline();
    case Capability::NetListen: return say(tr("%1 wants to open port %2 on this computer"));
    case Capability::SecretUse:
        return say(isSignature() ? tr("%1 wants to sign with a key in your SSH agent")
                                 : tr("%1 wants to use the secret %2"));
    case Capability::ToolCall:
        return toolsServer().isEmpty() ? say(tr("%1 wants to call %2")) : toolHeadline();
    case Capability::AgentSpawn: return say(tr("%1 wants to start the agent %2"));
    }
    std::unreachable();
}

Phrase RequestWords::connectionHeadline() const {
    QString sentence = tr("%1 wants to connect to %2");
    if (m_request.secrets.size() == 1) sentence = tr("%1 wants to connect to %2 with the secret %3");
    if (m_request.secrets.size() > 1) sentence = tr("%1 wants to connect to %2 with the secrets %3");
    return fill(sentence, {strong(m_asker), strong(m_target), strong(secrets())});
}

Phrase RequestWords::toolHeadline() const {
    const std::string tool = protocol::ServerTool::parse(m_request.target).tool;
    QString sentence = tr("%1 wants to call %2 on the server %3");
    if (tool == "resources/read") sentence = tr("%1 wants to read a resource of the server %3");
    if (tool == "resources/subscribe") sentence = tr("%1 wants to follow a resource of the server %3");
    if (tool == "prompts/get") sentence = tr("%1 wants a prompt from the server %3");
    if (tool == "completion/complete") sentence = tr("%1 wants suggestions from the server %3");
    return fill(sentence, {strong(m_asker), strong(Words::line(tool)), strong(toolsServer())});
}

QString RequestWords::secrets() const {
    QStringList names;
    for (const std::string& name : m_request.secrets)
        names.append(Words::line(name));
    return Words::list(names);
}

QString RequestWords::place() const {
    // The warning of a second yes says this already.
    if (m_request.capability != Capability::NetConnect || !m_request.resolvedFrom.empty()) return {};
    switch (protocol::localityOf(m_request.target)) {
    case protocol::Locality::Unknown: return {};
    case protocol::Locality::ThisComputer: return tr("A program on this computer, outside the sandbox.");
    case protocol::Locality::PrivateNetwork: return tr("A machine on your private network.");
    case protocol::Locality::Link:
        return tr("A link-local address, where cloud machines serve their credentials.");
    }
    std::unreachable();
}

QString RequestWords::hookedStakes() const {
    switch (m_request.capability) {
    case Capability::HostExec: return tr("It would run as you, with your files, keys and network.");
    case Capability::FsWrite: return tr("Your real files would change at once.");
    case Capability::FsRead: return tr("Nothing has been read.") + u' ' + waiter();
    case Capability::NetConnect: return tr("Nothing has been sent. Gatehouse will not see the connection.");
    default: return tr("Nothing has run. The call waits for your answer.");
    }
}

QString RequestWords::waiter() const {
    if (!m_request.server.empty()) return tr("The server waits for your answer.");
    return m_request.command.empty() ? tr("The call waits for your answer.")
                                     : tr("The command waits for your answer.");
}

QString RequestWords::stakes() const {
    if (m_request.mode == Mode::Hooked) return hookedStakes();
    switch (m_request.capability) {
    case Capability::Exec: return tr("Nothing has run. If you allow it, it runs inside the sandbox.");
    case Capability::HostExec:
        return tr("It can do anything that you can, with your files, keys and network. Nothing is staged, "
                  "and Gatehouse cannot undo it.");
    case Capability::FsRead: return tr("Nothing has been read. The call waits for your answer.");
    case Capability::FsWrite:
        return tr("This includes reading. Changes are staged: your real files stay as they are.");
    case Capability::ChangesApply:
        return tr("Your files stay as they are until you apply, and you choose which.");
    case Capability::NetConnect:
        // A guard may stop a connection that has been open for a while.
        return (m_request.rule.starts_with("guard.") ? tr("What it is sending is held back.")
                                                     : tr("Nothing has been sent.")) +
               u' ' + waiter();
    case Capability::NetListen:
        return tr("Any program on this computer could then reach the sandbox at localhost:%1.").arg(m_target);
    case Capability::SecretUse:
        if (isSignature()) return tr("A signature can log in or sign as you. The key itself stays outside.");
        if (handsOverSecret()) return tr("The server would get the real value, and keep it while it runs.");
        return tr("The agent never sees the value.") + u' ' + waiter();
    case Capability::ToolCall:
        return (toolsServer().isEmpty() ? tr("Nothing has run.")
                                        : tr("Nothing has been sent to the server.")) +
               u' ' + waiter();
    case Capability::AgentSpawn:
        return tr("It gets a new sandbox with only what is handed to it, and never more than %1 has.")
            .arg(m_agent);
    }
    std::unreachable();
}

QString RequestWords::cause() const {
    const QString rule = Words::line(m_request.rule);
    const QString reason = Words::line(m_request.ruleReason);
    if (m_request.toolChange && m_request.cause == protocol::AskCause::NoRule)
        return tr("A tool that has changed always asks, whatever was allowed before.");
    switch (m_request.cause) {
    case protocol::AskCause::Guard:
        return tr("It is allowed otherwise. A guard asks because of the warning above.");
    case protocol::AskCause::NoRule:
        if (m_request.capability == Capability::ChangesApply)
            return tr("Staged changes wait for your review.");
        if (m_request.capability == Capability::HostExec)
            return leavesSandbox()
                       ? tr("Leaving the sandbox needs your yes each time. No answer is remembered.")
                       : tr("No rule allows this command. No answer is remembered.");
        if (m_request.rule == "hook.risky") return tr("This file can run code, and no review follows.");
        if (m_request.rule == "hook.search") return tr("The search would read what your policy holds back.");
        if (!m_request.resolvedFrom.empty())
            return tr("The name is allowed, but no rule covers this address.");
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
    //: This and the phrases that follow it are the object of "Covers %1" and "Allow or Deny covers %1".
    if (targetIsCommand(m_request.capability)) return tr("this exact command");
    if (m_request.capability == Capability::FsRead)
        return (folder ? tr("reading everything in %1") : tr("reading %1")).arg(m_target);
    if (m_request.capability == Capability::FsWrite)
        return (folder ? tr("reading and changing everything in %1") : tr("reading and changing %1"))
            .arg(m_target);
    if (m_request.capability == Capability::AgentSpawn) return tr("starting %1 as shown").arg(m_target);
    if (m_request.capability == Capability::NetListen) return tr("opening port %1").arg(m_target);
    if (m_request.capability == Capability::SecretUse) return tr("the secret %1").arg(m_target);
    return m_target;
}

QString RequestWords::rememberedEffect() const {
    if (m_request.capability == Capability::AgentSpawn)
        return tr("starting %1 with any task, and anything that can be handed on").arg(m_target);
    if (isSignature()) return tr("any signature with any key in your SSH agent");
    if (handsOverSecret()) return tr("the value of the secret %1").arg(m_target);
    if (m_request.capability == Capability::SecretUse)
        return tr("the secret %1 at every host that it is bound to").arg(m_target);
    return m_request.resolvedFrom.empty() ? effect() : tr("the address %1 under any name").arg(m_target);
}

QString RequestWords::coverageOnce() const {
    if (m_request.capability == Capability::NetListen)
        return tr("Opens port %1 until this session ends.").arg(m_target);
    const QString what =
        m_request.secrets.empty() ? effect() : tr("%1 and the use of %2").arg(effect(), secrets());
    // This tool has no effect of its own: what it is granted is spent on a later call.
    if (m_request.tool == "request_access") return tr("Covers %1 for one call.").arg(what);
    if (isSignature()) return tr("Covers this one signature.");
    if (m_request.capability == Capability::ToolCall) return tr("Covers this one call, exactly as shown.");
    if (m_request.mode == Mode::Hooked) return tr("Covers %1 this time only.").arg(what);
    if (!m_request.server.empty()) return tr("Covers %1 until the server stops.").arg(what);
    if (!usesNetwork(m_request.capability)) return tr("Covers %1 this time only.").arg(what);
    return m_request.tool == "run" ? tr("Covers %1 for the connections that are waiting now.").arg(what)
                                   : tr("Covers %1 until this call ends.").arg(what);
}

QString RequestWords::callsCovered(const std::vector<std::string>& sameArguments) const {
    constexpr std::size_t kMostSpelledOut = 2;
    constexpr std::size_t kLongestSpelledOut = 48;
    const QString tool =
        toolsServer().isEmpty()
            ? m_target
            : tr("%1 on %2")
                  .arg(Words::line(protocol::ServerTool::parse(m_request.target).tool), toolsServer());
    if (sameArguments.empty()) return tr("every call of %1, with any arguments").arg(tool);
    QStringList conditions;
    for (const std::string& name : sameArguments) {
        const std::string value = json::serialize(m_request.arguments.at(name));
        const QString shown = Words::line(name, kLongestSpelledOut);
        conditions.append(value.size() > kLongestSpelledOut ? tr("%1 is as shown").arg(shown)
                                                            : tr("%1 is %2").arg(shown, Words::line(value)));
    }
    if (sameArguments.size() > kMostSpelledOut)
        conditions = {
            tr("the %Ln ticked arguments are as shown", nullptr, static_cast<int>(sameArguments.size()))};
    return tr("calls of %1 where %2, with any other arguments").arg(tool, Words::list(conditions));
}

QString RequestWords::lifetime(Scope scope, const QString& period) const {
    const QString holder =
        m_request.server.empty() ? m_agent : tr("%1’s server %2").arg(m_agent, Words::line(m_request.server));
    if (!m_request.startedBy.empty())
        return tr("for %1 and any agent that it starts, until its task ends").arg(holder);
    if (scope == Scope::Session) return tr("for %1 until this session ends").arg(holder);
    if (scope == Scope::Timed) return tr("for %1 in this workspace, for %2").arg(holder, period);
    return tr("for %1 in this workspace, until you revoke it").arg(holder);
}

QString RequestWords::coverage(Scope scope, const QString& period,
                               const std::vector<std::string>& sameArguments) const {
    if (!m_request.toolChange) return coverageOfAnswer(scope, period, sameArguments);
    return (scope == Scope::Once ? coverageOnce() : coverageOfAnswer(scope, period, sameArguments)) + u' ' +
           tr("Allow also accepts the changed tool from now on, for every agent.");
}

QString RequestWords::coverageOfAnswer(Scope scope, const QString& period,
                                       const std::vector<std::string>& sameArguments) const {
    if (scope == Scope::Once)
        return coverageOnce() + u' ' +
               (m_request.rememberable ? tr("Nothing is remembered.")
                                       : tr("An answer to this request cannot be remembered."));
    const QString what =
        m_request.capability == Capability::ToolCall ? callsCovered(sameArguments) : rememberedEffect();
    //: %1 is what the answer covers. %2 says for whom and how long, as in "for %1 until this session ends".
    QString rule = tr("Allow or Deny covers %1, %2.").arg(what, lifetime(scope, period));
    if (m_request.secrets.empty()) return rule;
    // A yes makes a grant for each secret, which names no host. A no makes none.
    return rule + u' ' +
           tr("Allow also covers %1 for as long, at any bound host that you allow.").arg(secrets());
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
