#pragma once

#include "broker/protocol/consent.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLineEdit;

namespace gatehouse::ui {

class ArgumentChoice;
class Label;

/// How long an answer lasts, the rule that this makes, and a message to the agent.
class AnswerForm : public QWidget {
    Q_OBJECT

public:
    static constexpr int kLongestMessage = 2000;

    AnswerForm();

    /// Starts afresh, on the request's suggested scope.
    void reset(const protocol::ConsentRequest& request, const QString& message);

    protocol::ConsentAnswer answer(Decision decision) const;
    QString message() const;

    /// What the Allow button should say now, and all that it may say.
    QString allowText() const;
    QStringList allowTexts() const;

Q_SIGNALS:
    void scopeChanged();

private:
    Scope scope() const;
    std::vector<std::string> sameArguments() const;
    static QString allowText(Scope scope, const QString& period);
    void describeScope();

    protocol::ConsentRequest m_request;
    QWidget* m_lifetime;
    QButtonGroup* m_scopes;
    QComboBox* m_period;
    ArgumentChoice* m_sameArguments;
    Label* m_coverage;
    Label* m_messageHeading;
    QLineEdit* m_message;
};

} // namespace gatehouse::ui
