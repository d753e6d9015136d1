#include "ui/story/network_section.h"

#include "ui/common/fact_list.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/wording/broker_words.h"

#include <ranges>

namespace gatehouse::ui {

void NetworkSection::add() {
    const audit::NetworkUse& use = m_story.network;
    if (use.isEmpty()) return;
    m_column.addHeading(tr("Network"));
    auto* block = new QWidget;
    block->setObjectName("network");
    m_list = new FactList(m_column.nameWidth());
    makeColumn(block)->addLayout(m_list);
    m_column.add(block);
    addEntries(tr("Hosts"), describeConnections(Capability::NetConnect, use.hosts), std::ssize(use.hosts));
    addEntries(tr("Opened"), describeConnections(Capability::NetListen, use.ports), std::ssize(use.ports));
    addEntries(tr("Secrets"), describeSecrets(use), std::ssize(use.secrets));
    addEntries(tr("Refused"), describeRefusals(use), std::ssize(use.refusals));
    addEntries(tr("Requests"), describeRequests(use), use.requestCount);
    if (!m_story.call.summary.outcome) m_column.addNote(tr("A connection is counted once it has closed."));
}

void NetworkSection::addEntries(const QString& name, const Entries& entries, std::int64_t total) {
    if (entries.empty()) return;
    auto* block = new QWidget;
    QVBoxLayout* lines = makeColumn(block, 0);
    for (const auto& [title, note, host] : entries) {
        if (lines->count() > 0) lines->addSpacing(4);
        lines->addWidget(host.empty() ? new Label({{title}})
                                      : m_column.linkToHost({{title, Tone::Accent}}, host));
        if (!note.isEmpty()) lines->addWidget(new Label({muted(note)}, "small"));
    }
    if (const std::int64_t more = total - std::ssize(entries); more > 0)
        lines->addWidget(new Label({muted(tr("and %1 more").arg(Words::number(more)))}));
    m_list->add(name, block);
}

NetworkSection::Entries
NetworkSection::describeConnections(Capability capability,
                                    const std::map<std::string, audit::Connections>& byTarget) {
    Entries entries;
    for (const auto& [target, sum] :
         audit::largestSendersFirst(byTarget) | std::views::take(StoryColumn::kMostItems)) {
        QStringList counts{tr("%Ln connections", nullptr, static_cast<int>(sum.count))};
        for (const auto& [ending, count] : sum.endings)
            if (ending != "closed") counts.append(endingOf(ending, count));
        const QString bytes =
            tr("%1 sent, %2 received").arg(Words::size(sum.sent), Words::size(sum.received));
        entries.push_back({titleOf(capability, target), counts.join(" · ") + u'\n' + bytes,
                           capability == Capability::NetConnect ? target : ""});
    }
    return entries;
}

NetworkSection::Entries NetworkSection::describeSecrets(const audit::NetworkUse& use) {
    Entries entries;
    for (const auto& [name, hosts] : use.secrets | std::views::take(StoryColumn::kMostItems)) {
        const QString recipients = Words::hosts({hosts.begin(), hosts.end()});
        entries.push_back({Words::line(name), hosts.empty() ? QString() : tr("For %1").arg(recipients)});
    }
    return entries;
}

NetworkSection::Entries NetworkSection::describeRequests(const audit::NetworkUse& use) {
    Entries entries;
    for (const auto& [method, target, url] : use.requests)
        entries.push_back({Words::line(method) + u' ' + Words::line(url.empty() ? target : url), {}});
    return entries;
}

NetworkSection::Entries NetworkSection::describeRefusals(const audit::NetworkUse& use) {
    Entries entries;
    for (const auto& [key, refusal] : use.refusals | std::views::take(StoryColumn::kMostItems))
        entries.push_back({titleOf(refusal.capability, refusal.target), groundsOf(refusal),
                           refusal.capability == Capability::NetConnect ? refusal.target : ""});
    return entries;
}

QString NetworkSection::titleOf(Capability capability, const std::string& target) {
    const QString shown = Words::target(capability, target);
    if (capability == Capability::SecretUse) return tr("The secret %1").arg(shown);
    return capability == Capability::NetListen ? tr("Port %1").arg(shown) : shown;
}

QString NetworkSection::endingOf(const std::string& ending, std::int64_t count) {
    const QString number = Words::number(count);
    if (ending == "failed") return tr("%1 failed").arg(number);
    if (ending == "refused") return tr("%1 stopped by the gate").arg(number);
    if (ending == "revoked") return tr("%1 revoked").arg(number);
    if (ending == "cut") return tr("%1 cut").arg(number);
    if (ending == "call_ended") return tr("%1 open to the end").arg(number);
    return number + u' ' + Words::line(ending);
}

QString NetworkSection::groundsOf(const audit::Refusal& refusal) {
    if (!refusal.by)
        return refusal.reason.empty() ? Words::line(refusal.rule)
                                      : BrokerWords::reason(refusal.rule, refusal.reason);
    switch (*refusal.by) {
    case AnsweredBy::Console:
    case AnsweredBy::Cli: return tr("Denied when asked.");
    case AnsweredBy::Timeout: return tr("No answer came in time.");
    case AnsweredBy::Withdrawn: return tr("The program stopped waiting.");
    case AnsweredBy::Grant: return tr("Denied by a remembered answer.");
    }
    std::unreachable();
}

} // namespace gatehouse::ui
