#include "ui/evidence/export_dialog.h"

#include "broker/audit/reader.h"
#include "broker/protocol/text.h"
#include "sandbox/os/paths.h"
#include "ui/common/fact_list.h"
#include "ui/common/label.h"
#include "ui/common/words.h"
#include "ui/evidence/export_form.h"
#include "ui/evidence/pickers.h"
#include "ui/look/icons.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QProgressBar>
#include <QPushButton>

#include <sys/stat.h>

namespace gatehouse::ui {
namespace {

constexpr std::size_t kLongestExportProblem = 600;

Label* makeCaution(const QString& words) {
    auto* label = new Label({{words}});
    label->setIcon(iconOf("warning", Tone::Caution));
    return label;
}

} // namespace

ExportDialog::ExportDialog(protocol::Home home, const audit::CallFilter& shown, QWidget* parent)
    : Sheet(tr("Export"), parent),
      m_home(std::move(home)),
      m_form(new ExportForm(shown, m_home.chosen)),
      m_notice(new Banner),
      m_progress(new QProgressBar),
      m_cancel(addButton(tr("Cancel"), "cancel")),
      m_export(addButton(tr("Export…"), "start", "primary")) {
    constexpr int kColumns = 43;
    m_progress->setAccessibleName(tr("Progress of the export"));
    m_progress->setTextVisible(false);
    body()->addWidget(m_form);
    body()->addWidget(m_notice);
    body()->addWidget(m_progress);
    body()->addStretch();
    m_notice->hide();
    m_progress->hide();
    m_export->setDefault(true);

    connect(m_form, &ExportForm::changed, this, [this] {
        m_notice->hide();
        fitHeight();
    });
    connect(m_cancel, &QPushButton::clicked, this, &ExportDialog::reject);
    connect(m_export, &QPushButton::clicked, this, &ExportDialog::chooseFile);
    present(kColumns);
}

ExportDialog::~ExportDialog() {
    m_stop.request_stop();
}

void ExportDialog::reject() {
    if (!m_isBusy) return Sheet::reject();
    m_stop.request_stop();
    tell(Tone::Muted, tr("Cancelling…"));
}

void ExportDialog::chooseFile() {
    const Result<audit::ExportOptions> options = m_form->options();
    if (!options) return tell(Tone::Bad, Words::line(options.error().message, kLongestExportProblem));
    Pickers::newFile(this, m_form->suggestedName(),
                     [this, options = *options](const std::string& path) { exportTo(path, options); });
}

void ExportDialog::exportTo(const std::string& path, audit::ExportOptions options) {
    m_stop = {};
    options.stop = m_stop.get_token();
    options.progress = [this, told = std::make_shared<int>(0)](audit::Seq done, audit::Seq total) {
        const auto percent = static_cast<int>(100 * done / total);
        if (percent <= *told) return;
        *told = percent;
        QMetaObject::invokeMethod(m_progress, [this, percent] { m_progress->setValue(percent); });
    };
    setBusy(true);
    tell(Tone::Muted, tr("Writing %1…").arg(Words::path(path)));
    const Job job{m_home, std::move(options), path, m_form->isRecorded()};
    m_background.run([job] { return perform(job); },
                     [this, job](const Result<Report>& report) { finish(job, report); });
}

Result<ExportDialog::Report> ExportDialog::perform(const Job& job) {
    const std::string path = TRY(audit::checkExportPath(job.home, job.path));
    // A write to a pipe could block where Cancel does not reach.
    if (struct stat status{}; ::stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode))
        return badInput("{}", tr("%1 is not a plain file; choose another name")
                                  .arg(QString::fromStdString(path))
                                  .toStdString());
    auto destination = TRY(audit::Destination::open(path));
    Report report{audit::handOver(job.home, job.options, std::move(destination))};
    if (!report.handover.exported) return Failure(report.handover.exported.error());
    if (job.isRecorded) report.recorded = audit::recordExport(job.home, job.options, path, report.handover);
    report.key = audit::Reader(job.home).verifierKey().value_or(std::nullopt).value_or("");
    return report;
}

void ExportDialog::finish(const Job& job, const Result<Report>& report) {
    setBusy(false);
    if (report) return showReport(job, *report);
    if (report.error().code == ECANCELED)
        return tell(Tone::Muted, tr("The export was cancelled. No file was written."));
    tell(Tone::Bad,
         tr("No file was written: %1").arg(Words::line(report.error().message, kLongestExportProblem)));
}

void ExportDialog::showReport(const Job& job, const Report& report) {
    const audit::Exported& exported = *report.handover.exported;
    const bool isBundle = job.options.format == audit::ExportFormat::Bundle;
    setTitle(isBundle && job.options.isPartial() ? tr("Exported a partial bundle") : tr("Exported"));
    for (QWidget* done : std::initializer_list<QWidget*>{m_form, m_notice, m_export})
        done->hide();
    delete body()->takeAt(body()->count() - 1); // the stretch

    const bool hasPayloads = job.options.withPayloads && !exported.lacksPayloadKey;
    auto* facts = new FactList(5 * fontMetrics().height());
    facts->add(tr("File"), {{Words::path(job.path)}});
    facts->add(tr("Events"),
               {{tr("%1 of %2, %3")
                     .arg(Words::number(exported.events), Words::number(exported.logSize.value_or(0)),
                          hasPayloads ? tr("with their commands and output, unencrypted")
                                      : tr("without their commands and output"))}});
    facts->add(tr("SHA-256"), new Label({{Words::line(report.handover.sha256)}}, "code"));
    body()->addLayout(facts);
    if (exported.isDamaged)
        body()->addWidget(makeCaution(tr("The log is damaged, and was exported as it is.")));
    if (exported.lacksPayloadKey)
        body()->addWidget(
            makeCaution(tr("Commands and output were left out, because their key is missing.")));
    if (!report.recorded)
        body()->addWidget(
            makeCaution(tr("The file is whole, but %1.")
                            .arg(Words::line(report.recorded.error().message, kLongestExportProblem))));
    if (isBundle) addVerifying(job, report.key);
    body()->addStretch();

    m_cancel->setText(tr("Close"));
    m_cancel->setDefault(true);
    m_cancel->setFocus();
    orderTabsByLayout(this);
    for (QWidget* added : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!added->testAttribute(Qt::WA_WState_ExplicitShowHide)) added->show();
    fitHeight();
}

void ExportDialog::addVerifying(const Job& job, const std::string& key) {
    const std::string command =
        protocol::shellLine({"gatehouse", "verify", "./" + baseName(job.path), "--key", key});
    QFrame* box = makeFrame("note");
    makeRow(box, 0, {12, 9, 12, 9})->addWidget(new Label({{Words::line(command, command.size())}}, "code"));
    body()->addSpacing(6);
    body()->addWidget(makeHeading(tr("How a stranger verifies it")));
    body()->addWidget(box);
    body()->addWidget(
        new Label({muted(tr("That works on any machine, and “gatehouse console” in its place browses the "
                            "bundle. Send the command by another way than the file: the key in it is "
                            "what shows that the bundle is yours."))}));
    QPushButton* copy = addButton(tr("Copy the command"), "copy", "primary");
    copy->setMinimumWidth(copy->sizeHint().width());
    copy->show();
    connect(copy, &QPushButton::clicked, this, [copy, command] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(command));
        copy->setText(tr("Copied"));
    });
}

void ExportDialog::setBusy(bool isBusy) {
    m_isBusy = isBusy;
    m_cancel->setFocus();
    m_form->setVisible(!isBusy);
    m_export->setEnabled(!isBusy);
    m_progress->setValue(0);
    m_progress->setVisible(isBusy);
}

void ExportDialog::tell(Tone tone, const QString& words) {
    m_notice->say(tone, tone == Tone::Bad ? "warning" : "info", {{words}});
    m_notice->show();
    fitHeight();
}

void ExportDialog::fitHeight() {
    layout()->activate();
    resize(width(), heightForWidth(width()));
}

} // namespace gatehouse::ui

#include "moc_export_dialog.cpp"
