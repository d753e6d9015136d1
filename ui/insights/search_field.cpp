#include "ui/insights/search_field.h"

#include "broker/protocol/endpoint.h"
#include "broker/protocol/home.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/look/icons.h"

#include <QComboBox>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace gatehouse::ui {
namespace {

constexpr int kLongestSearch = 4096;

bool looksLikeAPath(std::string_view text) {
    return text.starts_with('/') || text.starts_with("~/");
}

/// The log has one spelling of each host.
Result<std::string> hostAsLogged(std::string_view text) {
    constexpr Port kAnyPort = 0;
    const protocol::Endpoint endpoint = TRY(protocol::Endpoint::parse(text, kAnyPort));
    const std::string target = endpoint.text();
    return endpoint.port == kAnyPort ? target.substr(0, target.rfind(':')) : target;
}

} // namespace

Search Search::in(const audit::CallFilter& filter) {
    return {filter.words, filter.pattern, filter.path, filter.host};
}

void Search::putInto(audit::CallFilter& filter) const {
    filter.words = words;
    filter.pattern = pattern;
    filter.path = path;
    filter.host = host;
}

SearchField::SearchField(Paths paths)
    : m_paths(paths), m_text(new QLineEdit), m_kind(new QComboBox), m_problem(new Label({}, "small")) {
    m_text->setObjectName("search");
    m_text->setAccessibleName(tr("Search"));
    m_text->setMaxLength(kLongestSearch);
    m_kind->setObjectName("searchKind");
    m_kind->setAccessibleName(tr("What to search for"));
    m_kind->setItemDelegate(new QStyledItemDelegate(m_kind));
    m_kind->addItems({tr("Words or path"), tr("Host"), tr("Pattern")});
    m_problem->setIcon(iconOf("warning", Tone::Bad));

    QHBoxLayout* row = makeRow();
    row->addWidget(m_text, 1);
    row->addWidget(m_kind);
    QVBoxLayout* column = makeColumn(this, 4);
    column->addLayout(row);
    column->addWidget(m_problem);
    showKind();
    complain({});

    m_typing.setSingleShot(true);
    m_typing.setInterval(250);
    connect(&m_typing, &QTimer::timeout, this, &SearchField::submit);
    connect(m_text, &QLineEdit::textEdited, this, &SearchField::edited);
    connect(m_text, &QLineEdit::returnPressed, this, &SearchField::submit);
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] {
        showKind();
        m_presented.reset();
        submit();
    });
}

void SearchField::present(const Search& search) {
    ++m_edits;
    m_typing.stop();
    complain({});
    m_presented = search;
    const QSignalBlocker notByThePerson(m_kind);
    const std::string words =
        looksLikeAPath(search.words) ? fmt::format("\"{}\"", search.words) : search.words;
    m_text->setText(search.path ? Words::path(*search.path)
                                : Words::line(search.host.value_or(words), kLongestSearch));
    if (!search.pattern.empty()) m_text->setText(QString::fromStdString(search.pattern)); // only ever typed
    const Kind shown = search.host ? Kind::Host : search.pattern.empty() ? Kind::WordsOrPath : Kind::Pattern;
    m_kind->setCurrentIndex(std::to_underlying(shown));
    showKind();
}

void SearchField::takeFocus() {
    m_text->setFocus(Qt::ShortcutFocusReason);
    m_text->selectAll();
}

SearchField::Kind SearchField::kind() const {
    return static_cast<Kind>(m_kind->currentIndex());
}

Result<Search> SearchField::read() const {
    const std::string text = m_text->text().trimmed().toStdString();
    if (text.empty()) return Search();
    if (kind() == Kind::Pattern) return Search{.pattern = m_text->text().toStdString()};
    if (kind() == Kind::Host) {
        if (text.contains('/'))
            return badInput(
                "{}", tr("Give a host and no URL, as in example.com or example.com:443.").toStdString());
        return Search{.host = TRY(hostAsLogged(text))};
    }
    if (looksLikeAPath(text)) return Search{.path = normalPath(expandHome(text, protocol::userHome()))};
    const bool isQuoted = text.size() > 2 && text.starts_with('"') && text.ends_with('"');
    const std::string inside = isQuoted ? text.substr(1, text.size() - 2) : std::string();
    return Search{.words = looksLikeAPath(inside) ? inside : text};
}

void SearchField::edited() {
    ++m_edits;
    m_presented.reset();
    if (kind() == Kind::Pattern && !m_text->text().isEmpty())
        m_typing.stop();
    else
        m_typing.start();
}

void SearchField::submit() {
    ++m_edits;
    m_typing.stop();
    const Result<Search> search = m_presented ? Result<Search>(*m_presented) : read();
    complain(search ? QString() : Words::line(search.error().message));
    if (!search) return;
    if (!search->path || m_presented || m_paths == Paths::AsWritten) {
        Q_EMIT searched(*search);
        return;
    }
    // The log has real paths. One that cannot be followed any more is taken as it is written.
    m_background.run([path = *search->path] { return resolveLinks(path).value_or(path); },
                     [this, edits = m_edits](const std::string& path) {
                         if (edits == m_edits) Q_EMIT searched({.path = path});
                     });
}

void SearchField::showKind() {
    constexpr int kPadding = 24;
    const QString hint =
        QStringList{tr("Search commands, paths, hosts and output"), tr("example.com, or example.com:443"),
                    tr("A regular expression, then Enter")}
            .at(m_kind->currentIndex());
    const bool fits = m_text->fontMetrics().horizontalAdvance(hint) + kPadding <= m_text->width();
    m_text->setPlaceholderText(fits ? hint : tr("Search"));
    m_text->setToolTip(hint);
}

void SearchField::resizeEvent(QResizeEvent* /*event*/) {
    showKind();
}

void SearchField::complain(const QString& problem) {
    m_problem->setPhrase({{problem, Tone::Bad}});
    m_problem->setVisible(!problem.isEmpty());
    m_text->setAccessibleDescription(problem);
}

} // namespace gatehouse::ui

#include "moc_search_field.cpp"
