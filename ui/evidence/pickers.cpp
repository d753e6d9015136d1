#include "ui/evidence/pickers.h"

#include <QFileDialog>

namespace gatehouse::ui {
namespace {

QFileDialog* makePicker(QWidget* parent, const QString& title, Pickers::Chosen chosen) {
    auto* picker = new QFileDialog(parent, title, QDir::homePath());
    picker->setAttribute(Qt::WA_DeleteOnClose);
    picker->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(
        picker, &QFileDialog::fileSelected, parent,
        [chosen = std::move(chosen)](const QString& file) { chosen(QFile::encodeName(file).toStdString()); });
    return picker;
}

} // namespace

void Pickers::bundle(QWidget* parent, Chosen chosen) {
    QFileDialog* picker = makePicker(parent, tr("Open a bundle"), std::move(chosen));
    picker->setNameFilters({tr("Bundles (*.tar)"), tr("All files (*)")});
    picker->open();
}

void Pickers::keyOrCheckpoints(QWidget* parent, Chosen chosen) {
    makePicker(parent, tr("Compare with a key, checkpoints or a syslog file"), std::move(chosen))->open();
}

void Pickers::newFile(QWidget* parent, const QString& suggestedName, Chosen chosen) {
    QFileDialog* picker = makePicker(parent, tr("Export to"), std::move(chosen));
    picker->setFileMode(QFileDialog::AnyFile);
    picker->setAcceptMode(QFileDialog::AcceptSave);
    picker->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    picker->selectFile(suggestedName);
    picker->open();
}

} // namespace gatehouse::ui
