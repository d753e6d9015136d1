#include "ui/evidence/evidence_buttons.h"

#include "ui/common/label.h"
#include "ui/common/words.h"
#include "ui/evidence/export_dialog.h"
#include "ui/evidence/pickers.h"
#include "ui/look/icons.h"

#include <QFile>
#include <QProcess>
#include <QPushButton>
#include <QShortcut>

namespace gatehouse::ui {

EvidenceButtons::EvidenceButtons(const protocol::Home& home, std::function<audit::CallFilter()> shown) {
    QPushButton* open = makeButton(tr("Open a bundle…"), "slim");
    open->setObjectName("openBundle");
    open->setToolTip(tr("Verify and browse a bundle, in a window of its own (Ctrl+O)"));
    QPushButton* save = makeButton(u' ' + tr("Export…"), "slim"); // the gap after its icon
    save->setAccessibleName(tr("Export…"));
    save->setObjectName("export");
    save->setIcon(iconOf("export", Tone::Plain));
    save->setToolTip(tr("Write events to a file, as evidence or for another program (Ctrl+S)"));
    QHBoxLayout* row = makeRow(this);
    row->addWidget(open);
    row->addWidget(save);

    connect(open, &QPushButton::clicked, this,
            [this] { Pickers::bundle(this, [this](const std::string& path) { openBundle(path); }); });
    connect(save, &QPushButton::clicked, this,
            [this, home, shown = std::move(shown)] { new ExportDialog(home, shown(), this); });
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_O), open, open, &QPushButton::click);
    // Not Ctrl+E, which the search field takes for itself on X11.
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_S), save, save, &QPushButton::click);
}

/// In another process, so that a stranger's file is never parsed in the one that answers requests.
void EvidenceButtons::openBundle(const std::string& path) {
    const std::string program = protocol::programPath(protocol::Program::Console);
    if (QProcess::startDetached(QFile::decodeName(program.c_str()), {QFile::decodeName(path.c_str())}))
        return;
    auto* notice = new Sheet(tr("The bundle cannot be opened"), this);
    notice->body()->addWidget(
        new Label({{tr("%1 does not start. Install Gatehouse again.").arg(Words::path(program))}}));
    connect(notice->addButton(tr("Close"), "close"), &QPushButton::clicked, notice, &QDialog::reject);
    notice->present(28);
}

} // namespace gatehouse::ui

#include "moc_evidence_buttons.cpp"
