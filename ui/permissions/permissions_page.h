#pragma once

#include "ui/permissions/permit_feed.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace gatehouse::ui {

class Banner;
class EmptyState;
class Label;
class PermitTable;

/// "What may agents do without asking?"
class PermissionsPage : public QWidget {
    Q_OBJECT

public:
    PermissionsPage(const protocol::Home& home, BrokerLink& link);

    void takeFocus();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Tab { Answers, Rules, Servers, Secrets, Tokens };

    QLayout* makeTabs();
    QWidget* makeCard();
    void turnTo(Tab tab);
    void showList();
    void explainEmptiness(const Result<Permits>& permits);
    void showChoices();
    void showDetails();
    bool listsRevocables() const { return m_tab == Tab::Answers || m_tab == Tab::Tokens; }
    void revoke();

    protocol::Home m_home;
    const BrokerLink& m_link;
    PermitFeed* m_feed;
    Banner* m_failure;
    Banner* m_mistake;
    QList<QPushButton*> m_tabs;
    Tab m_tab = Tab::Answers;
    QLineEdit* m_filter;
    PermitTable* m_table;
    EmptyState* m_empty;
    Label* m_note;
    QPushButton* m_details;
    QPushButton* m_revoke;
    bool m_revoking = false;
    QString m_revoked; ///< What the last revoked row said, until the person moves on.
};

} // namespace gatehouse::ui
