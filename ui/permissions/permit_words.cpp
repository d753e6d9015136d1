#include "ui/permissions/permit_words.h"

#include "ui/common/words.h"

#include <QDateTime>
#include <QLocale>

namespace gatehouse::ui {
namespace {

/// How much of one value the details hold.
constexpr std::size_t kDetailBytes = 16 * 1024;

QString listed(const std::vector<std::string>& texts) {
    QStringList words;
    words.reserve(std::ssize(texts));
    for (const std::string& text : texts)
        words.append(Words::line(text, kDetailBytes));
    return words.join(", ");
}

QString dotted(const QStringList& parts) {
    return parts.join(" · ");
}

/// %1 is who may, and %2 the target.
QString sentenceOfGrant(const protocol::Grant& grant) {
    const bool isYes = grant.decision == Decision::Allow;
    switch (grant.capability) {
    case Capability::Exec:
        return isYes ? PermitWords::tr("%1 may run %2") : PermitWords::tr("%1 may not run %2");
    case Capability::HostExec:
        return isYes ? PermitWords::tr("%1 may run unsandboxed %2")
                     : PermitWords::tr("%1 may not run unsandboxed %2");
    case Capability::FsRead:
        return isYes ? PermitWords::tr("%1 may read %2") : PermitWords::tr("%1 may not read %2");
    case Capability::FsWrite:
        return isYes ? PermitWords::tr("%1 may write to %2") : PermitWords::tr("%1 may not write to %2");
    case Capability::ChangesApply:
        return isYes ? PermitWords::tr("%1 may apply changes to %2")
                     : PermitWords::tr("%1 may not apply changes to %2");
    case Capability::NetConnect:
        return isYes ? PermitWords::tr("%1 may connect to %2") : PermitWords::tr("%1 may not connect to %2");
    case Capability::NetListen:
        return isYes ? PermitWords::tr("%1 may open the port %2")
                     : PermitWords::tr("%1 may not open the port %2");
    case Capability::SecretUse:
        return isYes ? PermitWords::tr("%1 may use the secret %2")
                     : PermitWords::tr("%1 may not use the secret %2");
    case Capability::ToolCall:
        return isYes ? PermitWords::tr("%1 may call %2") : PermitWords::tr("%1 may not call %2");
    case Capability::AgentSpawn:
        return isYes ? PermitWords::tr("%1 may start the agent %2")
                     : PermitWords::tr("%1 may not start the agent %2");
    }
    std::unreachable();
}

QString dateAndTime(Time time) {
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()),
                              PermitWords::tr("d MMM yyyy HH:mm"));
}

} // namespace

QString PermitWords::verb(Capability capability) {
    switch (capability) {
    case Capability::Exec: return tr("run");
    case Capability::HostExec: return tr("run unsandboxed");
    case Capability::FsRead: return tr("read");
    case Capability::FsWrite: return tr("write to");
    case Capability::ChangesApply: return tr("apply changes to");
    case Capability::NetConnect: return tr("connect to");
    case Capability::NetListen: return tr("open the port");
    case Capability::SecretUse: return tr("use the secret");
    case Capability::ToolCall: return tr("call");
    case Capability::AgentSpawn: return tr("start the agent");
    }
    std::unreachable();
}

Permit::Mark PermitWords::mark(Decision decision) {
    if (decision == Decision::Allow) return {"allowed", {tr("Allow"), Tone::Good}};
    if (decision == Decision::Ask) return {"asked", {tr("Ask"), Tone::Caution}};
    return {"blocked", {tr("Deny"), Tone::Bad}};
}

QString PermitWords::lasts(const protocol::Grant& grant) {
    if (!grant.session.empty()) return tr("For one session");
    return grant.expires ? tr("Until %1").arg(dateAndTime(*grant.expires)) : tr("Always");
}

QString PermitWords::place(const policy::WrittenAt& origin, const protocol::Home& home) {
    const std::string file = origin.author == policy::Author::Admin ? home.adminPolicy : home.policyFile();
    return tr("%1, line %2").arg(Words::path(file), QString::number(origin.line));
}

Permit PermitWords::writtenAt(const policy::WrittenAt& origin, const protocol::Home& home) {
    return {.key = fmt::format("{}:{}", static_cast<int>(origin.author), origin.line),
            .aside =
                origin.author == policy::Author::Admin ? tr("Administrator’s policy") : tr("Your policy"),
            .origin = tr("Line %1").arg(origin.line),
            .more = place(origin, home)};
}

QString PermitWords::whose(const std::vector<std::string>& agents,
                           const std::vector<std::string>& workspaces) {
    const QString who = agents.empty() ? tr("Every agent") : tr("For %1").arg(listed(agents));
    return workspaces.empty() ? who : tr("%1 in %2").arg(who, listed(workspaces));
}

Permit PermitWords::of(const protocol::Grant& grant) {
    const bool isYes = grant.decision == Decision::Allow;
    QString sentence = sentenceOfGrant(grant);
    //: The subject of "%1 may read %2" and its like. %1 is an agent.
    if (!grant.server.empty()) sentence.replace("%1", tr("The server %3 of %1"));

    QStringList terms;
    QStringList more{tr("Target: %1").arg(Words::line(grant.target, kDetailBytes))};
    for (const auto& argument : grant.arguments) {
        const QString name = Words::line(argument.key());
        const std::string value = json::serialize(argument.value());
        terms.append(tr("Only when %1 is %2").arg(name, Words::line(value)));
        if (value.size() > Words::kLineBytes)
            more.append(tr("%1: %2").arg(name, Words::line(value, kDetailBytes)));
    }
    if (grant.capability == Capability::ToolCall && terms.isEmpty()) terms.append(tr("With any arguments"));
    terms.append(tr("In %1").arg(Words::path(grant.workspace)));
    if (!grant.session.empty()) more.append(tr("Session: %1").arg(Words::line(grant.session)));
    more.append(tr("Id: %1").arg(Words::line(grant.id)));

    return {
        .key = grant.id,
        .mark = {mark(grant.decision).icon, {isYes ? tr("Yes") : tr("No"), mark(grant.decision).word.tone}},
        .headline = fill(sentence, {strong(Words::line(grant.agent)),
                                    strong(Words::target(grant.capability, grant.target)),
                                    strong(Words::line(grant.server))}),
        .terms = dotted(terms),
        .aside = lasts(grant),
        .origin = tr("Answered %1").arg(Words::moment(grant.created)),
        .more = more.join(u'\n')};
}

Permit PermitWords::of(const policy::WrittenRule& rule, const protocol::Home& home, Time now) {
    Permit permit = writtenAt(rule.origin, home);
    const bool isOver = rule.expires && *rule.expires <= now;
    permit.key += rule.id;
    permit.mark = isOver ? Permit::Mark{"clock", muted(tr("Expired"))} : mark(rule.decision);

    QStringList verbs;
    for (const Capability capability : rule.capabilities) {
        verbs.append(verb(capability));
        permit.more += u'\n' + tr("Capability: %1").arg(Words::line(nameOf(capability)));
    }
    QString action = verbs.join(tr(" or "));
    action[0] = action[0].toUpper();
    //: %1 is one or more verbs, such as "Read or write to". %2 is what a rule matches.
    permit.headline =
        fill(tr("%1 %2"), {Span{action}, strong(rule.match.empty() ? QString("*") : listed(rule.match))});

    QStringList terms{whose(rule.agents, rule.workspaces)};
    if (!rule.servers.empty()) terms.append(tr("Only its server %1").arg(listed(rule.servers)));
    if (!rule.arguments.empty())
        terms.append(tr("Only with %1").arg(Words::line(rule.arguments, kDetailBytes)));
    if (!rule.hours.empty()) terms.append(tr("Only during %1").arg(listed(rule.hours)));
    if (rule.expires) terms.append(tr("Until %1").arg(dateAndTime(*rule.expires)));
    if (rule.inspects) terms.append(tr("Requests are recorded"));
    terms.append(Words::line(rule.id));
    if (!rule.reason.empty()) terms.append(tr("“%1”").arg(Words::line(rule.reason)));
    permit.terms = dotted(terms);
    return permit;
}

Permit PermitWords::of(const policy::WrittenSetting& setting, const protocol::Home& home) {
    Permit permit = writtenAt(setting.origin, home);
    permit.key += setting.key;
    permit.mark = {"settings", muted(tr("Setting"))};
    permit.headline = fill("%1 = %2", {Span{Words::line(setting.key)}, strong(Words::line(setting.value))});
    permit.terms =
        setting.agent.empty() ? tr("Every agent, unless its own table differs") : whose({setting.agent}, {});
    if (setting.value.size() > Words::kLineBytes)
        permit.more += u'\n' + Words::line(setting.value, kDetailBytes);
    return permit;
}

Permit PermitWords::of(const policy::WrittenServer& server, const protocol::Home& home) {
    Permit permit = writtenAt(server.origin, home);
    const bool isRemote = server.command.empty();
    permit.key = server.name;
    permit.mark =
        isRemote ? Permit::Mark{"globe", muted(tr("Remote"))} : Permit::Mark{"box", muted(tr("Local"))};
    // Servers often take a key or a database's URL as an argument.
    const QString program =
        isRemote ? QString() : Words::line(server.command.front()) + (server.command.size() > 1 ? " …" : "");
    permit.headline =
        fill(isRemote ? tr("%1 at %2") : tr("%1 runs %2"),
             {strong(Words::line(server.name)), Span{isRemote ? Words::host(server.host) : program}});

    QStringList terms{whose(server.agents, server.workspaces)};
    if (server.seesWorkspace) terms.append(tr("Sees the workspace"));
    if (!server.read.empty()) terms.append(tr("Reads %1").arg(listed(server.read)));
    if (!server.secrets.empty()) terms.append(tr("Uses %1").arg(listed(server.secrets)));
    if (!server.realSecrets.empty()) terms.append(tr("Gets the value of %1").arg(listed(server.realSecrets)));
    if (server.trustsReadOnly) terms.append(tr("Its read-only tools need no consent"));
    permit.terms = dotted(terms);
    return permit;
}

Permit PermitWords::of(const protocol::Secret& secret) {
    const QString hosts = listed(protocol::textsOf(secret.hosts));
    const bool isBound = !secret.hosts.empty();
    return {.key = secret.name,
            .mark = {"key", muted(tr("Secret"))},
            .headline = fill(isBound ? tr("%1 goes only to %2") : tr("%1 goes to no host"),
                             {strong(Words::line(secret.name)), strong(hosts)}),
            .terms = isBound ? tr("In the header %1").arg(Words::line(secret.header))
                             : tr("Only a server that has it under real_secrets can get it"),
            .aside = secret.keptIn == protocol::KeptIn::Keyring ? tr("In the keyring")
                                                                : tr("In an encrypted file"),
            .origin = tr("Set %1").arg(Words::moment(secret.changed))};
}

Permit PermitWords::of(const guard::IssuedToken& token) {
    const auto& [tools, paths, hosts] = token.bounds;
    QStringList terms;
    if (tools) terms.append(tools->empty() ? tr("No tools") : tr("Only the tools %1").arg(listed(*tools)));
    if (paths) {
        QStringList shown;
        shown.reserve(std::ssize(*paths));
        for (const std::string& path : *paths)
            shown.append(Words::path(path));
        terms.append(shown.isEmpty() ? tr("No files") : tr("Only the paths %1").arg(shown.join(", ")));
    }
    if (hosts) terms.append(hosts->empty() ? tr("No hosts") : tr("Only the hosts %1").arg(listed(*hosts)));
    return {.key = token.id,
            .mark = {"key", muted(tr("Token"))},
            .headline = fill(tr("Whoever shows %1 acts as %2"),
                             {Span{Words::line(token.id)}, strong(Words::line(token.agent))}),
            .terms = terms.isEmpty() ? tr("With all that the policy gives that agent") : dotted(terms),
            .aside = tr("Until %1").arg(dateAndTime(token.expires)),
            .origin = tr("Issued %1").arg(Words::moment(token.created))};
}

Permits PermitWords::builtIn() {
    const auto row = [](Decision decision, const QString& what, const QString& terms, const char* id) {
        return Permit{.key = what.toStdString(),
                      .mark = mark(decision),
                      .headline = {Span{what}},
                      .terms = dotted({terms, id}),
                      .aside = tr("Built in")};
    };
    const QString usually = tr("Unless the policy says otherwise");
    const QString always = tr("No rule or answer opens them");
    return {
        row(Decision::Allow, tr("Run commands in the sandbox"), usually, "default.exec"),
        row(Decision::Allow, tr("Read the workspace, system folders and toolchains"), usually,
            "default.fs.read"),
        row(Decision::Allow, tr("Write to the workspace, staged for review"), usually, "default.fs.write"),
        row(Decision::Ask, tr("Read or write any other path"), usually, "default.fs.read, default.fs.write"),
        row(Decision::Ask, tr("Connect to a host"), usually, "default.net.connect"),
        row(Decision::Ask, tr("Open a port"), usually, "default.net.listen"),
        row(Decision::Ask, tr("Use a secret that the agent has"), usually, "default.secret.use"),
        row(Decision::Ask, tr("Call a server’s tool"), usually, "default.tool.call"),
        row(Decision::Ask, tr("Apply staged changes"), tr("Never remembered"), "default.changes.apply"),
        row(Decision::Ask, tr("Run a command unsandboxed"),
            tr("Only with outside = true, and never remembered"), "default.host.exec"),
        row(Decision::Deny, tr("Read or write credential stores, such as ~/.ssh"),
            tr("Unless a rule names one without wildcards"), "builtin.credentials"),
        row(Decision::Deny, tr("Write to system folders and toolchains"), always, "builtin.system"),
        row(Decision::Deny, tr("Read or write Gatehouse’s own files"), always, "builtin.gatehouse"),
        row(Decision::Deny, tr("Read or write the desktop’s /proc, /sys, /dev and /run"), always,
            "builtin.kernel")};
}

} // namespace gatehouse::ui
