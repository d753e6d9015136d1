#include "ui/evidence/export_form.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/look/icons.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace gatehouse::ui {
namespace {

using audit::ExportFormat;

/// A row of a grid: the choice, and beside it what it means.
QRadioButton* addChoice(QGridLayout* grid, QButtonGroup* group, int id, const QString& name,
                        const QString& meaning) {
    auto* choice = new QRadioButton(name);
    choice->setAccessibleDescription(meaning);
    group->addButton(choice, id);
    // Tab stops at the chosen one, and the arrow keys lead on from there.
    choice->setFocusPolicy(Qt::ClickFocus);
    QObject::connect(choice, &QRadioButton::toggled, choice, [choice](bool isChosen) {
        choice->setFocusPolicy(isChosen ? Qt::StrongFocus : Qt::ClickFocus);
    });
    const int row = grid->rowCount();
    grid->addWidget(choice, row, 0, Qt::AlignTop);
    if (!meaning.isEmpty()) grid->addWidget(new Label({muted(meaning)}), row, 1);
    return choice;
}

QGridLayout* makeChoiceGrid(QWidget* parent) {
    auto* grid = new QGridLayout(parent);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(8);
    grid->setColumnMinimumWidth(0, 12 * parent->fontMetrics().height());
    grid->setColumnStretch(1, 1);
    return grid;
}

QString typedTime(std::optional<Time> time) {
    return time ? QString::fromStdString(formatLocalTime(*time)) : QString();
}

} // namespace

ExportForm::ExportForm(const audit::CallFilter& shown, bool mayBeCopy)
    : m_shown(shown),
      m_formats(new QButtonGroup(this)),
      m_extents(new QButtonGroup(this)),
      m_since(new QLineEdit(typedTime(shown.since))),
      m_until(new QLineEdit(typedTime(shown.until))),
      m_payloads(new QCheckBox(tr("Include commands, output and other free text, unencrypted"))),
      m_record(new QCheckBox(tr("Record this export in the log"))),
      m_proof(new Label) {
    m_payloads->setObjectName("payloads");
    m_record->setObjectName("record");
    m_record->setToolTip(tr("That starts the broker. Untick it if this folder is a copy of a log."));
    m_record->setChecked(true);
    setRole(m_payloads, "tick");
    setRole(m_record, "tick");
    m_proof->setIcon(iconOf("info"));

    QVBoxLayout* column = makeColumn(this, 8);
    column->addWidget(makeHeading(tr("Format")));
    column->addWidget(makeFormats());
    column->addSpacing(6);
    column->addWidget(makeHeading(tr("Events")));
    column->addWidget(makeExtents());
    column->addSpacing(6);
    column->addWidget(m_payloads);
    column->addWidget(m_record);
    column->addSpacing(6);
    column->addWidget(m_proof);
    m_record->setVisible(mayBeCopy);

    connect(m_formats, &QButtonGroup::idToggled, this, &ExportForm::explain);
    connect(m_extents, &QButtonGroup::idToggled, this, &ExportForm::explain);
    connect(m_payloads, &QCheckBox::clicked, this, [this] { m_hasChosenPayloads = true; });
    for (const QLineEdit* field : {m_since, m_until})
        connect(field, &QLineEdit::textChanged, this, [this] {
            m_extents->button(std::to_underlying(Extent::TimeRange))->setChecked(true);
            explain();
        });
    m_formats->checkedButton()->setFocus();
    explain();
}

QWidget* ExportForm::makeFormats() {
    auto* formats = new QWidget;
    QGridLayout* grid = makeChoiceGrid(formats);
    const auto add = [&](ExportFormat format, const QString& name, const QString& meaning) {
        QRadioButton* choice = addChoice(grid, m_formats, std::to_underlying(format), name, meaning);
        choice->setObjectName(QString::fromStdString(std::string(nameOf(format))));
        choice->setChecked(format == ExportFormat::Bundle);
    };
    add(ExportFormat::Bundle, tr("Bundle"), tr("Evidence: signed, so that a stranger can verify it"));
    add(ExportFormat::JsonLines, tr("JSON Lines"), tr("Each event as the log has it, for scripts"));
    add(ExportFormat::Csv, tr("CSV"), tr("A row for each event, for spreadsheets"));
    add(ExportFormat::Ocsf, tr("OCSF"), tr("The common schema of security tools and SIEMs"));
    add(ExportFormat::Syslog, tr("Syslog"), tr("RFC 5424 messages, for a log server"));
    return formats;
}

QWidget* ExportForm::makeExtents() {
    auto* extents = new QWidget;
    QGridLayout* grid = makeChoiceGrid(extents);
    const auto add = [&](Extent extent, const char* objectName, const QString& name, const QString& meaning) {
        QRadioButton* choice = addChoice(grid, m_extents, std::to_underlying(extent), name, meaning);
        choice->setObjectName(objectName);
        return choice;
    };
    // Times alone are better exported as a range, which proves that it has no gap.
    const bool picksCalls =
        m_shown !=
        audit::CallFilter{.hidesLists = m_shown.hidesLists, .since = m_shown.since, .until = m_shown.until};
    QRadioButton* everything = add(Extent::Everything, "everything", tr("Everything"), tr("The whole log"));
    QRadioButton* shown = add(Extent::Shown, "shown", tr("What the page shows"),
                              picksCalls ? shownWords() : tr("Filter or search the page first"));
    QRadioButton* range = add(Extent::TimeRange, "range", tr("A time range"), {});
    shown->setEnabled(picksCalls);
    (picksCalls ? shown : m_shown.since || m_shown.until ? range : everything)->setChecked(true);

    m_since->setObjectName("since");
    m_since->setAccessibleName(tr("From"));
    m_since->setPlaceholderText(tr("2026-03-01, or 2h"));
    m_until->setObjectName("until");
    m_until->setAccessibleName(tr("Until"));
    m_until->setPlaceholderText(tr("now"));
    QHBoxLayout* times = makeRow();
    times->addWidget(m_since, 1);
    times->addWidget((new Label({muted(tr("until"))}))->unbroken(), 0, Qt::AlignVCenter);
    times->addWidget(m_until, 1);
    grid->addLayout(times, grid->rowCount() - 1, 1);
    grid->setAlignment(range, Qt::AlignVCenter);
    return extents;
}

QString ExportForm::shownWords() const {
    constexpr std::size_t kBytesQuoted = 60;
    QStringList parts;
    const auto add = [&](const QString& words, const std::optional<std::string>& value) {
        if (value && !value->empty()) parts.append(words.arg(Words::line(*value, kBytesQuoted)));
    };
    add(tr("agent %1"), m_shown.agent);
    add(tr("session %1"), m_shown.session);
    add(tr("tool %1"), m_shown.tool);
    if (m_shown.decision)
        parts.append(m_shown.decision == Decision::Allow ? tr("allowed")
                     : m_shown.decision == Decision::Ask ? tr("asked")
                                                         : tr("blocked or denied"));
    if (m_shown.alert == "") parts.append(tr("with an alert"));
    add(tr("alert %1"), m_shown.alert);
    add(tr("file %1"), m_shown.path);
    add(tr("host %1"), m_shown.host);
    add(tr("words “%1”"), m_shown.words);
    add(tr("pattern “%1”"), m_shown.pattern);
    if (const TimeRange times{m_shown.since, m_shown.until}; !times.isAll()) parts.append(times.words());
    return tr("Calls: %1").arg(parts.join(tr(", ")));
}

ExportFormat ExportForm::format() const {
    return static_cast<ExportFormat>(m_formats->checkedId());
}

ExportForm::Extent ExportForm::extent() const {
    return static_cast<Extent>(m_extents->checkedId());
}

Result<TimeRange> ExportForm::range() const {
    // The page's own times are more exact than their text.
    const bool isPagesOwn =
        m_since->text() == typedTime(m_shown.since) && m_until->text() == typedTime(m_shown.until);
    const TimeRange times = isPagesOwn
                                ? TimeRange{m_shown.since, m_shown.until}
                                : TRY(TimeRange::parse(m_since->text(), m_until->text(), currentTime()));
    if (times.isAll()) return badInput("{}", tr("Give the range a start, an end or both.").toStdString());
    return times;
}

Result<audit::ExportOptions> ExportForm::options() const {
    audit::ExportOptions options{.format = format(), .withPayloads = m_payloads->isChecked()};
    if (extent() == Extent::Shown) options.calls = m_shown;
    if (extent() == Extent::TimeRange) {
        const TimeRange times = TRY(range());
        options.filter.since = times.since;
        options.filter.until = times.until;
    }
    return options;
}

bool ExportForm::isRecorded() const {
    return m_record->isChecked();
}

QString ExportForm::suggestedName() const {
    const QString name = "gatehouse-" + QDate::currentDate().toString(Qt::ISODate);
    switch (format()) {
    case ExportFormat::JsonLines: return name + ".jsonl";
    case ExportFormat::Csv: return name + ".csv";
    case ExportFormat::Ocsf: return name + "-ocsf.jsonl";
    case ExportFormat::Syslog: return name + ".log";
    case ExportFormat::Bundle: return name + ".tar";
    }
    std::unreachable();
}

QString ExportForm::proofWords() const {
    if (format() != ExportFormat::Bundle)
        return tr("This format carries no proof. To hand over evidence, choose a bundle.");
    switch (extent()) {
    case Extent::Everything: return tr("The bundle will prove that it has every event, unchanged.");
    case Extent::TimeRange:
        return tr(
            "The bundle will be partial. It proves that its range has no gap, and for that discloses the "
            "event on either side, without its text.");
    case Extent::Shown:
        return tr("The bundle will be partial. It proves that each of its events is in the log, and nothing "
                  "about those left out.");
    }
    std::unreachable();
}

void ExportForm::explain() {
    // As on the command line, until the person says otherwise.
    if (!m_hasChosenPayloads) m_payloads->setChecked(format() == ExportFormat::Bundle);
    m_proof->setPhrase({muted(proofWords())});
    Q_EMIT changed();
}

} // namespace gatehouse::ui

#include "moc_export_form.cpp"
