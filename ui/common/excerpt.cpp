#include "ui/common/excerpt.h"

#include "broker/protocol/text.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/text_viewer.h"
#include "ui/common/words.h"

#include <QPushButton>
#include <QTextEdit>
#include <QtMath>

namespace gatehouse::ui {
namespace {

/// Selectable text that is as tall as it needs: a box that scrolled could hide a command's end.
class CodeBox : public QTextEdit {
public:
    explicit CodeBox(const QString& text) {
        QTextOption option = document()->defaultTextOption();
        option.setTextDirection(Qt::LeftToRight);
        option.setTabStopDistance(4 * fontMetrics().horizontalAdvance(u'0'));
        document()->setDefaultTextOption(option);
        document()->setDocumentMargin(9);
        setPlainText(text);
        setReadOnly(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return fontMetrics().height() * QSize(6, 2); }

    int heightForWidth(int width) const override {
        ensurePolished();
        const std::unique_ptr<QTextDocument> copy(document()->clone());
        copy->setDefaultFont(font());
        copy->setTextWidth(width - 2 * frameWidth());
        return qCeil(copy->size().height()) + 2 * frameWidth();
    }
};

} // namespace

std::string_view Excerpt::startOf(std::string_view bytes, int lines) {
    constexpr std::size_t kBytesPerLine = 64;
    const std::string_view start =
        protocol::cutAtCharacter(bytes, kBytesPerLine * static_cast<std::size_t>(lines));
    for (std::size_t at = 0; at < start.size(); ++at)
        if (start[at] == '\n' && --lines == 0) return start.substr(0, at + 1);
    return start;
}

Excerpt::Excerpt(const QString& name, std::string bytes, Style style, int lines) : m_bytes(std::move(bytes)) {
    const std::string_view start = startOf(m_bytes, lines);
    const auto hidden = std::ssize(m_bytes) - std::ssize(start);
    const QString text = Words::paragraph(start.substr(0, start.size() - (start.ends_with('\n') ? 1 : 0)));

    QVBoxLayout* column = makeColumn(this, 4);
    if (style == Style::Code) {
        auto* box = new CodeBox(text);
        box->setAccessibleName(name);
        column->addWidget(box);
    } else {
        auto* quote = new Label({{(hidden > 0 ? tr("“%1…”") : tr("“%1”")).arg(text)}});
        QFont italic;
        italic.setItalic(true);
        quote->setFont(italic);
        column->addWidget(quote);
    }
    m_hidesRest = hidden > 0;
    if (!m_hidesRest) return;

    auto* notice =
        new Label({strong(tr("%1 more not shown").arg(Words::size(hidden)), Tone::Caution)}, "small");
    QPushButton* showAll = makeButton(tr("Show all"), "link");
    showAll->setObjectName("showAll");
    showAll->setAccessibleDescription(name);
    QHBoxLayout* row = makeRow();
    row->addWidget(notice, 1);
    row->addWidget(showAll);
    column->addLayout(row);
    // As our child, the viewer cannot outlive what it shows.
    connect(showAll, &QPushButton::clicked, this, [this, name] {
        (new TextViewer(name, m_bytes, this))->open();
        m_hidesRest = false;
    });
}

} // namespace gatehouse::ui

#include "moc_excerpt.cpp"
