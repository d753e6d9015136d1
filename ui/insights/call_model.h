#pragma once

#include "ui/common/background.h"
#include "ui/insights/log_source.h"

#include <QAbstractTableModel>
#include <QCache>

#include <deque>

namespace gatehouse::ui {

class Inquiry;
struct Matches;

/// The calls and notices that an inquiry finds, oldest first. It keeps one number for each, and reads the
/// words of a row in the background when a view asks for them.
class CallModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { TimeColumn, AgentColumn, ActionColumn, VerdictColumn, TookColumn, ColumnCount };

    CallModel(const protocol::Home& home, const Inquiry& inquiry);

    /// No event will be added, as to a bundle, so a call without an end is not taken to be running.
    void takeLogAsClosed() { m_isLogClosed = true; }

    /// Gives `found` the `seq` of the call's row, if the log has the call.
    void find(const std::string& call, std::function<void(audit::Seq)> found);
    /// Likewise, of the row that an event is part of; or else its own.
    void findRowWith(audit::Seq event, std::function<void(audit::Seq)> found);

    audit::Seq seqAt(int row) const { return m_seqs[static_cast<std::size_t>(row)]; }
    std::optional<int> rowOf(audit::Seq seq) const;
    /// The first row that is not before it, or rowCount().
    int placeOf(audit::Seq seq) const;

    bool isReading() const { return m_isReading; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    /// The calls from `first` to `last` may have new events.
    void callsChanged(gatehouse::audit::Seq first, gatehouse::audit::Seq last);

private:
    struct Kept {
        CallRow row;
        bool isOutdated = false; ///< It stays on view until it has been read again.
    };

    void take(const Matches& matches);
    void insertMissing(const std::vector<audit::Seq>& seqs);
    void outdate(const std::vector<audit::Seq>& seqs);
    void want(int row);
    void readWanted();
    void announce(audit::Seq first, audit::Seq last);
    Phrase phraseAt(const CallRow& row, int column) const;

    std::vector<audit::Seq> m_seqs;
    QCache<audit::Seq, Kept> m_rows;
    bool m_namesApprovers = false;
    bool m_isLogClosed = false;
    bool m_isOneDay = false; ///< Then the seconds say more than the date.

    std::deque<int> m_wanted; ///< Blocks of rows, the latest wish first.
    bool m_isReading = false;
    // What happened while rows were being read.
    bool m_wasOvertaken = false;
    bool m_wasReset = false;

    LogSource m_source;
    Background m_background;
};

} // namespace gatehouse::ui
