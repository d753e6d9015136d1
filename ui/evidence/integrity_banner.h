#pragma once

#include "ui/common/parts.h"
#include "ui/evidence/log_check.h"

namespace gatehouse::ui {

/// Says whether the events on view are whole and how far they are anchored, and offers to check again (F5).
class IntegrityBanner : public Banner {
    Q_OBJECT

public:
    explicit IntegrityBanner(LogCheck& check);

Q_SIGNALS:
    /// The person asked for a new check, so what is on view should be read again too.
    void restarted();
    /// The first bad event. It may be of any type, unreadable or missing.
    void eventWanted(audit::Seq seq);

private:
    void showSummary();

    LogCheck& m_check;
    QPushButton* m_showBad;
    QPushButton* m_compare;
    QPushButton* m_stopComparing;
    QPushButton* m_verify;
};

} // namespace gatehouse::ui
