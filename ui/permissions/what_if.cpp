#include "ui/permissions/what_if.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/look/icons.h"
#include "ui/permissions/forecast.h"
#include "ui/permissions/permit_words.h"

#include <QComboBox>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace gatehouse::ui {
namespace {

QString targetHint(Capability capability) {
    if (targetIsCommand(capability)) return WhatIf::tr("A command, such as git push");
    switch (capability) {
    case Capability::NetConnect: return WhatIf::tr("A host and port, such as example.com:443");
    case Capability::NetListen: return WhatIf::tr("A port, such as 3000");
    case Capability::SecretUse: return WhatIf::tr("A secret’s name");
    case Capability::ToolCall: return WhatIf::tr("SERVER__TOOL");
    default: return WhatIf::tr("A path, such as ~/notes");
    }
}

} // namespace

WhatIf::WhatIf(protocol::Home home, const PermitFeed& feed)
    : m_home(std::move(home)),
      m_feed(feed),
      m_agent(addField("agent", tr("Agent"), "default")),
      m_workspace(addField("workspace", tr("Workspace"), tr("Its folder, such as ~/project"))),
      m_server(addField("server", tr("The agent’s server, if it is that which acts"), tr("Or its server"))),
      m_capability(new QComboBox),
      m_target(addField("target", tr("Target"), {})),
      m_arguments(addField("arguments", tr("The call’s arguments, in JSON"), tr("Arguments, in JSON"))),
      m_forecast(new Label) {
    setObjectName("whatIf");
    m_forecast->setObjectName("forecast");
    m_capability->setObjectName("capability");
    m_capability->setAccessibleName(tr("Action"));
    m_capability->setItemDelegate(
        new QStyledItemDelegate(m_capability)); // the default one ignores style sheets
    for (const Capability each : {Capability::FsRead, Capability::FsWrite, Capability::Exec,
                                  Capability::NetConnect, Capability::NetListen, Capability::SecretUse,
                                  Capability::ToolCall, Capability::HostExec, Capability::ChangesApply})
        m_capability->addItem(PermitWords::verb(each), static_cast<int>(each));

    Label* who = (new Label({muted(tr("The agent"))}))->unbroken();
    Label* wants = (new Label({muted(tr("wants to"))}))->unbroken();
    for (Label* lead : {who, wants})
        lead->setMinimumWidth(std::max(who->sizeHint().width(), wants->sizeHint().width()));
    QHBoxLayout* asker = makeRow();
    asker->addWidget(who);
    asker->addWidget(m_agent, 1);
    asker->addWidget(m_server, 1);
    asker->addWidget((new Label({muted(tr("in"))}))->unbroken());
    asker->addWidget(m_workspace, 2);
    QHBoxLayout* action = makeRow();
    action->addWidget(wants);
    action->addWidget(m_capability);
    action->addWidget(m_target, 1);
    action->addWidget(m_arguments, 1);

    QFrame* card = makeFrame("card");
    QVBoxLayout* form = makeColumn(card, 8, {16, 12, 16, 12});
    form->addLayout(asker);
    form->addLayout(action);
    form->addWidget(m_forecast);
    QVBoxLayout* column = makeColumn(this, 8);
    column->addWidget(new Label({strong(tr("What would happen if…"))}, "large"));
    column->addWidget(card);

    connect(m_capability, &QComboBox::currentIndexChanged, this, &WhatIf::suitCapability);
    connect(&feed, &PermitFeed::changed, this, &WhatIf::suggestAsker);
    connect(&feed, &PermitFeed::changed, this, &WhatIf::foresee);
    suitCapability();
}

QLineEdit* WhatIf::addField(const char* id, const QString& name, const QString& hint) {
    auto* field = new QLineEdit;
    field->setObjectName(id);
    field->setAccessibleName(name);
    field->setToolTip(name);
    field->setPlaceholderText(hint);
    connect(field, &QLineEdit::textChanged, this, &WhatIf::foresee);
    return field;
}

Capability WhatIf::capability() const {
    return static_cast<Capability>(m_capability->currentData().toInt());
}

void WhatIf::suitCapability() {
    const Capability chosen = capability();
    m_target->setPlaceholderText(targetHint(chosen));
    m_arguments->setVisible(chosen == Capability::ToolCall);
    m_server->setEnabled(targetIsPath(chosen) || chosen == Capability::NetConnect ||
                         chosen == Capability::SecretUse);
    foresee();
}

/// Fills an untouched form with whoever was last given an answer.
void WhatIf::suggestAsker() {
    const auto& grants = m_feed.current()->grants;
    const auto isUntouched = [](const QLineEdit* field) {
        return field->text().isEmpty() && !field->isModified();
    };
    if (!grants || grants->empty() || !isUntouched(m_agent) || !isUntouched(m_workspace) ||
        !isUntouched(m_target))
        return;
    const protocol::Grant& newest = grants->back();
    const auto showsAsItIs = [](const std::string& bytes) {
        return Words::line(bytes).toStdString() == bytes;
    };
    if (!showsAsItIs(newest.agent) || !showsAsItIs(newest.workspace)) return;
    m_agent->setText(Words::line(newest.agent));
    m_workspace->setText(Words::path(newest.workspace));
}

void WhatIf::foresee() {
    m_outdated = m_working;
    if (m_working) return;
    const auto typed = [](const QLineEdit* field) { return field->text().trimmed().toStdString(); };
    policy::Inquiry inquiry{.agent = typed(m_agent).empty() ? "default" : typed(m_agent),
                            .folder = typed(m_workspace),
                            .capability = capability(),
                            .target = typed(m_target)};
    if (inquiry.folder.empty() || inquiry.target.empty() || !m_feed.current())
        return say(
            "info", Tone::Muted,
            {muted(tr("Name a workspace and a target to see the decision. Nothing is run or recorded."))});
    if (m_server->isEnabled() && !typed(m_server).empty()) inquiry.server = typed(m_server);
    if (inquiry.capability == Capability::ToolCall && !typed(m_arguments).empty()) {
        const auto arguments = parseObject(typed(m_arguments));
        if (!arguments)
            return say("warning", Tone::Caution,
                       {Span{tr("Write the arguments as in %1").arg(R"({"to": "a@example.com"})")}});
        inquiry.arguments = *arguments;
    }

    m_working = true;
    m_background.run(
        [inquiry, permissions = m_feed.current(), home = m_home] {
            return Forecast::of(inquiry, *permissions, home);
        },
        [this](const Result<Forecast>& forecast) {
            m_working = false;
            if (m_outdated) return foresee();
            if (forecast) return say(forecast->mark.icon, forecast->mark.word.tone, forecast->words);
            say("warning", Tone::Caution,
                fill(tr("This cannot be decided: %1"), {Span{Words::line(forecast.error().message)}}));
        });
}

void WhatIf::say(const QString& icon, Tone tone, const Phrase& words) {
    m_forecast->setIcon(iconOf(icon, tone));
    m_forecast->setPhrase(words);
}

} // namespace gatehouse::ui

#include "moc_what_if.cpp"
