#include "ui/overview/other_app_dialog.h"

#include "broker/protocol/outline.h"
#include "ui/common/fact_list.h"
#include "ui/common/label.h"
#include "ui/common/words.h"
#include "ui/link/broker_line.h"
#include "ui/wording/broker_words.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gatehouse::ui {

OtherAppDialog::OtherAppDialog(const protocol::Home& home, QWidget* parent)
    : Sheet(tr("Connect another app"), parent),
      m_run(home),
      m_agent(new QLineEdit),
      m_folder(new QLineEdit),
      m_entry(new QPlainTextEdit),
      m_notes(new Label),
      m_close(addButton(tr("Close"), "close")),
      m_copy(addButton(tr("Copy the entry"), "copy", "primary")) {
    m_agent->setObjectName("agent");
    m_agent->setAccessibleName(tr("Name"));
    m_agent->setPlaceholderText(tr("What requests and the log call it"));
    m_folder->setObjectName("folder");
    m_folder->setAccessibleName(tr("Folder"));
    m_folder->setPlaceholderText(tr("The project that it may work in"));
    m_entry->setAccessibleName(tr("The entry"));
    m_entry->setPlaceholderText(tr("Choose a folder, and the entry appears here."));
    m_entry->setReadOnly(true);
    m_entry->setTabChangesFocus(true);
    QPushButton* pick = makeButton(tr("Choose…"));
    pick->setObjectName("choose");
    auto* place = new QWidget;
    QHBoxLayout* row = makeRow(place);
    row->addWidget(m_folder, 1);
    row->addWidget(pick);

    constexpr int kNameInset = 7;
    auto* fields = new FactList(3 * fontMetrics().height());
    fields->add(tr("Folder"), place, kNameInset);
    fields->add(tr("Name"), m_agent, kNameInset);
    body()->addWidget(new Label(
        {muted(tr("Any app that speaks MCP can work through Gatehouse, in a folder that you choose."))}));
    body()->addLayout(fields);
    body()->addWidget(m_entry, 1);
    body()->addWidget(m_notes);

    connect(pick, &QPushButton::clicked, this, &OtherAppDialog::browse);
    connect(m_agent, &QLineEdit::textChanged, this, &OtherAppDialog::compose);
    connect(m_folder, &QLineEdit::textChanged, this, &OtherAppDialog::compose);
    connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_entry->toPlainText());
        m_copy->setText(tr("Copied"));
    });
    m_copy->setDefault(true);
    m_copy->setMinimumWidth(m_copy->sizeHint().width());
    m_folder->setFocus();
    compose();
    present(40, 36);
}

void OtherAppDialog::browse() {
    auto* picker = new QFileDialog(this, tr("The folder that the app may work in"),
                                   m_folder->text().isEmpty() ? QDir::homePath() : m_folder->text());
    picker->setAttribute(Qt::WA_DeleteOnClose);
    picker->setFileMode(QFileDialog::Directory);
    picker->setOption(QFileDialog::ShowDirsOnly);
    connect(picker, &QFileDialog::fileSelected, m_folder, &QLineEdit::setText);
    picker->open();
}

void OtherAppDialog::compose() {
    m_copy->setEnabled(false);
    m_copy->setText(tr("Copy the entry"));
    QString folder = m_folder->text();
    if (folder.isEmpty()) {
        m_run.cancel();
        m_entry->clear();
        return m_notes->setPhrase({});
    }
    if (folder == "~" || folder.startsWith("~/")) folder.remove(0, 1).prepend(QDir::homePath());
    QStringList arguments{"connect", "other", "--json",
                          "--workspace=" + QDir::home().absoluteFilePath(folder)};
    if (const QString agent = m_agent->text().trimmed(); !agent.isEmpty())
        arguments.append("--agent=" + agent);
    m_run.start(arguments, [this](const Result<json::value>& made) { showEntry(made); });
}

void OtherAppDialog::showEntry(const Result<json::value>& made) {
    const json::value* entry = made ? fieldsOf(*made).if_contains("entry") : nullptr;
    m_copy->setEnabled(entry != nullptr);
    if (!entry) {
        m_entry->clear();
        return m_notes->setPhrase({{made ? QString() : Words::line(made.error().message, 600), Tone::Bad}});
    }
    m_entry->setPlainText(QString::fromStdString(protocol::indented(*entry)));
    QStringList notes;
    for (const std::string& note : textsAt(fieldsOf(*made), "notes"))
        notes.append(BrokerWords::note(note));
    m_notes->setPhrase({muted(notes.join(u'\n'))});
}

} // namespace gatehouse::ui

#include "moc_other_app_dialog.cpp"
