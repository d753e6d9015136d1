#include "broker/clients/setup/moving.h"

#include "broker/clients/setup/secrets.h"
#include "broker/policy/spelling.h"

#include <fmt/format.h>

#include <algorithm>

namespace gatehouse::setup {
namespace {

constexpr std::size_t kLongestMovedName = 40;

Result<> withdrawOutdatedMoves(ChangeSet& changes, const std::vector<ServerEntry>& entries) {
    std::set<std::string> moved;
    for (const auto& [path, history] : changes.record().files)
        for (const Step& step : history.steps)
            if (step.kind == Step::Kind::Take) moved.insert(step.purpose);
    for (const ServerEntry& entry : entries)
        if (moved.erase(entry.purpose()) > 0)
            TRY(TRY(changes.draft(entry.file))->withdraw([&](const std::string& each) {
                return each == entry.purpose();
            }));
    TRY(TRY(changes.policy())->withdraw([&](const std::string& each) { return !moved.contains(each); }));
    return {};
}

/// Its own, and then names that tell it from another client's server.
std::string nthName(const ServerEntry& entry, Client client, int attempt) {
    std::string name;
    for (const char letter : entry.name().substr(0, kLongestMovedName))
        if (const char plain = asWord({&letter, 1}).front(); plain != '_')
            name += plain;
        else if (!name.empty() && std::isalnum(static_cast<unsigned char>(name.back())))
            name += letter == '-' ? '-' : '_';
    if (name.ends_with('_') || name.ends_with('-')) name.pop_back();
    if (name.empty()) name = "server";
    if (attempt > 0) name += fmt::format("_{}", nameOf(client));
    return attempt > 1 ? name + std::to_string(attempt) : name;
}

bool isSameServer(const json::object& one, const json::object& other) {
    return std::ranges::all_of(names("command", "url", "agents", "workspaces"), [&](std::string_view key) {
        return one.contains(key) == other.contains(key) &&
               (!one.contains(key) || one.at(key) == other.at(key));
    });
}

class Drafter {
public:
    Drafter(ChangeSet& changes, Draft& policy, Client client, const protocol::Home& home,
            std::set<std::string> othersSecrets)
        : m_changes(changes),
          m_policy(policy),
          m_client(client),
          m_home(home),
          m_othersSecrets(std::move(othersSecrets)) {}

    Result<Candidate> draft(ServerEntry entry) {
        Candidate candidate{.entry = std::move(entry)};
        for (int attempt = 0; !tryName(candidate, attempt);)
            ++attempt;
        if (!candidate.move) return candidate;
        const std::string purpose = candidate.entry.purpose();
        Result<> added = addToPolicy(candidate, purpose);
        if (added) added = m_changes.checkPolicy();
        if (!added) {
            candidate.move = refuse("the policy cannot hold it: {}", added.error().message);
            TRY(m_policy.withdraw([&](const std::string& each) { return each == purpose; }));
        }
        return candidate;
    }

private:
    /// False if another server has that name.
    bool tryName(Candidate& candidate, int attempt) {
        candidate.name = nthName(candidate.entry, m_client, attempt);
        const auto plan = [&](const std::function<bool(const std::string&)>& isTaken) {
            candidate.move = planMove(candidate.entry, candidate.name, m_client, m_home, isTaken);
        };
        const json::object& servers = objectAt(m_policy.document().top(), "servers");
        if (std::ranges::none_of(
                servers, [&](const auto& each) { return asWord(each.key()) == asWord(candidate.name); })) {
            plan([&](const std::string& secret) {
                return m_othersSecrets.contains(secret) || namesSecret(m_policy.document().text(), secret);
            });
            return true;
        }
        // Disconnect leaves a table that the person has edited, and this takes it up again.
        plan([](const std::string&) { return false; });
        if (!candidate.move) return true;
        const json::object& kept = objectAt(servers, candidate.name);
        const Keys keys{"servers", candidate.name};
        if (!isSameServer(kept, candidate.move->table) ||
            std::ranges::count(m_policy.steps(), keys, &Step::keys) > 0)
            return false;
        std::erase_if(candidate.move->secrets, [&](const CarriedSecret& secret) {
            return !namesSecret(json::serialize(kept), secret.name);
        });
        candidate.hadTable = true;
        return true;
    }

    Result<> addToPolicy(const Candidate& candidate, const std::string& purpose) {
        if (!candidate.hadTable)
            TRY(m_policy.set(purpose, {"servers", candidate.name}, candidate.move->table));
        std::vector<std::string> denied;
        denied.reserve(candidate.entry.deniedTools.size());
        for (const std::string& tool : candidate.entry.deniedTools)
            denied.push_back(policy::asToolName(candidate.name + "__" + tool, "*"));
        if (denied.empty()) return {};
        return m_policy.add(purpose, {"rules"},
                            json::object{{"agent", nameOf(m_client)},
                                         {"capability", "tool.call"},
                                         {"match", toJson(denied)},
                                         {"decision", "deny"}});
    }

    ChangeSet& m_changes;
    Draft& m_policy;
    Client m_client;
    const protocol::Home& m_home;
    std::set<std::string> m_othersSecrets;
};

} // namespace

Result<std::vector<Candidate>> draftMoves(ChangeSet& changes, const Layout& layout,
                                          const protocol::Home& home, const std::string& folder) {
    std::vector<ServerEntry> entries = TRY(findServers(layout, changes, folder));
    TRY(changes.checkPolicy());
    TRY(withdrawOutdatedMoves(changes, entries));
    if (entries.empty()) return {};
    std::set<std::string> othersSecrets = TRY(storedSecretNames(home));
    std::erase_if(othersSecrets,
                  [&](const std::string& name) { return changes.record().secrets.contains(name); });
    Drafter drafter(changes, *TRY(changes.policy()), layout.client, home, std::move(othersSecrets));
    std::vector<Candidate> candidates;
    candidates.reserve(entries.size());
    for (ServerEntry& entry : entries)
        candidates.push_back(TRY(drafter.draft(std::move(entry))));
    return candidates;
}

Result<> settleMoves(ChangeSet& changes, std::vector<Candidate>& candidates) {
    for (Candidate& candidate : candidates) {
        const ServerEntry& entry = candidate.entry;
        if (candidate.move) {
            Draft& file = *TRY(changes.draft(entry.file));
            if (tableAt(file.document().top(), entry.keys) == entry.settings)
                TRY(file.take(entry.purpose(), entry.keys));
            else
                candidate.move = refuse("it was changed while it was being tried; connect again");
        }
        if (!candidate.move)
            TRY(TRY(changes.policy())->withdraw([&](const std::string& each) {
                return each == entry.purpose();
            }));
    }
    return {};
}

std::vector<std::string> notesOnMoves(const std::vector<Candidate>& candidates, const protocol::Home& home) {
    std::vector<std::string> notes;
    bool anyRunsHere = false;
    for (const auto& [entry, name, move, hadTable] : candidates) {
        if (!move) continue;
        anyRunsHere = anyRunsHere || move->table.contains("command");
        if (name != entry.name())
            notes.push_back(fmt::format("{} is named {} in the policy.", entry.name(), name));
        if (hadTable)
            notes.push_back(fmt::format("{} keeps the table that the policy already had for it.", name));
        if (!hadTable && !move->data.empty())
            notes.push_back(fmt::format(
                R"({0} is given {1}, but cannot write there. If it must, add [[rules]] to the policy with )"
                R"(server = "{0}", capability = "fs.write", match = "THE FOLDER" and decision = "allow". )"
                "Its writes there are then staged, as the agent's are.",
                name, fmt::join(move->data, ", ")));
    }
    if (anyRunsHere)
        notes.push_back(fmt::format(
            "A moved server gets a new, empty HOME, so it will not find a login or data that it saved in "
            "yours. It has only the folders and variables that its table in {} gives it; add workspace = "
            "true there to let it see your project.",
            home.policyFile()));
    return notes;
}

} // namespace gatehouse::setup
