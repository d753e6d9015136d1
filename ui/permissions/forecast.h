#pragma once

#include "broker/policy/explanation.h"
#include "ui/permissions/permit_feed.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// What the broker would decide in a new session, in words.
class Forecast {
    Q_DECLARE_TR_FUNCTIONS(Forecast)

public:
    /// Reads the disk.
    static Result<Forecast> of(const policy::Inquiry& inquiry, const Permissions& permissions,
                               const protocol::Home& home);

    Permit::Mark mark;
    Phrase words;
};

} // namespace gatehouse::ui
