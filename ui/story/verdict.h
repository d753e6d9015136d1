#pragma once

#include "broker/audit/record.h"
#include "ui/look/tone.h"

#include <QString>

namespace gatehouse::ui {

/// What became of a call, or of one decision in it. Rules allow and block; people approve and deny.
enum class Verdict { Allowed, Asked, Approved, Denied, Withdrawn, PartlyBlocked, Blocked, Recorded, Alert };

struct VerdictLook {
    QString word;
    QString icon;
    Tone tone = Tone::Plain;
};

/// As in a partial bundle. The first event at hand then stands in for it.
bool lacksStart(const audit::CallSummary& call);

Verdict verdictOf(Decision decision);
Verdict verdictOf(Decision answer, std::optional<AnsweredBy> by);
Verdict verdictOf(const audit::CallSummary& call);

VerdictLook lookOf(Verdict verdict);

} // namespace gatehouse::ui
