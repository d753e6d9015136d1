#pragma once

#include "broker/audit/event.h"
#include "ui/overview/section.h"

namespace gatehouse::ui {

struct Alert;
class AlertFeed;

/// The latest alerts. Each leads to Sandbox Insights.
class AlertList : public Section {
    Q_OBJECT

public:
    explicit AlertList(const AlertFeed& feed);

Q_SIGNALS:
    void alertWanted(gatehouse::audit::Seq seq);

private:
    QFrame* makeAlertRow(const Alert& alert);
    void refresh();

    const AlertFeed& m_feed;
};

} // namespace gatehouse::ui
