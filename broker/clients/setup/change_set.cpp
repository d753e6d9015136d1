#include "broker/clients/setup/change_set.h"

#include "broker/clients/setup/writing.h"
#include "broker/policy/load.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::setup {
namespace {

/// A policy that comes to hold nothing else again is removed.
constexpr const char* kBegunPolicy = "# Begun by `gatehouse connect`.\nversion = 1\n";

} // namespace

std::string recordPath(const protocol::Home& home, Client client) {
    return home.inState(fmt::format("clients/{}.json", nameOf(client)));
}

Result<ChangeSet> ChangeSet::open(const protocol::Home& home, Client client) {
    ChangeSet changes;
    changes.m_home = home;
    changes.m_recordPath = recordPath(home, client);
    changes.m_record = changes.m_saved = TRY(loadRecord(changes.m_recordPath));
    return changes;
}

Result<Draft*> ChangeSet::draft(const std::string& path) {
    if (const auto open = m_drafts.find(path); open != m_drafts.end()) return &open->second;
    History history{.syntax = syntaxOf(path), .blank = path == m_home.policyFile() ? kBegunPolicy : ""};
    if (const auto known = m_record.files.find(path); known != m_record.files.end()) history = known->second;
    Draft opened = TRY(Draft::open(path, TRY(readContents(path)), std::move(history)));
    return &m_drafts.emplace(path, std::move(opened)).first->second;
}

Result<> ChangeSet::checkPolicy() {
    policy::Sources sources{.user = TRY(policy())->contents()};
    sources.admin = TRY(readContents(m_home.adminPolicy));
    TRY(policy::load(sources, m_home));
    return {};
}

Result<> ChangeSet::checkWritable() const {
    for (const auto& [path, draft] : m_drafts)
        if (draft.contents() != draft.found()) TRY(setup::checkWritable(path));
    return {};
}

Record ChangeSet::recordWhileWriting() const {
    Record record = m_record;
    for (const auto& [path, draft] : m_drafts) {
        if (draft.steps().empty()) continue;
        History& history = record.files[path] = draft.history();
        const auto saved = m_saved.files.find(path);
        if (saved == m_saved.files.end()) continue;
        // Until the file is written, the steps that were withdrawn are still in it.
        std::vector<Step> withdrawn = saved->second.steps;
        std::erase_if(withdrawn, [&](const Step& step) {
            return std::ranges::count(draft.steps(), step.purpose, &Step::purpose) > 0;
        });
        history.steps.insert(history.steps.begin(), withdrawn.begin(), withdrawn.end());
    }
    return record;
}

Result<> ChangeSet::commit() {
    std::vector<Replacement> replacements;
    for (const auto& [path, draft] : m_drafts) {
        if (draft.contents() == draft.found()) continue;
        replacements.push_back({path, draft.found(), draft.contents()});
        for (std::string& folder : missingFolders(path))
            m_record.folders.insert(std::move(folder));
    }
    TRY(saveRecord(m_recordPath, recordWhileWriting()));
    if (Result<> replaced = replaceAll(replacements); !replaced) {
        TRY(saveRecord(m_recordPath, m_saved));
        return replaced;
    }
    for (const auto& [path, draft] : m_drafts) {
        if (draft.steps().empty())
            m_record.files.erase(path);
        else
            m_record.files[path] = draft.history();
    }
    // Only an empty one goes, and the deepest first.
    for (const std::string& folder : m_record.folders | std::views::reverse)
        ::rmdir(folder.c_str());
    return saveRecord(m_recordPath, m_record);
}

} // namespace gatehouse::setup
