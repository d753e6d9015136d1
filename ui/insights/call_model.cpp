#include "ui/insights/call_model.h"

#include "ui/common/phrase_delegate.h"
#include "ui/common/words.h"
#include "ui/look/icons.h"

namespace gatehouse::ui {
namespace {

constexpr int kRowsPerFetch = 64;
constexpr int kRowsKept = 4096;

Phrase cellPhrase(const CallRow& row, int column) {
    switch (column) {
    case CallModel::TimeColumn: return {muted(Words::moment(row.time))};
    case CallModel::AgentColumn: return {{row.agent}};
    case CallModel::ActionColumn: return row.action;
    case CallModel::VerdictColumn: return {{lookOf(row.verdict).word, lookOf(row.verdict).tone}};
    default: return {muted(row.took)};
    }
}

QVariant cellIcon(const CallRow& row, int column) {
    if (column == CallModel::ActionColumn) return iconOf(row.icon);
    if (column == CallModel::VerdictColumn) return iconOf(lookOf(row.verdict).icon, lookOf(row.verdict).tone);
    return {};
}

QVariant columnAlignment(int column) {
    return (Qt::AlignVCenter | (column == CallModel::TookColumn ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace

CallModel::CallModel(const protocol::Home& home, audit::CallFilter filter)
    : m_filter(std::move(filter)), m_rows(kRowsKept), m_source(home) {
    catchUp();
}

void CallModel::setFilter(const audit::CallFilter& filter) {
    if (std::exchange(m_filter, filter) != filter) reload();
}

void CallModel::reload() {
    m_loaded = false;
    ++m_generation;
    catchUp();
}

void CallModel::catchUp() {
    m_behind = m_updating;
    if (std::exchange(m_updating, true)) return;
    const audit::Seq seen = m_loaded ? m_seen : 0;
    m_background.run([this, filter = m_filter, seen] { return m_source.update(filter, seen); },
                     [this, generation = m_generation](Result<LogUpdate> update) {
                         m_updating = false;
                         m_problem = update ? "" : update.error().message;
                         if (update && generation == m_generation) apply(std::move(*update));
                         if (m_behind) catchUp();
                         Q_EMIT updated();
                     });
}

void CallModel::find(const std::string& call, std::function<void(audit::Seq)> found) {
    m_background.run([this, call] { return m_source.find(call); },
                     [found = std::move(found)](const Result<audit::Seq>& seq) {
                         if (seq) found(*seq);
                     });
}

void CallModel::apply(LogUpdate update) {
    m_seen = update.size;
    m_totalCalls = update.calls + (update.all ? 0 : m_totalCalls);
    m_totalLists = update.lists + (update.all ? 0 : m_totalLists);
    m_agents = std::move(update.agents);
    m_tools = std::move(update.tools);
    if (update.all) {
        replaceAll(std::move(*update.all));
        Q_EMIT callsChanged(0, m_seen);
        return;
    }

    std::vector<audit::Seq> seqs;
    for (CallRow& row : update.changed) {
        seqs.push_back(row.seq);
        keep(std::move(row));
    }
    insertMissing(seqs);
    for (const audit::Seq seq : seqs)
        Q_EMIT callsChanged(seq, seq);
}

void CallModel::replaceAll(std::vector<audit::Seq> seqs) {
    m_rows.clear();
    if (std::exchange(m_loaded, true) && std::ranges::includes(seqs, m_seqs)) {
        insertMissing(seqs);
        if (!m_seqs.empty()) Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_seqs = std::move(seqs);
    endResetModel();
}

void CallModel::insertMissing(const std::vector<audit::Seq>& seqs) {
    std::vector<audit::Seq> missing;
    std::ranges::set_difference(seqs, m_seqs, std::back_inserter(missing));
    // Most go to the end, in one batch. An older call comes in when a late decision makes it match.
    for (auto first = missing.begin(); first != missing.end();) {
        const auto place = std::ranges::lower_bound(m_seqs, *first);
        const auto last =
            place == m_seqs.end() ? missing.end() : std::lower_bound(first, missing.end(), *place);
        const int row = static_cast<int>(place - m_seqs.begin());
        beginInsertRows({}, row, row + static_cast<int>(last - first) - 1);
        m_seqs.insert(place, first, last);
        endInsertRows();
        first = last;
    }
}

void CallModel::fetchAround(int row) {
    if (!m_loaded || m_fetching.contains(seqAt(row))) return;
    const int first = row - row % kRowsPerFetch;
    const std::vector<audit::Seq> wanted(m_seqs.begin() + first,
                                         m_seqs.begin() + std::min(first + kRowsPerFetch, rowCount()));
    m_fetching.insert(wanted.begin(), wanted.end());
    const audit::Range range{wanted.front(), wanted.back() + 1};
    m_background.run([this, filter = m_filter, range] { return m_source.rows(filter, range); },
                     [this, wanted](Result<std::vector<CallRow>> rows) {
                         for (CallRow& found : std::move(rows).value_or(std::vector<CallRow>()))
                             keep(std::move(found));
                         for (const audit::Seq seq : wanted) {
                             m_fetching.erase(seq);
                             if (!m_rows.contains(seq)) keep(CallRow::unreadable(seq));
                         }
                     });
}

void CallModel::keep(CallRow row) {
    const audit::Seq seq = row.seq;
    m_rows.insert(seq, new CallRow(std::move(row)));
    if (const auto place = rowOf(seq)) Q_EMIT dataChanged(index(*place, 0), index(*place, ColumnCount - 1));
}

std::optional<int> CallModel::rowOf(audit::Seq seq) const {
    const auto found = std::ranges::lower_bound(m_seqs, seq);
    if (found == m_seqs.end() || *found != seq) return std::nullopt;
    return static_cast<int>(found - m_seqs.begin());
}

int CallModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_seqs.size());
}

int CallModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CallModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const CallRow* row = m_rows.object(seqAt(index.row()));
    if (!row) {
        const_cast<CallModel*>(this)->fetchAround(index.row()); // only fills the cache, and later
        return {};
    }
    const int column = index.column();
    if (!row->isReadable() && column != ActionColumn) return {};
    switch (role) {
    case Qt::DisplayRole: return plainText(cellPhrase(*row, column));
    case PhraseDelegate::kPhraseRole: return QVariant::fromValue(cellPhrase(*row, column));
    case Qt::DecorationRole: return row->isReadable() ? cellIcon(*row, column) : QVariant();
    case Qt::TextAlignmentRole: return columnAlignment(column);
    case Qt::ToolTipRole:
        if (column == TimeColumn) return QString::fromStdString(formatLocalTime(row->time));
        return column <= ActionColumn ? Words::tooltip(plainText(cellPhrase(*row, column))) : QVariant();
    default: return {};
    }
}

QVariant CallModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) return {};
    if (role == Qt::TextAlignmentRole) return columnAlignment(section);
    if (role != Qt::DisplayRole) return {};
    return QStringList{tr("Time"), tr("Agent"), tr("What happened"), tr("Decision"), tr("Took")}.value(
        section);
}

} // namespace gatehouse::ui

#include "moc_call_model.cpp"
