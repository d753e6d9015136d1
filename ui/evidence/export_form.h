#pragma once

#include "broker/audit/export/export.h"
#include "ui/insights/time_range.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QLineEdit;

namespace gatehouse::ui {

class Label;

/// The choices of an export: its format, its events, and whether their payloads go along.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    /// It starts on what the page shows. With `mayBeCopy`, it offers to leave the export unrecorded.
    ExportForm(const audit::CallFilter& shown, bool mayBeCopy);

    /// An error says what is wrong with the times.
    Result<audit::ExportOptions> options() const;
    bool isRecorded() const;
    QString suggestedName() const;

Q_SIGNALS:
    void changed();

private:
    enum class Extent { Everything, TimeRange, Shown };

    QWidget* makeFormats();
    QWidget* makeExtents();
    audit::ExportFormat format() const;
    Extent extent() const;
    Result<TimeRange> range() const;
    QString shownWords() const;
    QString proofWords() const;
    void explain();

    audit::CallFilter m_shown;
    QButtonGroup* m_formats;
    QButtonGroup* m_extents;
    QLineEdit* m_since;
    QLineEdit* m_until;
    QCheckBox* m_payloads;
    QCheckBox* m_record;
    Label* m_proof;
    bool m_hasChosenPayloads = false;
};

} // namespace gatehouse::ui
