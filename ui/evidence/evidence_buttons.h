#pragma once

#include "broker/audit/query.h"
#include "broker/protocol/home.h"

#include <QWidget>

namespace gatehouse::ui {

/// "Open a bundle…" (Ctrl+O) and "Export…" (Ctrl+S), with their dialogs. Not for a page that shows a bundle.
class EvidenceButtons : public QWidget {
    Q_OBJECT

public:
    /// `shown` gives the filter of the calls on view, each time that the export dialog opens.
    EvidenceButtons(const protocol::Home& home, std::function<audit::CallFilter()> shown);

private:
    void openBundle(const std::string& path);
};

} // namespace gatehouse::ui
