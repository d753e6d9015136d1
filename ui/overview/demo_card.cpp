#include "ui/overview/demo_card.h"

#include "ui/common/label.h"
#include "ui/common/words.h"
#include "ui/look/icons.h"

#include <QPushButton>

namespace gatehouse::ui {

DemoCard::DemoCard(const protocol::Home& home)
    : Section(tr("See it at work")), m_run(home), m_words(new Label), m_button(makeButton({}, "primary")) {
    setObjectName("demo");
    m_button->setObjectName("tryDemo");
    m_words->setIcon(iconOf("play", Tone::Accent));
    auto* row = new QFrame;
    QHBoxLayout* cells = makeRow(row, 16, kRowMargins + QMargins(0, 4, 0, 4));
    cells->addWidget(m_words, 1);
    cells->addWidget(m_button);
    arrange({row});
    connect(m_button, &QPushButton::clicked, this, &DemoCard::toggle);
    showState();
}

void DemoCard::toggle() {
    if (m_run.isRunning()) {
        m_run.cancel();
        return showState();
    }
    m_run.start({"demo"}, [this](const Result<json::value>& ended) {
        showState(ended ? QString() : Words::line(ended.error().message, 600));
    });
    if (m_run.isRunning()) showState();
}

void DemoCard::showState(const QString& trouble) {
    m_button->setText(m_run.isRunning() ? tr("End the demo") : tr("Try the demo"));
    if (!trouble.isEmpty())
        m_words->setPhrase({strong(tr("The demo failed."), Tone::Bad), {u'\n' + trouble}});
    else if (m_run.isRunning())
        m_words->setPhrase({{tr("The demo runs in a window of its own. Closing that window ends it.")}});
    else
        m_words->setPhrase(
            {{tr("A scripted agent fixes a bug in a sample project, and asks you along the way.")},
             muted(u' ' + tr("It needs no model, and touches none of your files."))});
}

} // namespace gatehouse::ui

#include "moc_demo_card.cpp"
