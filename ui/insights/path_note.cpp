#include "ui/insights/path_note.h"

#include "ui/common/words.h"

#include <ranges>

namespace gatehouse::ui {

void PathNote::present(const std::string& path, const audit::BlindSpots& spots) {
    constexpr int kWritersNamed = 5;
    constexpr std::size_t kWriterBytes = 40;
    Phrase unseen;
    const auto add = [&](std::int64_t count, const QString& one, const QString& many) {
        if (count > 0) unseen.append({"\n• " + (count == 1 ? one : many.arg(Words::number(count)))});
    };
    add(spots.unwatchedCommands, tr("What 1 command read: no [audit] watch covered this path"),
        tr("What %1 commands read: no [audit] watch covered this path"));
    add(spots.callsInGuests, tr("What 1 call read in gVisor or a microVM, where no watch sees"),
        tr("What %1 calls read in gVisor or a microVM, where no watch sees"));
    add(spots.hookedSessions, tr("What commands did in 1 hooked session, which has no sandbox"),
        tr("What commands did in %1 hooked sessions, which have no sandbox"));
    add(spots.outsideCommands, tr("What 1 command did outside the sandbox"),
        tr("What %1 commands did outside the sandbox"));

    QStringList writers;
    for (const std::string& agent : spots.directWriters | std::views::take(kWritersNamed))
        writers.append(Words::line(agent, kWriterBytes));
    if (writers.size() < std::ssize(spots.directWriters)) writers.append("…");
    if (!writers.isEmpty())
        unseen.append(
            {"\n• " + tr("What commands wrote directly, without a stage: %1").arg(writers.join(", "))});

    const QString sentence = unseen.isEmpty()
                                 ? tr("Calls that touched %1. The log has no known blind spot for it here.")
                                 : tr("Calls that touched %1. The log cannot show:");
    say(unseen.isEmpty() ? Tone::Muted : Tone::Caution, unseen.isEmpty() ? "info" : "warning",
        fill(sentence, {strong(Words::path(path))}) + unseen);
}

} // namespace gatehouse::ui
