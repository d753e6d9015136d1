#pragma once

#include "broker/protocol/consent.h"
#include "ui/common/clock.h"
#include "ui/insights/log_check.h"

#include <QWidget>

class QPushButton;

namespace gatehouse::ui {

class Banner;
class BrokerLink;
class ChangesPage;
class InsightsPage;
class Label;
class RequestQueue;
class StageList;

/// The sidebar, the page beside it and the status bar.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow(const protocol::Home& home, BrokerLink& link, RequestQueue& queue, const Clock& clock);

    void showCall(const std::string& call);
    /// Takes a request to apply changes from the dialog to the Changes page.
    void review(const protocol::ConsentRequest& request);

Q_SIGNALS:
    void requestsWanted();
    void closed();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeSidebar();
    void turnTo(const QWidget* page);
    void showWork();
    void showRequests();
    void showTrouble();

    const BrokerLink& m_link;
    RequestQueue& m_queue;
    LogCheck* m_check;
    StageList* m_stages;
    ChangesPage* m_changes;
    InsightsPage* m_insights;
    QPushButton* m_changesPlace;
    QPushButton* m_insightsPlace;
    Label* m_workBadge;
    QPushButton* m_requests;
    Label* m_badge;
    Banner* m_trouble;
};

} // namespace gatehouse::ui
