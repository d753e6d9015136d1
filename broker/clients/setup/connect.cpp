#include "broker/clients/setup/connect.h"

#include "broker/clients/setup/moving.h"
#include "broker/clients/setup/secrets.h"
#include "broker/clients/setup/writing.h"
#include "sandbox/os/files.h"

#include <sys/file.h>

#include <algorithm>

namespace gatehouse::setup {
namespace {

constexpr int kWritingAttempts = 5;

/// One at a time, since all clients share the policy. A dry run needs no turn.
Result<Fd> takeTurn(const Order& order) {
    if (order.isDryRun) return Fd();
    TRY(order.home.prepare());
    Fd lock = TRY(openFile(order.home.inState("clients.lock"), O_RDWR | O_CREAT, S_IRUSR | S_IWUSR));
    if (::flock(lock.get(), LOCK_EX | LOCK_NB) == 0) return lock;
    return refuse("another connect or disconnect is under way; try again when it has ended");
}

using Edit = std::function<Result<>(ChangeSet&)>;

/// Edits the files as they are now, and anew if a running client writes one meanwhile.
Result<ChangeSet> carryOut(const Order& order, const Edit& edit) {
    for (int attempt = 1;; ++attempt) {
        ChangeSet changes = TRY(ChangeSet::open(order.home, order.client));
        TRY(edit(changes));
        const Result<> written = order.isDryRun ? Result<>() : changes.commit();
        if (written) return changes;
        if (written.error().code != EAGAIN || attempt == kWritingAttempts) return Failure(written.error());
    }
}

class Connecting {
public:
    explicit Connecting(const Order& order) : m_order(order), m_layout(Layout::of(order.client)) {}

    Result<Report> run(const Trial& trial) {
        const bool isFound = m_layout.isFound();
        const Contents policyAtFirst = TRY(readContents(m_order.home.policyFile()));
        // The whole of it is rehearsed, so that a broken or read-only file stops it before anything is
        // written.
        Result<ChangeSet> changes = ChangeSet::open(m_order.home, m_order.client);
        if (!changes) return Failure(changes.error());
        TRY(proposeServers(*changes));
        TRY(finish(*changes));
        const std::vector<std::string> misplaced =
            TRY(notesOnMisplacedServers(m_layout, *changes, m_order.folder));
        if (!m_order.isDryRun) {
            TRY(changes->checkWritable());
            changes = tryAndWrite(trial);
            if (!changes) return callOff(changes.error());
            TRY(removeUnusedSecrets(m_order.home, m_order.client));
        }

        Report report{.notes = notesOnMoves(m_candidates, m_order.home)};
        for (const auto& [path, draft] : changes->drafts())
            TRY(report.addFile(path, path == m_order.home.policyFile() ? policyAtFirst : draft.found(),
                               draft.contents()));
        for (const Candidate& each : m_candidates)
            report.servers.push_back(
                {each.entry.name(), each.move.has_value(), each.move ? "" : each.move.error().message});
        std::ranges::copy(misplaced, std::back_inserter(report.notes));
        std::ranges::move(m_notes, std::back_inserter(report.notes));
        if (m_order.isDryRun && std::ranges::any_of(report.servers, &Report::Server::moved))
            report.notes.emplace_back(
                "A dry run starts no server. One that fails its trial will stay where it is.");
        if (!isFound)
            report.notes.push_back(fmt::format("{} does not seem to be installed.", m_layout.title));
        return report;
    }

private:
    Result<> proposeServers(ChangeSet& changes) {
        m_candidates = TRY(draftMoves(changes, m_layout, m_order.home, m_order.folder));
        for (const Candidate& candidate : m_candidates)
            if (candidate.move)
                for (const CarriedSecret& secret : candidate.move->secrets)
                    changes.record().secrets.insert(secret.name);
        return {};
    }

    Result<> finish(ChangeSet& changes) {
        TRY(changes.policy());
        TRY(settleMoves(changes, m_candidates));
        m_notes = TRY(addGatehouse(changes, m_layout, m_order.home, m_order.tools));
        return {};
    }

    /// The broker starts only what the policy names, so the tables go in before the trials.
    Result<ChangeSet> tryAndWrite(const Trial& trial) {
        TRY(carryOut(m_order, [&](ChangeSet& changes) { return proposeServers(changes); }));
        for (Candidate& candidate : m_candidates) {
            if (!candidate.move) continue;
            for (const CarriedSecret& secret : candidate.move->secrets)
                TRY(storeSecret(m_order.home, secret));
            const std::string& project = candidate.entry.project;
            const Result<> tried = trial(candidate.name, project.empty() ? m_order.folder : project);
            if (!tried && tried.error().code == EINTR) return Failure(tried.error());
            if (!tried)
                candidate.move = refuse("it did not work behind Gatehouse: {}",
                                        withoutValues(tried.error().message, *candidate.move));
        }
        return carryOut(m_order, [&](ChangeSet& changes) { return finish(changes); });
    }

    Failure callOff(const Error& cause) {
        for (Candidate& candidate : m_candidates)
            candidate.move = Failure(cause);
        const auto withdrawn =
            carryOut(m_order, [&](ChangeSet& changes) { return settleMoves(changes, m_candidates); });
        const Result<> cleared =
            withdrawn ? removeUnusedSecrets(m_order.home, m_order.client) : Failure(withdrawn.error());
        if (cleared) return Failure(cause);
        return fail("{}; `gatehouse disconnect {}` clears up what is left ({})", cause.message,
                    nameOf(m_order.client), cleared.error().message);
    }

    /// A failing server may have repeated its key.
    static std::string withoutValues(std::string message, const Move& move) {
        for (const CarriedSecret& secret : move.secrets)
            for (std::size_t at = 0; (at = message.find(secret.value, at)) != std::string::npos;
                 at += secret.name.size())
                message.replace(at, secret.value.size(), secret.name);
        return message;
    }

    const Order& m_order;
    Layout m_layout;
    std::vector<Candidate> m_candidates;
    std::vector<std::string> m_notes;
};

Result<> undoAll(ChangeSet& changes, Report& report) {
    report = {};
    for (const auto& [path, history] : changes.record().files) {
        Draft& draft = *TRY(changes.draft(path));
        for (const Step& step : history.steps) {
            if (step.kind != Step::Kind::Take) continue;
            const bool isFree = !draft.find(step.keys);
            report.servers.push_back(
                {step.keys.back(), isFree, isFree ? "" : "the client has a server of that name again"});
        }
        std::ranges::move(TRY(draft.withdraw([](const std::string&) { return true; })),
                          std::back_inserter(report.notes));
        TRY(report.addFile(path, draft.found(), draft.contents()));
    }
    return {};
}

} // namespace

Result<Report> connect(const Order& order, const Trial& trial) {
    const Fd turn = TRY(takeTurn(order));
    return Connecting(order).run(trial);
}

Result<Report> disconnect(const Order& order) {
    const Fd turn = TRY(takeTurn(order));
    Report report;
    const ChangeSet changes = TRY(carryOut(order, [&](ChangeSet& each) { return undoAll(each, report); }));
    if (!order.isDryRun) TRY(removeUnusedSecrets(order.home, order.client));
    if (changes.drafts().empty())
        report.notes.push_back(fmt::format(
            "{} was not set up by `gatehouse connect` with this home, so there is nothing to undo.",
            Layout::of(order.client).title));
    return report;
}

Standing standingOf(const protocol::Home& home, const Layout& layout) {
    auto changes = ChangeSet::open(home, layout.client);
    if (!changes || !changes->record().files.contains(layout.serversFile)) return {};
    // A file that has been broken since is still ours to put back.
    const auto servers = changes->draft(layout.serversFile);
    if (servers && !(*servers)->find({layout.serversKey, kOwnEntry})) return {};
    return {.connected = true, .hooked = changes->record().hooked};
}

} // namespace gatehouse::setup
