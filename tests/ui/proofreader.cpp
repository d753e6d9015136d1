#include "tests/ui/proofreader.h"

#include "tests/ui/desk.h"
#include "ui/common/phrase_delegate.h"
#include "ui/overview/line.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollArea>
#include <QTableView>

namespace gatehouse::test {
namespace {

constexpr QSize kSmallScreen(1024, 768);

struct TextInRoom {
    QString text;
    int room;
};

std::vector<TextInRoom> cellsOf(const QTableView& table) {
    std::vector<TextInRoom> cells;
    const QAbstractItemModel& model = *table.model();
    for (int column = 0; column < model.columnCount(); ++column) {
        if (table.isColumnHidden(column)) continue;
        const int room = table.columnWidth(column) - ui::PhraseDelegate::kPadding;
        const QHeaderView& header = *table.horizontalHeader();
        if (header.isVisible() && header.sectionSizeHint(column) > table.columnWidth(column))
            cells.push_back({model.headerData(column, Qt::Horizontal).toString(), 0});
        for (int row = 0; row < model.rowCount(); ++row) {
            const QModelIndex cell = model.index(row, column);
            const int icon = table.fontMetrics().height() + ui::PhraseDelegate::kIconGap;
            cells.push_back({cell.data().toString(),
                             room - (cell.data(Qt::DecorationRole).value<QIcon>().isNull() ? 0 : icon)});
        }
    }
    return cells;
}

/// What a widget shortens, or cuts off, if it lacks room.
std::vector<TextInRoom> elidableIn(const QWidget& widget) {
    constexpr int kFieldPadding = 24;
    constexpr int kPaddingAndArrow = 48;
    if (const auto* line = dynamic_cast<const ui::Line*>(&widget)) return {{line->text(), line->width()}};
    if (const auto* table = qobject_cast<const QTableView*>(&widget)) return cellsOf(*table);
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        return {{box->currentText(), box->width() - kPaddingAndArrow}};
    if (const auto* field = qobject_cast<const QLineEdit*>(&widget); field && field->text().isEmpty())
        return {{field->placeholderText(), field->width() - kFieldPadding}};
    return {};
}

} // namespace

Proofreader::Proofreader(const QLocale& locale) : m_language(locale.uiLanguages()) {
    QLocale::setDefault(locale);
    QCoreApplication::installTranslator(this);
}

Proofreader::~Proofreader() {
    QCoreApplication::removeTranslator(this);
    QLocale::setDefault(m_usualLocale);
}

QString Proofreader::translate(const char* context, const char* source, const char* hint, int count) const {
    if (context[0] == 'Q' || context == std::string_view("CloseButton")) return {}; // Qt's own
    const QString text = m_language.catalog().translate(context, source, hint, count);
    const std::scoped_lock lock(m_mutex);
    m_given.insert(text.isEmpty() ? QString(source) : text);
    if (text.isEmpty() && m_language.code() != "en") m_lacking.insert(QString("%1: %2").arg(context, source));
    return text;
}

bool Proofreader::isOwn(const QString& text) const {
    const std::scoped_lock lock(m_mutex);
    return m_given.contains(text);
}

QStringList Proofreader::untranslated() const {
    const std::scoped_lock lock(m_mutex);
    return m_lacking.values();
}

QStringList Proofreader::misfits(const QWidget& window) const {
    QStringList found = clippedTexts(window);
    if (const QSize least = window.minimumSizeHint(); least.boundedTo(kSmallScreen) != least)
        found.append(QString("the window needs %1 by %2").arg(least.width()).arg(least.height()));
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window) continue;
        for (const auto& [text, room] : elidableIn(*widget))
            if (isOwn(text) && widget->fontMetrics().horizontalAdvance(text) > room)
                found.append(text + u'…');
        if (const auto* scroller = qobject_cast<const QScrollArea*>(widget))
            if (scroller->widget()->width() > scroller->viewport()->width())
                found.append("the right edge of " + scroller->accessibleName());
    }
    return found;
}

} // namespace gatehouse::test
