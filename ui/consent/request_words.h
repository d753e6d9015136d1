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
    bool isSignature() const;
    /// Whether a session that has a sandbox wants out of it. A hooked one has none.
    bool leavesSandbox() const;
    /// The server whose tool is called; empty for any other request.
    QString toolsServer() const;
    /// Where a host is, if that is near; otherwise empty.
    QString place() const;
    /// The names of the secrets that come with a host.
    QString secrets() const;
    /// The rule that an answer of this scope makes. `period` is for Scope::Timed.
    QString coverage(Scope scope, const QString& period, const std::vector<std::string>& sameArguments) const;

    static QString countdown(Duration remaining);
    static Phrase ending(const Ending& ending);

private:
    Phrase connectionHeadline() const;
    Phrase toolHeadline() const;
    /// Whether it is one of a server's `real_secrets`, which goes to no host.
    bool handsOverSecret() const;
    QString hookedStakes() const;
    QString waiter() const;
    QString callsCovered(const std::vector<std::string>& sameArguments) const;
    QString coverageOfAnswer(Scope scope, const QString& period,
                             const std::vector<std::string>& sameArguments) const;
    QString effect() const;
    /// A grant binds the target alone, so it can reach further than the request.
    QString rememberedEffect() const;
    QString coverageOnce() const;
    QString lifetime(Scope scope, const QString& period) const;

    const protocol::ConsentRequest& m_request;
    QString m_agent;
    QString m_asker; ///< The agent, or its server, to start a sentence with.
    QString m_target;
};

} // namespace gatehouse::ui
