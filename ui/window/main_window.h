#pragma once

#include "ui/insights/log_check.h"

#include <QWidget>

class QPushButton;

namespace gatehouse::ui {

class Banner;
class BrokerLink;
class InsightsPage;
class Label;
class RequestQueue;

/// The sidebar, the page beside it and the status bar.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow(const protocol::Home& home, BrokerLink& link, const RequestQueue& queue);

    void showCall(const std::string& call);

Q_SIGNALS:
    void requestsWanted();
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeSidebar();
    void showRequests();
    void showTrouble();

    const BrokerLink& m_link;
    const RequestQueue& m_queue;
    LogCheck* m_check;
    InsightsPage* m_insights;
    QPushButton* m_requests;
    Label* m_badge;
    Banner* m_trouble;
};

} // namespace gatehouse::ui
