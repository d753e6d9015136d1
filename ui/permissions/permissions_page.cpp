#include "ui/permissions/permissions_page.h"

#include "ui/common/label.h"
#include "ui/common/sheet.h"
#include "ui/common/words.h"
#include "ui/link/broker_link.h"
#include "ui/permissions/permit_table.h"
#include "ui/permissions/what_if.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>

namespace gatehouse::ui {
namespace {

struct PermitTab {
    const char* id;
    const char* name;
    const char* note;
    Result<Permits> Permissions::* permits;
};

/// In the order of PermissionsPage::Tab.
constexpr std::array<PermitTab, 5> kPermitTabs{{
    {"answersTab", QT_TRANSLATE_NOOP("gatehouse::ui::PermissionsPage", "Answers"),
     QT_TRANSLATE_NOOP("gatehouse::ui::PermissionsPage",
                       "A remembered answer counts only where the rules would ask. A no beats a yes."),
     &Permissions::answers},
    {"rulesTab", QT_TRANSLATE_NOOP("gatehouse::ui::PermissionsPage", "Rules"),
     QT_TRANSLATE_NOOP(
         "gatehouse::ui::PermissionsPage",
         "Of the rules that match, the strictest wins. An administrator’s settings override or limit yours."),
     &Permissions::rules},
    {"serversTab", QT_TRANSLATE_NOOP("gatehouse::ui::PermissionsPage", "Servers"),
     QT_TRANSLATE_NOOP("gatehouse::ui::PermissionsPage",
                       "A server shares no remembered answer with its agent."),
     &Permissions::servers},
    {"secretsTab", QT_TRANSLATE_NOOP("gatehouse::ui::PermissionsPage", "Secrets"),
     QT_TRANSLATE_NOOP("gatehouse::ui::PermissionsPage", "The console never reads a secret’s value."),
     &Permissions::secrets},
    {"tokensTab", QT_TRANSLATE_NOOP("gatehouse::ui::PermissionsPage", "Tokens"),
     QT_TRANSLATE_NOOP("gatehouse::ui::PermissionsPage",
                       "Revoking a token ends its sessions, and all that they started."),
     &Permissions::tokens},
}};

const PermitTab& permitTab(int number) {
    return kPermitTabs.at(static_cast<std::size_t>(number));
}

} // namespace

PermissionsPage::PermissionsPage(const protocol::Home& home, BrokerLink& link)
    : m_home(home),
      m_link(link),
      m_feed(new PermitFeed(home, link)),
      m_failure(new Banner),
      m_mistake(new Banner),
      m_filter(new QLineEdit),
      m_table(new PermitTable),
      m_empty(new EmptyState),
      m_note(new Label({}, "small")),
      m_details(makeButton(tr("Details…"), "slim")),
      m_revoke(makeButton(tr("Revoke"), "slim")) {
    setObjectName("permissions");
    m_failure->hide();
    m_mistake->hide();
    QHBoxLayout* title = makeRow(nullptr, 14);
    title->addWidget((new Label({strong(tr("Permissions"))}, "title"))->unbroken());
    title->addWidget(new Label({muted(tr("What agents may do without asking"))}), 1);
    QVBoxLayout* column = makeColumn(this, 10, {22, 16, 22, 18});
    column->addLayout(title);
    column->addWidget(m_mistake);
    column->addWidget(m_failure);
    column->addLayout(makeTabs());
    column->addWidget(makeCard(), 1);
    column->addSpacing(4);
    column->addWidget(new WhatIf(home, *m_feed));
    m_feed->setParent(this); // last, so that it outlives the widgets that show it

    connect(m_feed, &PermitFeed::changed, this, &PermissionsPage::showList);
    connect(m_filter, &QLineEdit::textChanged, this, &PermissionsPage::showList);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PermissionsPage::showChoices);
    connect(m_table, &QTableView::doubleClicked, this, &PermissionsPage::showDetails);
    connect(m_details, &QPushButton::clicked, this, &PermissionsPage::showDetails);
    connect(m_revoke, &QPushButton::clicked, this, &PermissionsPage::revoke);
    connect(m_empty->button(), &QPushButton::clicked, m_filter, &QLineEdit::clear);
    connect(m_failure->addButton(tr("Dismiss")), &QPushButton::clicked, m_failure, &QWidget::hide);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(QKeySequence(key), m_table, this, &PermissionsPage::showDetails, Qt::WidgetShortcut);
    new QShortcut(QKeySequence(Qt::Key_Delete), m_table, this, &PermissionsPage::revoke, Qt::WidgetShortcut);
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_F), this,
                  [this] { m_filter->setFocus(Qt::ShortcutFocusReason); });
    turnTo(Tab::Answers);
}

QLayout* PermissionsPage::makeTabs() {
    QHBoxLayout* row = makeRow(nullptr, 2);
    for (const PermitTab& each : kPermitTabs) {
        QPushButton* button = makeButton(tr(each.name), "tab");
        button->setObjectName(each.id);
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this,
                [this, own = static_cast<Tab>(m_tabs.size())] { turnTo(own); });
        m_tabs.append(button);
        row->addWidget(button);
    }
    m_filter->setObjectName("permitFilter");
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setMaximumWidth(18 * fontMetrics().height());
    row->addSpacing(10);
    row->addStretch(1);
    row->addWidget(m_filter, 100);
    return row;
}

QWidget* PermissionsPage::makeCard() {
    m_table->setObjectName("permits");
    m_details->setObjectName("details");
    m_revoke->setObjectName("revoke");
    QFrame* footer = makeFrame("row");
    QHBoxLayout* choices = makeRow(footer, 8, {16, 8, 16, 8});
    choices->addWidget(m_note, 1);
    choices->addWidget(m_details);
    choices->addWidget(m_revoke);
    QFrame* card = makeFrame("card");
    QVBoxLayout* column = makeColumn(card, 0);
    column->addWidget(m_table, 1);
    column->addWidget(m_empty, 1);
    column->addWidget(footer);
    return card;
}

void PermissionsPage::takeFocus() {
    (m_table->isVisible() ? static_cast<QWidget*>(m_table) : this)->setFocus();
}

void PermissionsPage::showEvent(QShowEvent* /*event*/) {
    m_feed->setWatched(true);
}

void PermissionsPage::hideEvent(QHideEvent* /*event*/) {
    m_feed->setWatched(false);
    m_revoked.clear();
}

void PermissionsPage::turnTo(Tab tab) {
    m_tab = tab;
    for (QPushButton* button : std::as_const(m_tabs))
        button->setChecked(button == m_tabs.at(static_cast<int>(tab)));
    m_revoked.clear();
    m_table->clearSelection();
    showList();
    m_table->scrollToTop();
}

void PermissionsPage::showList() {
    const std::shared_ptr<const Permissions>& all = m_feed->current();
    if (!all) {
        m_empty->hide();
        m_table->setAccessibleName(tr(kPermitTabs.front().name));
        return showChoices();
    }
    for (int number = 0; const PermitTab& each : kPermitTabs) {
        const Result<Permits>& counted = (*all).*each.permits;
        m_tabs.at(number++)->setText(
            counted ? tr("%1  %2").arg(tr(each.name), Words::number(std::ssize(*counted))) : tr(each.name));
    }
    const PermitTab& chosen = permitTab(static_cast<int>(m_tab));
    const Result<Permits>& permits = (*all).*chosen.permits;
    m_table->setAccessibleName(tr(chosen.name));
    m_table->list(permits ? std::shared_ptr<const Permits>(all, &*permits)
                          : std::make_shared<const Permits>(),
                  m_filter->text());
    const bool isEmpty = m_table->model()->rowCount() == 0;
    if (isEmpty) explainEmptiness(permits);
    if (isEmpty && m_table->hasFocus()) setFocus(); // on no button, so that a key on its way presses none
    m_table->setVisible(!isEmpty);
    m_empty->setVisible(isEmpty);

    // The window shows a mistake that the broker has met.
    if (!all->policy)
        m_mistake->say(
            Tone::Bad, "warning",
            {strong(tr("The policy has a mistake, and is not in force until you mend it."), Tone::Bad),
             Span{u'\n' + Words::line(all->policy.error().message, 2 * Words::kLineBytes)}});
    m_mistake->setVisible(!all->policy && m_link.status().policyError.empty());
    showChoices();
}

void PermissionsPage::explainEmptiness(const Result<Permits>& permits) {
    if (!permits && (m_tab == Tab::Rules || m_tab == Tab::Servers))
        return m_empty->say(
            "warning", tr("Mend the policy to see these"),
            tr("A running broker keeps the last valid policy. With none, it refuses every call."));
    if (!permits)
        return m_empty->say("warning", tr("These cannot be read"),
                            Words::line(permits.error().message, 2 * Words::kLineBytes));
    if (!permits->empty())
        return m_empty->say("search", tr("Nothing matches"), tr("No row here has every word of the filter."),
                            tr("Clear the filter"));
    if (m_tab == Tab::Answers)
        return m_empty->say("shield", tr("No answer is remembered"),
                            tr("When you answer a request for longer than once, the answer is listed here."));
    if (m_tab == Tab::Servers)
        return m_empty->say("plug", tr("No MCP server is set up"),
                            tr("Connect a client to bring its servers along, or add [servers.NAME] to %1.")
                                .arg(Words::path(m_home.policyFile())));
    if (m_tab == Tab::Tokens)
        return m_empty->say("key", tr("No token is in force"),
                            tr("“gatehouse token issue --agent NAME --for 8h” makes one. It can narrow that "
                               "agent’s tools, paths and hosts."));
    m_empty->say("key", tr("No secret is set"),
                 tr("“gatehouse secret set NAME --host HOST” stores a key that agents use but never see."));
}

void PermissionsPage::showChoices() {
    const bool hasChoice = m_table->selected() != nullptr;
    if (hasChoice && !m_revoking) m_revoked.clear();
    const bool canRevoke = hasChoice && !m_revoking;
    if (!canRevoke && m_revoke->hasFocus()) takeFocus();
    m_details->setEnabled(hasChoice);
    m_revoke->setEnabled(canRevoke);
    m_revoke->setVisible(listsRevocables());
    m_revoke->setToolTip(m_tab == Tab::Tokens ? tr("Revoke the selected token (Delete)")
                                              : tr("Forget the selected answer (Delete)"));
    const QString note = m_revoking ? tr("Revoking…") : tr(permitTab(static_cast<int>(m_tab)).note);
    m_note->setPhrase({m_revoked.isEmpty() ? muted(note) : Span{tr("Revoked: %1").arg(m_revoked)}});
}

void PermissionsPage::showDetails() {
    const Permit* permit = m_table->selected();
    if (!permit) return;
    auto* sheet = new Sheet(tr("Details"), this);
    auto* text = new QPlainTextEdit(permit->text());
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setAccessibleName(tr("Details"));
    sheet->body()->addWidget(text, 1);
    connect(sheet->addButton(tr("Close"), "close"), &QPushButton::clicked, sheet, &QDialog::reject);
    sheet->present(40, 22);
}

void PermissionsPage::revoke() {
    const Permit* permit = m_table->selected();
    if (!permit || !listsRevocables() || std::exchange(m_revoking, true)) return;
    const bool isToken = m_tab == Tab::Tokens;
    m_feed->revoke(
        isToken ? protocol::ControlVerb::TokenRevoke : protocol::ControlVerb::GrantsRevoke, permit->key,
        [this, isToken, id = permit->key, said = plainText(permit->headline)](const Result<>& revoked) {
            m_revoking = false;
            m_failure->setVisible(!revoked);
            if (revoked) {
                if (const Permit* still = m_table->selected(); still && still->key == id)
                    m_table->clearSelection();
                m_revoked = said;
            } else {
                m_failure->say(
                    Tone::Bad, "warning",
                    {strong(isToken ? tr("The token was not revoked.") : tr("The answer was not revoked."),
                            Tone::Bad),
                     Span{u'\n' + Words::line(revoked.error().message)}});
            }
            showChoices();
        });
    showChoices();
}

} // namespace gatehouse::ui

#include "moc_permissions_page.cpp"
