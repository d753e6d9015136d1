#include "ui/common/text_viewer.h"

#include "broker/protocol/text.h"
#include "ui/common/label.h"
#include "ui/common/pager.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace gatehouse::ui {

TextViewer::TextViewer(const QString& title, std::string bytes, QWidget* parent)
    : QDialog(parent),
      m_bytes(std::move(bytes)),
      m_text(new QPlainTextEdit),
      m_pager(new Pager(tr("Previous part"), tr("Next part"))) {
    constexpr std::size_t kPartBytes = 32 * 1024;
    std::string_view rest = m_bytes;
    do {
        m_parts.push_back(protocol::cutAtCharacter(rest, kPartBytes));
        rest.remove_prefix(m_parts.back().size());
    } while (!rest.empty());

    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setWordWrapMode(QTextOption::WrapAnywhere); // looking for words in one long line takes seconds
    m_text->setAccessibleName(title);
    QPushButton* close = makeButton(tr("Close"));

    QHBoxLayout* buttons = makeRow();
    buttons->addWidget(new Label({muted(Words::size(std::ssize(m_bytes)))}), 1);
    buttons->addWidget(m_pager);
    buttons->addSpacing(12);
    buttons->addWidget(close);
    QVBoxLayout* column = makeColumn(this, 12, {16, 16, 16, 16});
    column->addWidget(m_text);
    column->addLayout(buttons);
    resize(fontMetrics().height() * QSize(46, 32));

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_pager, &Pager::turned, this, &TextViewer::showPart);
    showPart(0);
}

void TextViewer::showPart(int index) {
    m_text->setPlainText(Words::paragraph(m_parts[static_cast<std::size_t>(index)]));
    m_pager->setPlace(index, static_cast<int>(m_parts.size()));
}

} // namespace gatehouse::ui

#include "moc_text_viewer.cpp"
