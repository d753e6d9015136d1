#pragma once

#include "ui/common/clock.h"
#include "ui/overview/section.h"
#include "ui/overview/session_feed.h"

namespace gatehouse::ui {

class SessionRow;

/// The live sessions, each with its servers below it.
class SessionList : public Section {
    Q_OBJECT

public:
    SessionList(const protocol::Home& home, BrokerLink& link, Clock clock);

    void setNarrow(bool narrow);

Q_SIGNALS:
    void failed(const QString& title, const std::string& why);

protected:
    void moveEvent(QMoveEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    SessionRow* makeSessionRow(const LiveSession& session);
    void refresh();
    void confirmStop(const LiveSession& session);
    void steer(protocol::ControlVerb verb, const std::string& id, const QString& failure);

    BrokerLink& m_link;
    Clock m_clock;
    SessionFeed m_feed;
    QFrame* m_headings = nullptr;
    std::map<std::string, SessionRow*> m_shown;
    bool m_narrow = false;
};

} // namespace gatehouse::ui
