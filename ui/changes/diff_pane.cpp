#include "ui/changes/diff_pane.h"

#include "ui/changes/diff_request.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/look/icons.h"

#include <QPushButton>

namespace gatehouse::ui {
namespace {

bool haveSameContents(const Choice& one, const Choice& other) {
    const auto stateIn = [](const Choice& choice) {
        return [&choice](Item item) {
            const protocol::Change* file = choice.listing->change(item);
            return std::tuple(choice.listing->digest(item), choice.listing->group(item),
                              file && file->merges);
        };
    };
    return std::ranges::equal(one.items, other.items, {}, stateIn(one), stateIn(other));
}

} // namespace

DiffPane::DiffPane(const protocol::Home& home)
    : m_title(new Label),
      m_caveats(new Banner),
      m_view(new DiffView),
      m_instead(new EmptyState),
      m_line(home) {
    setRole(this, "card");
    setObjectName("diff");
    m_title->setObjectName("fileName");
    m_caveats->setProperty("edge", true);
    m_header = makeHeader();
    QVBoxLayout* column = makeColumn(this, 0, {0, 0, 0, 3});
    column->addWidget(m_header);
    column->addWidget(m_caveats);
    column->addWidget(m_view, 1);
    column->addWidget(m_instead, 1);

    m_slow.setSingleShot(true);
    m_slow.setInterval(200);
    connect(&m_slow, &QTimer::timeout, this, [this] { showInstead("clock", tr("Comparing…"), {}); });
    clear();
}

QWidget* DiffPane::makeHeader() {
    QHBoxLayout* row = makeRow(nullptr, 6, {14, 8, 8, 8});
    row->addWidget(m_title, 1);
    const auto addButton = [&](const char* icon, const QString& name, const QString& keys, auto action) {
        QPushButton* button = makeButton({}, "square");
        button->setObjectName(icon);
        button->setIcon(iconOf(icon, Tone::Plain));
        button->setAccessibleName(name);
        button->setToolTip(tr("%1 (%2)").arg(name, keys));
        row->addWidget(button, 0, Qt::AlignTop);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    };
    addButton("trash", tr("Discard what is selected"), tr("Delete"), [this] { Q_EMIT discardWanted(); });
    row->addSpacing(8);
    addButton("above", tr("Previous file"), tr("Alt+Up"), [this] { Q_EMIT stepWanted(Qt::UpArrow); });
    addButton("below", tr("Next file"), tr("Alt+Down"), [this] { Q_EMIT stepWanted(Qt::DownArrow); });
    auto* header = new QWidget;
    QVBoxLayout* column = makeColumn(header, 0);
    column->addLayout(row);
    column->addWidget(makeRule(Qt::Horizontal));
    return header;
}

void DiffPane::present(const ChangeTree& tree, std::size_t node) {
    if (tree.nodes()[node].kind == ChangeTree::Kind::Commit) return present(tree, tree.nodes()[node].parent);
    const std::pair place(tree.listing()->stage(), tree.placeOf(node));
    const bool isSamePlace = std::exchange(m_place, place) == place;
    const Choice before = std::exchange(m_choice, tree.choiceAt(node));
    m_header->show();
    showCaveats();
    if (isSamePlace && !DiffRequest(m_choice).isTooLarge() && haveSameContents(before, m_choice)) return;
    describe(tree.nodes()[node]);
    if (!isSamePlace) {
        m_view->present({}, m_scroll = DiffView::Scroll::ToTop);
        m_slow.start();
    }
    reload();
}

void DiffPane::clear() {
    m_place.reset();
    ++m_generation;
    m_header->hide();
    m_caveats->hide();
    showInstead("info", tr("No file selected"), tr("Select a file or a folder to read what would change."));
}

void DiffPane::reload() {
    ++m_generation;
    load();
}

void DiffPane::takeFocus() {
    m_view->setFocus(Qt::ShortcutFocusReason);
}

void DiffPane::describe(const ChangeTree::Node& node) {
    const Listing& listing = *m_choice.listing;
    const QString path = Words::path(node.path);
    const qsizetype nameStart = node.kind == ChangeTree::Kind::Branch ? 0 : path.lastIndexOf(u'/') + 1;
    QString icon = node.kind == ChangeTree::Kind::Folder ? "folder" : ChangeWords::group(node.group).icon;
    QString what = ChangeWords::amount(m_choice.files(), m_choice.commits());
    m_facts = {muted(path.first(nameStart)), strong(path.mid(nameStart))};
    if (node.kind == ChangeTree::Kind::Group) m_facts = {strong(ChangeWords::group(node.group).title)};
    if (node.kind == ChangeTree::Kind::Branch)
        what = tr("%1 · %2").arg(what, ChangeWords::landing(*listing.branch(node.item)));
    if (node.kind == ChangeTree::Kind::File) {
        const protocol::Change& file = *listing.change(node.item);
        icon = ChangeWords::icon(file);
        what = ChangeWords::kind(file.kind);
        if (file.size >= 1024) what = tr("%1 · %2").arg(what, Words::size(file.size));
    }
    m_facts.append(muted("    " + what + "  "));
    m_title->setIcon(iconOf(icon));
    m_title->setPhrase(m_facts);
}

void DiffPane::showCaveats() {
    const auto caveats = m_choice.items.size() == 1
                             ? ChangeWords::caveats(*m_choice.listing, m_choice.items.front())
                             : std::vector<ChangeWords::Caveat>();
    m_caveats->setVisible(!caveats.empty());
    if (caveats.empty()) return;
    Phrase text;
    for (const ChangeWords::Caveat& caveat : caveats)
        text << strong((text.isEmpty() ? "" : "\n") + caveat.reason,
                       caveat.tone == Tone::Muted ? Tone::Plain : caveat.tone)
             << Span{u' ' + caveat.advice};
    m_caveats->say(caveats.front().tone, caveats.front().icon, text);
}

void DiffPane::load() {
    if (!m_place) return;
    const DiffRequest request(m_choice);
    if (request.isTooLarge())
        return showInstead("folder", tr("Too much to show at once"),
                           tr("Select a smaller folder, or one file."));
    if (std::exchange(m_loading, true)) return;
    m_line.ask(
        protocol::ControlVerb::ChangesDiff, [request] { return request.write(); },
        [request](const json::value& reply) { return request.read(reply); },
        [this, generation = m_generation](Result<Diff> diff) {
            m_loading = false;
            if (generation != m_generation) return load();
            if (diff) return showDiff(std::move(*diff));
            showInstead("warning", tr("The differences cannot be shown"),
                        ChangeWords::sentence(diff.error().message));
            if (diff.error().fault == Fault::Refused) Q_EMIT refused();
        });
}

void DiffPane::showDiff(Diff diff) {
    m_slow.stop();
    m_title->setPhrase(m_facts + ChangeWords::lines(diff.count()));
    m_instead->hide();
    m_view->show();
    m_view->present(std::move(diff), std::exchange(m_scroll, DiffView::Scroll::Keep));
}

void DiffPane::showInstead(const QString& icon, const QString& title, const QString& advice) {
    m_slow.stop();
    m_view->hide();
    m_instead->say(icon, title, advice);
    m_instead->show();
}

} // namespace gatehouse::ui

#include "moc_diff_pane.cpp"
