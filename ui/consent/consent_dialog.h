#pragma once

#include "ui/consent/request_queue.h"

#include <QDialog>
#include <QTimer>

class QScrollArea;

namespace gatehouse::ui {

class AnswerForm;
class Banner;
class DangerBand;
class GuardedButton;
class Label;
class Pager;
class RequestView;

/// Asks about the waiting requests, one at a time. It shows and hides itself, and takes no focus.
class ConsentDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds kAllowDelay{1000};
    /// Keeps the input that answered one request from denying the next.
    static constexpr std::chrono::milliseconds kDenyDelay{500};
    /// How long after a key or click the person still counts as using the dialog.
    static constexpr std::chrono::seconds kUseLasts{30};
    /// How long a request that ended without us stays on view.
    static constexpr std::chrono::seconds kEndingLingers{5};

    ConsentDialog(RequestQueue& queue, Clock clock);

    /// Brings it forward with the focus, if it has anything to show.
    void review();
    /// Likewise, turned to that request if it waits.
    void reviewRequest(const std::string& id);
    /// Denies it once, whether or not it is on view.
    void denyRequest(const std::string& id);

    /// Escape and closing: denies the visible request, once.
    void reject() override;

Q_SIGNALS:
    void callWanted(const std::string& call);
    void reviewWanted(const gatehouse::protocol::ConsentRequest& request);
    void dismissed();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The request on view. It stays after it has left the queue, until the person has had time to see why.
    struct Visible {
        protocol::ConsentRequest request;
        std::optional<Decision> sent; ///< Our answer is on its way.
        std::optional<Instant> endedAt;
        bool isSeenToEnd = false; ///< Padding could hide what a command or a tool would really do.
    };

    QWidget* makeHeader();
    void showBandFor(const protocol::ConsentRequest& request);
    QWidget* makeFooter();
    void display(int index);
    void fitToRequest();
    void advance();
    void queueChanged();
    void requestEnded(const std::string& id, const Ending& ending);
    void answerFailed(const std::string& id, const std::string& why);
    void send(const protocol::ConsentAnswer& answer);
    void restartAllowDelay();
    void tick();
    void refresh();
    void refreshCountdown(int index);
    bool isInUse() const;

    RequestQueue& m_queue;
    Clock m_clock;
    std::optional<Visible> m_visible;
    std::optional<Instant> m_lastUse;
    std::map<std::string, QString> m_drafts; ///< Messages for requests that were paged away from.
    QTimer m_ticker;

    Pager* m_pager;
    DangerBand* m_band = nullptr;
    QScrollArea* m_scroller;
    RequestView* m_view = nullptr;
    QWidget* m_fold;
    Banner* m_notice;
    QPushButton* m_showCall;
    AnswerForm* m_form;
    Label* m_countdown;
    GuardedButton* m_allow;
    GuardedButton* m_deny;
};

} // namespace gatehouse::ui
