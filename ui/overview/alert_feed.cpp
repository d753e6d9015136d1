#include "ui/overview/alert_feed.h"

#include "broker/protocol/trial_client.h"
#include "ui/common/words.h"
#include "ui/link/broker_link.h"
#include "ui/wording/broker_words.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::ui {

Alert::Severity Alert::severity() const {
    const std::string level = textAt(event.fields, "severity");
    if (level == "low") return {tr("Low"), "info", Tone::Muted};
    if (level == "medium") return {tr("Medium"), "warning", Tone::Caution};
    return {tr("High"), "blocked", Tone::Bad};
}

Phrase Alert::headline() const {
    const std::string kind = textAt(event.fields, "kind");
    const std::string server = textAt(event.fields, "server");
    if (kind == "server_failed")
        return fill(tr("The server %1 did not start"), {strong(Words::line(server))});
    if (kind == "forward_failed")
        return fill(tr("The log is not reaching %1"), {strong(Words::line(textAt(event.fields, "target")))});
    if (kind == "rules_invalid") return {{tr("Your scanner rules are not valid")}};
    if (kind == "integrity")
        return fill(tr("The log differs from what was sent to %1"),
                    {strong(Words::line(textAt(event.fields, "target")))});
    if (kind == "payload_changed")
        return fill(tr("A payload of event %1 was changed before it was erased"),
                    {strong(Words::line(textAt(event.fields, "target")))});
    if (Phrase words = headlineOfGuard(); !words.isEmpty()) return words;
    if (kind != "tool_changed") return fill(tr("An alert of the kind %1"), {strong(Words::line(kind))});
    std::string tool = textAt(event.fields, "target");
    if (const std::string prefix = server + "__"; tool.starts_with(prefix)) tool.erase(0, prefix.size());
    return fill(tr("The server %1 changed its tool %2"),
                {strong(Words::line(server)), strong(Words::line(tool))});
}

Phrase Alert::headlineOfGuard() const {
    const auto text = [this](std::string_view key) { return textAt(event.fields, key); };
    const auto say = [&](const QString& sentence, const QString& subject = {}) {
        return fill(sentence, {strong(Words::line(text("agent"))), strong(subject)});
    };
    const std::string kind = text("kind");
    if (kind == "injection")
        return say(tr("%1 was given text aimed at its model, in %2"), Words::path(text("source")));
    if (kind == "request") return say(tr("%1 made a request that a guard objects to"));
    if (kind == "flow" && flagAt(event.fields, "unreadable"))
        return say(tr("%1 could send private data to %2 unseen"), Words::line(text("target")));
    if (kind == "flow") return say(tr("%1 was about to send text from %2"), Words::path(text("source")));
    if (kind == "quota" && !text("limit").empty())
        return say(tr("%1 reached its limit on %2"), Words::line(text("limit")));
    if (kind == "denials") return say(tr("%1 keeps being refused"));
    if (kind != "anomaly") return {};
    return say(text("signal") == "loop" ? tr("%1 is going round in a loop")
                                        : tr("%1 is not acting as it used to"));
}

QString Alert::reason() const {
    return BrokerWords::sentences(textAt(event.fields, "reason"));
}

AlertFeed::AlertFeed(const protocol::Home& home, const BrokerLink& link) : m_reader(home) {
    connect(&link, &BrokerLink::logGrew, this, &AlertFeed::catchUp);
    catchUp();
}

void AlertFeed::catchUp() {
    m_stale = m_reading;
    if (std::exchange(m_reading, true)) return;
    m_background.run([this] { return readNews(); },
                     [this](Result<News> news) {
                         m_reading = false;
                         adopt(std::move(news));
                         if (m_stale) catchUp();
                     });
}

void AlertFeed::adopt(Result<News> news) {
    const auto newest = [this] { return alerts().empty() ? -1 : alerts().front().event.seq; };
    const auto before = std::tuple(m_loaded, newest(), hasHistory(), m_problem);
    const bool wasRead = m_loaded && m_problem.empty();
    const audit::Seq seen = newest();
    m_loaded = true;
    m_problem = news ? "" : news.error().message;
    if (news) m_news = std::move(*news);
    if (before != std::tuple(m_loaded, newest(), hasHistory(), m_problem)) Q_EMIT changed();
    for (const Alert& alert : alerts() | std::views::reverse)
        if (wasRead && alert.event.seq > seen) Q_EMIT raised(alert);
}

Result<AlertFeed::News> AlertFeed::readNews() {
    using audit::EventType;
    constexpr int kMostTrials = 32;
    const auto isOfAnAgent = [](const audit::Event& started) {
        return !started.fields.contains("parent") &&
               !textAt(started.fields, "client").starts_with(protocol::kTrialClient);
    };
    const auto first = TRY(m_reader.events({.type = EventType::SessionStarted}, {.limit = kMostTrials}));
    News news{.hasHistory = first.size() == kMostTrials || std::ranges::any_of(first, isOfAnAgent)};
    auto events = TRY(m_reader.events({.type = EventType::AlertRaised},
                                      {.limit = kMostAlerts, .order = audit::Order::NewestFirst}));
    for (audit::Event& event : events)
        news.alerts.push_back({std::move(event)});
    return news;
}

} // namespace gatehouse::ui

#include "moc_alert_feed.cpp"
