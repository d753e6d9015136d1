#pragma once

#include "ui/common/background.h"
#include "ui/overview/autostart.h"
#include "ui/overview/section.h"

class QCheckBox;

namespace gatehouse::ui {

/// The switch for starting at login.
class LoginCard : public Section {
    Q_OBJECT

public:
    explicit LoginCard(const protocol::Home& home);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void turn(bool on);
    void showState(const Result<>& turned = {});

    Autostart m_autostart;
    QCheckBox* m_switch;
    Label* m_words;
    Background m_background;
};

} // namespace gatehouse::ui
