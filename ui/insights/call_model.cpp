#include "ui/insights/call_model.h"

#include "ui/common/phrase_delegate.h"
#include "ui/common/words.h"
#include "ui/insights/inquiry.h"
#include "ui/look/icons.h"

namespace gatehouse::ui {
namespace {

constexpr int kRowsPerBlock = 32;
constexpr int kRowsKept = 4096;
/// More than a screen holds. Those that were only scrolled past are dropped.
constexpr std::size_t kBlocksWanted = 8;

QVariant cellIcon(const CallRow& row, int column) {
    if (column == CallModel::ActionColumn) return iconOf(row.icon);
    if (column == CallModel::VerdictColumn) return iconOf(lookOf(row.verdict).icon, lookOf(row.verdict).tone);
    return {};
}

QVariant columnAlignment(int column) {
    return (Qt::AlignVCenter | (column == CallModel::TookColumn ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace

CallModel::CallModel(const protocol::Home& home, const Inquiry& inquiry) : m_rows(kRowsKept), m_source(home) {
    connect(&inquiry, &Inquiry::matched, this, [this, &inquiry](const Matches& matches) {
        m_namesApprovers = inquiry.question().filter.path || inquiry.question().filter.host;
        m_isOneDay = inquiry.question().times().isInOneDay();
        take(matches);
    });
}

void CallModel::find(const std::string& call, std::function<void(audit::Seq)> found) {
    m_background.run([this, call] { return m_source.find(call); },
                     [found = std::move(found)](const Result<audit::Seq>& seq) {
                         if (seq) found(*seq);
                     });
}

void CallModel::findRowWith(audit::Seq event, std::function<void(audit::Seq)> found) {
    m_background.run([this, event] { return m_source.rowWith(event); }, std::move(found));
}

void CallModel::take(const Matches& matches) {
    if (matches.extent == Matches::Extent::Changed) {
        outdate(matches.seqs);
        insertMissing(matches.seqs);
        for (const audit::Seq seq : matches.seqs)
            Q_EMIT callsChanged(seq, seq);
        return;
    }
    if (matches.extent == Matches::Extent::All && std::ranges::includes(matches.seqs, m_seqs)) {
        outdate(matches.seqs);
        insertMissing(matches.seqs);
    } else {
        beginResetModel();
        m_seqs = matches.seqs;
        m_rows.clear();
        m_wanted.clear();
        m_wasReset = true;
        endResetModel();
    }
    Q_EMIT callsChanged(0, matches.logSize);
}

void CallModel::insertMissing(const std::vector<audit::Seq>& seqs) {
    if (seqs.empty()) return;
    std::vector<audit::Seq> missing;
    std::ranges::set_difference(seqs,
                                std::span(m_seqs).subspan(static_cast<std::size_t>(placeOf(seqs.front()))),
                                std::back_inserter(missing));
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

void CallModel::outdate(const std::vector<audit::Seq>& seqs) {
    if (seqs.empty()) return;
    m_wasOvertaken = true;
    for (const audit::Seq seq : seqs)
        if (Kept* kept = m_rows.object(seq)) kept->isOutdated = true;
    announce(seqs.front(), seqs.back());
}

void CallModel::want(int row) {
    std::erase(m_wanted, row / kRowsPerBlock);
    m_wanted.push_front(row / kRowsPerBlock);
    if (m_wanted.size() > kBlocksWanted) m_wanted.pop_back();
    readWanted();
}

void CallModel::readWanted() {
    if (m_isReading) return;
    std::vector<audit::Seq> seqs;
    for (; seqs.empty() && !m_wanted.empty(); m_wanted.pop_front()) {
        const int first = m_wanted.front() * kRowsPerBlock;
        for (int row = first; row < std::min(first + kRowsPerBlock, rowCount()); ++row)
            if (const Kept* kept = m_rows.object(seqAt(row)); !kept || kept->isOutdated)
                seqs.push_back(seqAt(row));
    }
    if (seqs.empty()) return;
    m_isReading = true;
    m_wasOvertaken = m_wasReset = false;
    m_background.run([this, seqs] { return m_source.rowsAt(seqs); },
                     [this](const std::vector<CallRow>& rows) {
                         if (!m_wasReset)
                             for (const CallRow& row : rows)
                                 m_rows.insert(row.seq, new Kept{row, m_wasOvertaken});
                         m_isReading = false;
                         announce(rows.front().seq, rows.back().seq);
                         readWanted();
                     });
}

void CallModel::announce(audit::Seq first, audit::Seq last) {
    const int from = placeOf(first);
    const int to = placeOf(last + 1) - 1;
    if (from <= to) Q_EMIT dataChanged(index(from, 0), index(to, ColumnCount - 1));
}

int CallModel::placeOf(audit::Seq seq) const {
    return static_cast<int>(std::ranges::lower_bound(m_seqs, seq) - m_seqs.begin());
}

std::optional<int> CallModel::rowOf(audit::Seq seq) const {
    const int row = placeOf(seq);
    return row < rowCount() && seqAt(row) == seq ? std::optional(row) : std::nullopt;
}

int CallModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_seqs.size());
}

int CallModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

Phrase CallModel::phraseAt(const CallRow& row, int column) const {
    const bool namesApprover = m_namesApprovers && !row.approver.isEmpty();
    // The name stands for the decision where that loses nothing, which leaves the room to the path.
    const bool isPlainYes = row.verdict == Verdict::Approved || row.verdict == Verdict::Allowed;
    switch (column) {
    case TimeColumn:
        //: A QTime format.
        return {muted(m_isOneDay ? QLocale().toString(localOf(row.time), tr("HH:mm:ss"))
                                 : Words::moment(row.time))};
    case AgentColumn: return {{row.agent}};
    case VerdictColumn:
        return {{namesApprover && isPlainYes ? tr("By %1").arg(row.approver) : lookOf(row.verdict).word,
                 lookOf(row.verdict).tone}};
    case TookColumn:
        return {muted(m_isLogClosed && !row.hasEnded && !row.took.isEmpty() ? tr("no end") : row.took)};
    default: break;
    }
    Phrase action = row.action;
    if (namesApprover && !isPlainYes)
        action += fill(" · " + tr("approved by %1"), {{row.approver}}, Tone::Muted);
    if (row.isErased) action.append(muted(" · " + tr("erased")));
    return action;
}

QVariant CallModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const Kept* kept = m_rows.object(seqAt(index.row()));
    if (!kept || kept->isOutdated)
        const_cast<CallModel*>(this)->want(index.row()); // only fills the cache, and later
    const int column = index.column();
    if (!kept || (!kept->row.isReadable() && column != ActionColumn)) return {};
    const CallRow& row = kept->row;
    switch (role) {
    case Qt::DisplayRole: return plainText(phraseAt(row, column));
    case PhraseDelegate::kPhraseRole: return QVariant::fromValue(phraseAt(row, column));
    case Qt::DecorationRole: return row.isReadable() ? cellIcon(row, column) : QVariant();
    case Qt::TextAlignmentRole: return columnAlignment(column);
    case Qt::ToolTipRole:
        if (column == TimeColumn) return QString::fromStdString(formatLocalTime(row.time));
        if (column == VerdictColumn && !row.approver.isEmpty())
            return Words::tooltip(tr("Approved by %1").arg(row.approver));
        return column <= ActionColumn ? Words::tooltip(plainText(phraseAt(row, column))) : QVariant();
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
