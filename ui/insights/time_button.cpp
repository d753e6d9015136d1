#include "ui/insights/time_button.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/look/icons.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>

namespace gatehouse::ui {

TimeButton::TimeButton() {
    setObjectName("timeFilter");
    setRole(this, "slim");
    setIcon(iconOf("clock"));
    setAutoDefault(true);
    setFocusPolicy(Qt::TabFocus);
    setToolTip(tr("Choose the time range (Ctrl+T)"));
    connect(this, &QPushButton::clicked, this, &TimeButton::offerPresets);
    present({});
}

void TimeButton::present(const TimeRange& range) {
    m_range = range;
    setText(u' ' + range.words());
    setAccessibleName(tr("Time range: %1").arg(range.words()));
}

void TimeButton::offerPresets() {
    using namespace std::chrono_literals;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString& name, const TimeRange& range) {
        menu->addAction(name, this, [this, range] { Q_EMIT chosen(range); });
    };
    const Time now = std::chrono::floor<std::chrono::minutes>(currentTime());
    const QDate today = localOf(now).date();
    const QDate month(today.year(), today.month(), 1);

    offer(tr("All time"), {});
    offer(tr("Last hour"), {now - 1h});
    offer(tr("Last 24 hours"), {now - 24h});
    menu->addSeparator();
    offer(tr("Today"), {startOf(today)});
    for (QDate day = today.addDays(-1); day > today.addDays(-7); day = day.addDays(-1))
        offer(day.addDays(1) == today ? tr("Yesterday") : QLocale().standaloneDayName(day.dayOfWeek()),
              {startOf(day), startOf(day.addDays(1))});
    menu->addSeparator();
    offer(tr("Last 7 days"), {startOf(today.addDays(-6))});
    offer(tr("Last 30 days"), {startOf(today.addDays(-29))});
    offer(tr("This month"), {startOf(month)});
    offer(tr("Last month"), {startOf(month.addMonths(-1)), startOf(month)});
    menu->addSeparator();
    menu->addAction(tr("Other times…"), this, &TimeButton::askForTimes);
    menu->popup(mapToGlobal(QPoint(width() - menu->sizeHint().width(), height() + 2)));
}

void TimeButton::askForTimes() {
    auto* dialog = new QDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("times");
    dialog->setWindowTitle(tr("Time range"));
    auto* form = new QFormLayout;
    const auto addEnd = [&](const char* id, const QString& name, const QString& open,
                            std::optional<Time> time) {
        auto* field = new QLineEdit(time ? TimeRange::typed(*time) : QString());
        field->setObjectName(id);
        field->setAccessibleName(name);
        field->setPlaceholderText(open);
        form->addRow(name, field);
        return field;
    };
    const QLineEdit* since = addEnd("since", tr("From"), tr("The start of the log"), m_range.since);
    const QLineEdit* until = addEnd("until", tr("Before"), tr("No end"), m_range.until);
    auto* advice = new Label({muted(TimeRange::advice())}, "small");
    QPushButton* cancel = makeButton(tr("Cancel"));
    QPushButton* accept = makeButton(tr("Show"), "primary");

    QHBoxLayout* buttons = makeRow();
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(accept);
    QVBoxLayout* column = makeColumn(dialog, 12, {20, 18, 20, 16});
    column->addLayout(form);
    column->addWidget(advice, 1);
    column->addLayout(buttons);
    accept->setDefault(true);
    advice->setAlignment(Qt::AlignTop);
    advice->setMinimumSize(fontMetrics().height() * QSize(24, 3));

    connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    connect(accept, &QPushButton::clicked, this, [this, dialog, since, until, advice] {
        const auto range = TimeRange::parse(since->text(), until->text(), currentTime());
        if (!range) {
            advice->setIcon(iconOf("warning", Tone::Bad));
            return advice->setPhrase({{QString::fromStdString(range.error().message), Tone::Bad}});
        }
        dialog->accept();
        Q_EMIT chosen(*range);
    });
    dialog->open();
}

} // namespace gatehouse::ui

#include "moc_time_button.cpp"
