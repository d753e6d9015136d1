#pragma once

#include "broker/guard/token/token_file.h"
#include "broker/policy/outline.h"
#include "broker/protocol/secret.h"
#include "ui/permissions/permit.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// Puts what gives an agent leave into words. Any thread may use it.
class PermitWords {
    Q_DECLARE_TR_FUNCTIONS(PermitWords)

public:
    static Permit of(const protocol::Grant& grant);
    static Permit of(const policy::WrittenRule& rule, const protocol::Home& home, Time now);
    static Permit of(const policy::WrittenSetting& setting, const protocol::Home& home);
    static Permit of(const policy::WrittenServer& server, const protocol::Home& home);
    static Permit of(const protocol::Secret& secret);
    static Permit of(const guard::IssuedToken& token);
    static Permits builtIn();

    /// Such as "connect to".
    static QString verb(Capability capability);
    static Permit::Mark mark(Decision decision);
    static QString lasts(const protocol::Grant& grant);
    static QString place(const policy::WrittenAt& origin, const protocol::Home& home);

private:
    static Permit writtenAt(const policy::WrittenAt& origin, const protocol::Home& home);
    static QString whose(const std::vector<std::string>& agents, const std::vector<std::string>& workspaces);
};

} // namespace gatehouse::ui
