#include "ui/consent/answer_form.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/consent/argument_choice.h"
#include "ui/consent/request_words.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QLineEdit>
#include <QRadioButton>

namespace gatehouse::ui {
namespace {

constexpr int kDefaultMinutes = 60;

} // namespace

AnswerForm::AnswerForm()
    : m_lifetime(new QWidget),
      m_scopes(new QButtonGroup(this)),
      m_period(new QComboBox),
      m_sameArguments(new ArgumentChoice),
      m_coverage(new Label({}, "small")),
      m_messageHeading(new Label({}, "small")),
      m_message(new QLineEdit) {
    m_period->setObjectName("period");
    m_period->setAccessibleName(tr("For how long"));
    m_period->addItem(tr("15 minutes"), 15);
    m_period->addItem(tr("1 hour"), kDefaultMinutes);
    m_period->addItem(tr("8 hours"), 8 * 60);
    m_period->addItem(tr("1 day"), 24 * 60);
    m_period->addItem(tr("1 week"), 7 * 24 * 60);
    m_coverage->setObjectName("coverage");
    m_coverage->setAlignment(Qt::AlignTop);
    m_message->setObjectName("message");
    m_message->setAccessibleName(tr("Message to the agent"));
    m_message->setPlaceholderText(tr("Say why not, or what to do instead"));
    m_message->setMaxLength(kLongestMessage);

    QHBoxLayout* choices = makeRow();
    const auto offer = [&](Scope scope, const QString& text) {
        auto* choice = new QRadioButton(text);
        choice->setObjectName(QString::fromStdString(std::string(nameOf(scope))));
        m_scopes->addButton(choice, std::to_underlying(scope));
        if (scope != Scope::Once) choices->addSpacing(18);
        choices->addWidget(choice);
    };
    offer(Scope::Once, tr("Once"));
    offer(Scope::Session, tr("This session"));
    offer(Scope::Timed, tr("For"));
    choices->addWidget(m_period);
    offer(Scope::Always, tr("Always"));
    choices->addStretch();

    QVBoxLayout* lifetime = makeColumn(m_lifetime, 6);
    lifetime->addWidget(makeHeading(tr("How long your answer lasts")));
    lifetime->addLayout(choices);
    lifetime->addWidget(m_sameArguments);
    lifetime->addWidget(m_coverage);
    QVBoxLayout* column = makeColumn(this, 6);
    column->addWidget(m_lifetime);
    column->addWidget(m_messageHeading);
    column->addWidget(m_message);

    connect(m_scopes, &QButtonGroup::idToggled, this, &AnswerForm::describeScope);
    connect(m_period, &QComboBox::currentIndexChanged, this, &AnswerForm::describeScope);
    connect(m_sameArguments, &ArgumentChoice::changed, this, &AnswerForm::describeScope);
}

void AnswerForm::reset(const protocol::ConsentRequest& request, const QString& message) {
    m_request = request;
    const bool isOutside = request.capability == Capability::HostExec;
    m_lifetime->setVisible(request.capability != Capability::ChangesApply && !isOutside);
    const bool isToolCall = request.capability == Capability::ToolCall;
    m_sameArguments->reset(isToolCall && request.rememberable ? request.arguments : json::object());
    // Room for the longest sentence, so that another choice moves nothing.
    m_coverage->setPhrase({});
    const int lines = request.secrets.empty() && !isToolCall ? 2 : 3;
    m_coverage->setMinimumHeight(lines * m_coverage->sizeHint().height());
    for (QAbstractButton* choice : m_scopes->buttons())
        choice->setEnabled(request.offers(static_cast<Scope>(m_scopes->id(choice))));
    m_scopes->button(std::to_underlying(isOutside ? Scope::Once : request.suggestedScope()))
        ->setChecked(true);
    m_period->setCurrentIndex(m_period->findData(kDefaultMinutes));
    const QString heading = tr("Message to %1").arg(Words::line(request.agent));
    m_messageHeading->setPhrase(fill(tr("%1 (optional)"), {strong(heading, Tone::Muted)}, Tone::Muted));
    m_message->setText(message);
    describeScope();
    // The dialog measures us at once, and would get the last request's height.
    m_lifetime->layout()->activate();
    layout()->activate();
}

protocol::ConsentAnswer AnswerForm::answer(Decision decision) const {
    return {.id = m_request.id,
            .decision = decision,
            .scope = scope(),
            .lasts = std::chrono::minutes(scope() == Scope::Timed ? m_period->currentData().toInt() : 0),
            .message = message().trimmed().toStdString(),
            .by = AnsweredBy::Console,
            .sameArguments = sameArguments()};
}

QString AnswerForm::message() const {
    return m_message->text();
}

Scope AnswerForm::scope() const {
    return static_cast<Scope>(std::max(m_scopes->checkedId(), 0));
}

std::vector<std::string> AnswerForm::sameArguments() const {
    return scope() == Scope::Once ? std::vector<std::string>() : m_sameArguments->chosen();
}

QString AnswerForm::allowText(Scope scope, const QString& period) {
    switch (scope) {
    case Scope::Once: return tr("Allow once");
    case Scope::Session: return tr("Allow this session");
    case Scope::Timed: return tr("Allow for %1").arg(period);
    case Scope::Always: return tr("Allow always");
    }
    std::unreachable();
}

QString AnswerForm::allowText() const {
    if (m_request.capability == Capability::ChangesApply) return tr("Review changes…");
    if (RequestWords(m_request).leavesSandbox()) return tr("Run unsandboxed");
    return allowText(scope(), m_period->currentText());
}

QStringList AnswerForm::allowTexts() const {
    QStringList texts{allowText(Scope::Once, {}), allowText(Scope::Session, {}), allowText(Scope::Always, {}),
                      tr("Review changes…"), tr("Run unsandboxed")};
    for (int index = 0; index < m_period->count(); ++index)
        texts.append(allowText(Scope::Timed, m_period->itemText(index)));
    return texts;
}

void AnswerForm::describeScope() {
    // Qt would let Tab stop at the first choice, whichever is checked.
    for (QAbstractButton* choice : m_scopes->buttons())
        choice->setFocusPolicy(choice->isChecked() ? Qt::StrongFocus : Qt::ClickFocus);
    m_period->setEnabled(scope() == Scope::Timed);
    m_sameArguments->setEnabled(scope() != Scope::Once);
    m_coverage->setPhrase(
        {muted(RequestWords(m_request).coverage(scope(), m_period->currentText(), sameArguments()))});
    Q_EMIT scopeChanged();
}

} // namespace gatehouse::ui

#include "moc_answer_form.cpp"
