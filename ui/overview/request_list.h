#pragma once

#include "ui/consent/request_queue.h"
#include "ui/overview/section.h"

#include <QTimer>

namespace gatehouse::ui {

class GuardedButton;

/// The requests that wait. One can be denied here, and allowed only in the dialog.
class RequestList : public Section {
    Q_OBJECT

public:
    RequestList(const RequestQueue& queue, Clock clock);

Q_SIGNALS:
    void reviewWanted(const std::string& id);
    void denialWanted(const std::string& id);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Row {
        QFrame* frame = nullptr;
        Label* countdown = nullptr;
        GuardedButton* deny = nullptr;
    };

    Row makeRequestRow(const protocol::ConsentRequest& request);
    void refresh();
    void showCountdowns();

    const RequestQueue& m_queue;
    Clock m_clock;
    std::map<std::string, Row> m_shown;
    bool m_watched = false;
    QTimer m_ticker{this};
};

} // namespace gatehouse::ui
