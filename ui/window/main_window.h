#pragma once

#include "broker/protocol/consent.h"
#include "ui/common/clock.h"
#include "ui/overview/overview_page.h"

#include <QWidget>

class QPushButton;

namespace gatehouse::ui {

class Banner;
class BrokerLink;
class ChangesPage;
class InsightsPage;
class Label;
class LiveCheck;
class PermissionsPage;
class RequestQueue;
class StageList;

/// The sidebar, the page beside it and the status bar.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow(const protocol::Home& home, BrokerLink& link, RequestQueue& queue, const AlertFeed& alerts,
               const Clock& clock, Standing standing);

    /// Turns to Sandbox Insights, and to that call if one is given.
    void showCall(const std::string& call);
    void showAlert(audit::Seq seq);
    /// Takes a request to apply changes from the dialog to the Changes page.
    void review(const protocol::ConsentRequest& request);

Q_SIGNALS:
    /// With no id, whichever the dialog has on view.
    void requestWanted(const std::string& id);
    void denialWanted(const std::string& id);
    void quitWanted();
    void closed();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeSidebar();
    void turnTo(const QPushButton* place);
    void showWork();
    void showRequests();
    void showTrouble();

    const BrokerLink& m_link;
    RequestQueue& m_queue;
    LiveCheck* m_check;
    StageList* m_stages;
    OverviewPage* m_overview;
    ChangesPage* m_changes;
    InsightsPage* m_insights;
    PermissionsPage* m_permissions;
    QPushButton* m_overviewPlace;
    QPushButton* m_changesPlace;
    QPushButton* m_insightsPlace;
    QPushButton* m_permissionsPlace;
    QPushButton* m_setUpPlace;
    Label* m_workBadge;
    Label* m_badge;
    Banner* m_trouble;
};

} // namespace gatehouse::ui
