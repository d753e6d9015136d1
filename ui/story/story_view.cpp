#include "ui/story/story_view.h"

#include "ui/common/fact_list.h"
#include "ui/common/isolation_words.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/evidence/log_check.h"
#include "ui/look/icons.h"
#include "ui/story/alert_section.h"
#include "ui/story/blocked_section.h"
#include "ui/story/decision_section.h"
#include "ui/story/effects_section.h"
#include "ui/story/exchange_section.h"
#include "ui/story/family_section.h"
#include "ui/story/network_section.h"
#include "ui/story/notice_section.h"

namespace gatehouse::ui {
namespace {

/// The level at which it ran, else the one under which it was decided. Older logs have only the session's.
std::string levelIn(const Story& story) {
    const audit::CallSummary& call = story.call.summary;
    for (const json::object* event : {&story.finished(), &call.started.fields})
        if (event->contains("isolation")) return textAt(*event, "isolation");
    return call.goesToServer() ? "" : textAt(story.session, "isolation");
}

Phrase sandboxIn(const Story& story) {
    if (story.call.summary.isUnsandboxed()) return {strong(StoryView::tr("none"), Tone::Bad)};
    const std::string name = levelIn(story);
    if (const auto level = fromName<Isolation>(name)) return IsolationWords::explained(*level);
    return name.empty() ? Phrase() : Phrase{{Words::line(name)}};
}

} // namespace

StoryColumn* StoryView::build(const Story& story, bool hasRun, const LogCheck& check) {
    auto* built = new StoryColumn(story);
    StoryColumn& column = *built;
    if (story.isCall) {
        addConfinement(column, hasRun);
        ExchangeSection(column).addInput();
        AlertSection(column).addAllOfCall();
        DecisionSection(column).add();
        BlockedSection(column).add();
        FamilySection(column).add();
        ExchangeSection(column).addMessages();
        NetworkSection(column).add();
        EffectsSection(column).add();
        ExchangeSection(column).addOutput();
    } else {
        NoticeSection(column).add();
    }
    addRecord(column, check);
    column.finish();
    return built;
}

void StoryView::addConfinement(StoryColumn& column, bool hasRun) {
    const audit::CallSummary& call = column.story().call.summary;
    const bool isHooked = call.started.entrance() == audit::Entrance::Hook;
    const bool mayHaveRun = hasRun || (isHooked && call.outcome && call.outcome != Outcome::Refused);
    if (!call.isUnsandboxed() || !mayHaveRun) return;
    const QString text =
        isHooked ? tr("The client ran this itself, and nothing was staged. The result is as it reported.")
                 : tr("Its output is on record. The files and hosts that it touched are not.");
    auto* banner = new Banner;
    banner->say(
        Tone::Bad, "outside",
        {strong(isHooked ? tr("Hooked, not sandboxed") : tr("Unsandboxed"), Tone::Bad), {u'\n' + text}});
    column.add(banner, 12);
}

void StoryView::addRecord(StoryColumn& column, const LogCheck& check) {
    const Story& story = column.story();
    const audit::CallSummary& call = story.call.summary;
    column.addHeading(tr("Record"));
    FactList& facts = column.addFacts();
    QStringList costs;
    if (call.duration) costs.append(Words::duration(*call.duration));
    if (const auto cpu = integerAt(story.finished(), "cpu_ms"))
        costs.append(tr("%1 CPU").arg(Words::duration(Duration(*cpu))));
    if (const auto peak = integerAt(story.finished(), "peak_memory"))
        costs.append(tr("%1 peak").arg(Words::size(*peak)));
    if (!costs.isEmpty()) facts.add(tr("Cost"), {{costs.join(" · ")}});
    addSession(column, facts);
    if (call.started.entrance() == audit::Entrance::Hook)
        facts.add(tr("Tool"), fill(tr("%1 · the client’s own"), {{Words::line(call.tool)}}, Tone::Muted));
    if (story.isCall)
        facts.add(tr("Call"), {{Words::line(call.id)}});
    else if (story.startOfItsCall)
        facts.add(tr("Call"), column.linkToRow(Words::line(call.id), *story.startOfItsCall));
    if (const auto erasure = story.call.input.erasedBy)
        facts.add(tr("Erased"), column.linkToRow(tr("Show the erasure"), *erasure));
    facts.add(tr("Proof"), makeProof(story, check));
}

void StoryView::addSession(StoryColumn& column, FactList& facts) {
    const Story& story = column.story();
    const audit::CallSummary& call = story.call.summary;
    const auto mode = enumAt<Mode>(story.session, "mode");
    if (mode) facts.add(tr("Workspace"), {{Words::path(story.workspace())}});
    if (mode && mode != Mode::Hooked && story.isCall)
        if (const Phrase sandbox = sandboxIn(story); !sandbox.isEmpty()) facts.add(tr("Sandbox"), sandbox);
    if (story.session.contains("token"))
        facts.add(tr("Token"), {{Words::line(textAt(story.session, "token"))}});
    if (call.session.empty()) return;
    Phrase words{{Words::line(call.session), Tone::Accent}};
    if (mode) words.append(muted(" · " + Words::mode(*mode)));
    facts.add(tr("Session"),
              column.linkToCalls(words, tr("Show every call of this session"), {.session = call.session}));
}

QWidget* StoryView::makeProof(const Story& story, const LogCheck& check) {
    auto* proof = new Label;
    proof->setObjectName("proof");
    const auto tell = [proof, &check, first = story.first().seq, last = story.call.last] {
        const bool broken = check.state() == LogCheck::State::Broken;
        const bool verified = check.vouchesFor(last);
        const QString range =
            first == last ? tr("Event %1").arg(first) : tr("Events %1 to %2").arg(first).arg(last);
        const QString sentence = verified && check.isAnchored(last) ? tr("%1, verified and anchored")
                                 : verified                         ? tr("%1, verified")
                                 : broken                           ? tr("%1, in a broken log")
                                                                    : tr("%1, not verified yet");
        proof->setIcon(verified || broken ? iconOf(check.summary().icon, check.summary().tone)
                                          : iconOf("shield"));
        proof->setPhrase({{sentence.arg(range)}});
    };
    tell();
    QObject::connect(&check, &LogCheck::changed, proof, tell);
    return proof;
}

} // namespace gatehouse::ui
