#pragma once

#include "ui/permissions/permit_feed.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace gatehouse::ui {

class Label;

/// "What would happen if…": a form for one action, and its forecast, which follows the typing.
class WhatIf : public QWidget {
    Q_OBJECT

public:
    WhatIf(protocol::Home home, const PermitFeed& feed);

private:
    QLineEdit* addField(const char* id, const QString& name, const QString& hint);
    Capability capability() const;
    void suitCapability();
    void suggestAsker();
    void foresee();
    void say(const QString& icon, Tone tone, const Phrase& words);

    protocol::Home m_home;
    const PermitFeed& m_feed;
    QLineEdit* m_agent;
    QLineEdit* m_workspace;
    QLineEdit* m_server;
    QComboBox* m_capability;
    QLineEdit* m_target;
    QLineEdit* m_arguments;
    Label* m_forecast;
    bool m_working = false;
    bool m_outdated = false; ///< The form or the permissions changed during the work.
    Background m_background;
};

} // namespace gatehouse::ui
