#include "broker/stage/git/agents_index.h"

#include "broker/stage/git/index.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::stage::git {
namespace {

/// Moves slots from one commit to another.
Result<> advance(Slots& slots, Objects& objects, const Id& from, const Id& to) {
    if (from == to) return {};
    for (const FileChange& change : TRY(Differ(objects).between({from}, to)))
        assign(slots, change.path, Slot(change.after));
    return {};
}

/// Where the agent's index differs from its HEAD through its own doing. An empty slot is a removal.
Result<Slots> ownAdds(Repository& repository, const std::string& path, const Slots& agents,
                      const Heads& heads) {
    Slots committed;
    TRY(advance(committed, repository.objects, "", heads.agentsBefore));
    Slots adds;
    for (const Slots* side : {&agents, &std::as_const(committed)})
        for (const std::string& file : *side | std::views::keys)
            if (!slotAt(agents, file).hasSameContents(slotAt(committed, file)))
                adds[file] = slotAt(agents, file);

    // The agent's index began as a copy of the person's, with whatever they had staged or just committed.
    std::optional<std::string> baseBytes = adds.empty() ? std::nullopt : repository.view.baseOf(path);
    if (!baseBytes || baseBytes->empty()) return adds;
    const auto base = Index::parse(std::move(*baseBytes), 0, joinPath(repository.store, "index"));
    if (!base) return adds;
    TRY(advance(committed, repository.objects, heads.agentsBefore, heads.personsBefore));
    std::erase_if(adds, [&](const auto& add) {
        const Slot& copied = slotAt(base->slots(), add.first);
        return add.second.hasSameContents(copied) && !copied.hasSameContents(slotAt(committed, add.first));
    });
    return adds;
}

/// Whether the working file still has what was added, staged or not.
bool isBackedByFile(StagedView& view, const std::string& path, const Slot& slot) {
    if (!view.changedUnder(path).empty()) return true;
    if (slot.entries.empty()) return !realExists(path);
    const auto bytes = readReal(path, kMaxObjectBytes).value_or(std::nullopt);
    return bytes && hashOf(GIT_OBJECT_BLOB, *bytes) == slot.node().id;
}

/// A file that was added as it stood is added again once it has been merged.
Result<Slot> withPersonsChanges(Repository& repository, const StaleFiles& stale, const std::string& file,
                                const Slot& slot) {
    const auto merged = stale.merged.find(file);
    if (merged == stale.merged.end() || merged->second.before != slot.node().id) return slot;
    const LooseObject blob = TRY(makeLoose(GIT_OBJECT_BLOB, merged->second.bytes));
    TRY(repository.stage(blob));
    return Slot({slot.node().mode, blob.id});
}

bool isAbsent(const Scope& scope, const std::vector<std::string>& hidden, std::string path) {
    if (!isWithin(path, scope.workspace)) return true;
    for (; !hidden.empty() && path != scope.workspace; path = parentOf(path))
        if (std::ranges::binary_search(hidden, path)) return true;
    return false;
}

} // namespace

Result<bool> refreshIndex(Repository& repository, const Checkout& checkout, const Heads& heads,
                          const StaleFiles& stale, Adds adds) {
    StagedView& view = repository.view;
    const std::string path = repository.site.path(checkout.file("index"));
    const std::string scratch = joinPath(repository.store, "index");
    const bool isStaged = repository.site.isStaged(checkout.file("index"));
    const std::vector<std::string> hidden = view.hidden();
    if (!isStaged && heads.agents == heads.persons && !isPartlyAbsent(repository.scope, checkout, hidden))
        return false;

    Index persons = TRY(Index::read(openNoLinks(path, O_RDONLY), scratch));
    const Index agents = TRY(isStaged ? Index::read(view.open(path), scratch) : Index::parse("", 0, scratch));
    Slots wanted = persons.slots();
    TRY(advance(wanted, repository.objects, heads.persons, heads.agents));

    bool hasAdds = false;
    for (const auto& [file, slot] :
         isStaged ? TRY(ownAdds(repository, path, agents.slots(), heads)) : Slots()) {
        // A staged index can hold any name.
        const std::string full = normalPath(file, checkout.top);
        if (isAbsent(repository.scope, hidden, full) || slot.hasSameContents(slotAt(wanted, file))) continue;
        if (adds == Adds::OnlyOfStagedFiles && !isBackedByFile(view, full, slot)) continue;
        assign(wanted, file, TRY(withPersonsChanges(repository, stale, file, slot)));
        hasAdds = true;
    }
    for (auto& [file, slot] : wanted) {
        // Git's notes on a file's times spare it a read.
        if (const Slot& current = slotAt(agents.slots(), file);
            current.hasSameContents(slot) && !slot.hasSameContents(slotAt(persons.slots(), file)))
            slot = current;
        // Without this, `git add -A` and `git commit -a` record what is absent as deleted.
        slot.skip(slotAt(persons.slots(), file).isSkipped() ||
                  isAbsent(repository.scope, hidden, joinPath(checkout.top, file)));
    }

    if (view.isBusy()) {
        if (haveSameContents(wanted, (isStaged ? agents : persons).slots())) return hasAdds;
        const Index live = TRY(Index::read(view.open(path), scratch));
        if (view.open(path + ".lock") ||
            !haveSameContents(live.slots(), (isStaged ? agents : persons).slots()))
            return overtaken();
    }
    if (haveSameContents(wanted, persons.slots())) {
        if (isStaged) TRY(view.revert({path}));
    } else if (!isStaged || !haveSameContents(wanted, agents.slots()) ||
               view.baseOf(path).value_or("") != TRY(readReal(path, kMaxIndexBytes)).value_or("")) {
        TRY(view.put(path, TRY(std::move(persons).rewrite(wanted))));
    }
    return hasAdds;
}

bool isPartlyAbsent(const Scope& scope, const Checkout& checkout, const std::vector<std::string>& hidden) {
    return !isWithin(checkout.top, scope.workspace) ||
           std::ranges::any_of(hidden, [&](const std::string& path) { return isWithin(path, checkout.top); });
}

} // namespace gatehouse::stage::git
