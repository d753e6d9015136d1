#pragma once

#include "broker/protocol/consent.h"
#include "ui/common/phrase.h"

#include <QCoreApplication>

namespace gatehouse::ui {

struct Ending;

/// A request in sentences.
class RequestWords {
    Q_DECLARE_TR_FUNCTIONS(RequestWords)

public:
    explicit RequestWords(const protocol::ConsentRequest& request);

    QString icon() const;
    Phrase headline() const;
    /// What has happened so far, and what a yes would do.
    QString stakes() const;
    QString cause() const;
    /// The rule that an answer of this scope makes. `period` is for Scope::Timed.
    QString coverage(Scope scope, const QString& period) const;

    static QString countdown(Duration remaining);
    static Phrase ending(const Ending& ending);

private:
    QString effect() const;

    const protocol::ConsentRequest& m_request;
    QString m_agent;
    QString m_target;
};

} // namespace gatehouse::ui
