#pragma once

#include "ui/changes/stage_review.h"
#include "ui/common/parts.h"
#include "ui/consent/request_queue.h"

namespace gatehouse::ui {

/// Tells what came of the person's last decision, until they dismiss it.
class OutcomeBanner : public Banner {
    Q_OBJECT

public:
    OutcomeBanner();

    void tellStart(Deed deed);
    void tellReceipt(const DeedReport& report);
    /// Of an agent that was waiting for the review.
    void tellEnding(const QString& agent, const Ending& ending, bool sentBack);
    void tellFailure(const QString& title, const std::string& why);

private:
    void tell(Tone tone, const QString& icon, const QString& title, const QString& detail = {});

    QPushButton* m_dismiss;
};

} // namespace gatehouse::ui
