#include "ui/window/bundle_window.h"

#include "sandbox/os/paths.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/evidence/pickers.h"
#include "ui/insights/insights_page.h"
#include "ui/look/icons.h"
#include "ui/window/first_size.h"

#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>

namespace gatehouse::ui {

BundleWindow::BundleWindow(const std::string& path, const LogCheck::Kept& kept)
    : m_column(makeColumn(this, 0)),
      m_progress(new QProgressBar),
      m_waiting(new EmptyState),
      m_file(new Label),
      m_verdict((new Label)->unbroken()) {
    m_progress->setAccessibleName(tr("Progress of opening the bundle"));
    m_progress->setTextVisible(false);
    m_waiting->setObjectName("waiting");
    m_column->addWidget(m_progress);
    m_column->addWidget(m_waiting, 1);
    m_column->addWidget(makeFooter());

    connect(m_waiting->button(), &QPushButton::clicked, this, [this] {
        if (m_check->state() == LogCheck::State::Checking) return m_check->cancel();
        if (m_check->state() == LogCheck::State::Failed && m_check->isComparing())
            return m_check->stopComparing();
        m_check->start();
    });
    for (const Qt::Key key : {Qt::Key_W, Qt::Key_Q})
        new QShortcut(QKeySequence(Qt::CTRL | key), this, [this] { close(); });
    open(path, kept);
    resize(firstSizeOf(*this, {80, 50}));
}

BundleWindow::~BundleWindow() {
    delete m_page; // before the check, which removes what it reads
}

QWidget* BundleWindow::makeFooter() {
    QPushButton* another = makeButton(tr("Open another bundle…"), "link");
    another->setObjectName("openBundle");
    connect(another, &QPushButton::clicked, this,
            [this] { Pickers::bundle(this, [this](const std::string& path) { open(path, {}); }); });
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_O), another, another, &QPushButton::click);
    m_file->setIcon(iconOf("box"));

    QFrame* footer = makeFrame("status");
    QHBoxLayout* row = makeRow(footer, 14, {18, 4, 18, 4});
    row->addWidget(m_verdict);
    row->addWidget(makeRule(Qt::Vertical));
    row->addWidget(m_file, 1);
    row->addWidget(another);
    return footer;
}

void BundleWindow::open(const std::string& path, const LogCheck::Kept& kept) {
    delete std::exchange(m_page, nullptr);
    m_check = std::make_unique<BundleCheck>(path, kept);
    connect(m_check.get(), &BundleCheck::unpacked, this, &BundleWindow::showPage);
    connect(m_check.get(), &BundleCheck::changed, this, &BundleWindow::showCheck);
    setWindowTitle(tr("%1 (read-only) – Gatehouse").arg(Words::line(baseName(path))));
    m_file->setPhrase({muted(tr("%1, read-only").arg(Words::path(path)))});
    showCheck();
}

void BundleWindow::showPage() {
    delete std::exchange(m_page, nullptr);
    if (!m_check->home()) return;
    m_page = new InsightsPage(*m_check->home(), *m_check);
    m_column->insertWidget(m_column->indexOf(m_waiting), m_page, 1);
    m_page->show();
    orderTabsByLayout(this);
    m_page->takeFocus();
}

void BundleWindow::showCheck() {
    const LogCheck::Summary summary = m_check->summary();
    const LogCheck::State state = m_check->state();
    m_verdict->setIcon(iconOf(summary.icon, summary.tone));
    m_verdict->setPhrase(
        {summary.tone == Tone::Bad ? strong(summary.brief, Tone::Bad) : muted(summary.brief)});
    m_verdict->setToolTip(m_check->ownKey().empty()
                              ? QString()
                              : Words::tooltip(tr("Its key: %1").arg(Words::line(m_check->ownKey()))));
    m_progress->setValue(m_check->percent());
    m_progress->setVisible(!m_page && state == LogCheck::State::Checking);
    m_waiting->setVisible(!m_page);
    if (m_page) return;
    m_waiting->say(summary.icon, summary.title, summary.detail,
                   state == LogCheck::State::Checking ? tr("Cancel")
                   : state == LogCheck::State::Failed && m_check->isComparing()
                       ? tr("Open it without comparing")
                       : tr("Try again"));
}

} // namespace gatehouse::ui

#include "moc_bundle_window.cpp"
