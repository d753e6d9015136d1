#pragma once

#include "broker/audit/event.h"
#include "broker/protocol/home.h"
#include "ui/common/clock.h"

#include <QWidget>

class QBoxLayout;
class QScrollArea;

namespace gatehouse::ui {

class AlertFeed;
class Banner;
class BrokerLink;
class Label;
class RequestList;
class RequestQueue;
class SessionList;

/// Whether a console may set things up on this desktop. The demo's is a guest, and may not.
enum class Standing { Resident, Guest };

/// Overview: what is happening now. Until an agent has had a session, it shows the set-up instead.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    OverviewPage(const protocol::Home& home, BrokerLink& link, const RequestQueue& queue,
                 const AlertFeed& alerts, const Clock& clock, Standing standing);

    /// Shows the set-up whether or not it is the first start.
    void chooseSetUp(bool chosen);
    void takeFocus();

Q_SIGNALS:
    void reviewWanted(const std::string& request);
    void denialWanted(const std::string& request);
    void alertWanted(gatehouse::audit::Seq seq);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSections(const protocol::Home& home);
    void showSections();
    QString summary() const;

    const BrokerLink& m_link;
    const RequestQueue& m_queue;
    const AlertFeed& m_alerts;
    Standing m_standing;
    bool m_setUpChosen = false;

    Label* m_title;
    Label* m_summary;
    Banner* m_failure;
    RequestList* m_requests;
    SessionList* m_sessions;
    QWidget* m_clients = nullptr;
    QList<QWidget*> m_activity;
    QList<QWidget*> m_setUp;
    QBoxLayout* m_columns = nullptr;
    QScrollArea* m_scroller = nullptr;
};

} // namespace gatehouse::ui
