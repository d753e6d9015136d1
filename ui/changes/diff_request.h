#pragma once

#include "ui/changes/diff.h"

namespace gatehouse::ui {

/// Asks for the differences of exactly the contents that are listed: the broker refuses if they have moved
/// on.
class DiffRequest {
    Q_DECLARE_TR_FUNCTIONS(DiffRequest)

public:
    /// Of files, or of branches.
    explicit DiffRequest(Choice choice);

    /// Whether these are too many to read together. One file never is.
    bool isTooLarge() const;

    json::object write() const;
    Diff read(const json::value& reply) const;

private:
    Choice m_choice;
};

} // namespace gatehouse::ui
