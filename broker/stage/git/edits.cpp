#include "broker/stage/git/edits.h"

#include "broker/stage/git/index.h"
#include "broker/stage/git/repository.h"
#include "broker/stage/text/patch.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage::git {
namespace {

Failure changedMeanwhile(const std::string& path) {
    return Failure(Error{fmt::format("nothing was done, since {} changed just now; try again", path),
                         Fault::Refused, EEXIST});
}

} // namespace

Result<Step> Edits::stepAt(const std::string& path) {
    const std::string root = m_scope.rootOf(m_site.folder);
    if (root.empty()) return refuse("{} no longer belongs to this workspace", m_site.folder);
    Step step{.root = root, .path = relativeTo(m_site.path(path), root), .undoable = false};
    step.before = TRY(TRY(Tree::open(root)).examine(step.path));
    return step;
}

Result<std::pair<Step, std::string>> Edits::stepToRewrite(const std::string& path) {
    Step step = TRY(stepAt(path));
    std::string bytes = TRY(readReal(m_site.path(path), kMaxIndexBytes)).value_or("");
    if (step.before.state.kind == FileKind::File && step.before.state.sha256 != sha256Of(bytes))
        return changedMeanwhile(m_site.path(path));
    return std::pair(std::move(step), std::move(bytes));
}

void Edits::add(Step step, std::string bytes) {
    const FileState& before = step.before.state;
    step.after = {FileKind::File, before.kind == FileKind::File ? before.mode : 0644, std::ssize(bytes),
                  sha256Of(bytes)};
    step.bytes = std::move(bytes);
    if (step.after != before) m_plan.steps.push_back(std::move(step));
}

Result<> Edits::write(const std::string& path, std::string bytes) {
    add(TRY(stepAt(path)), std::move(bytes));
    return {};
}

Result<> Edits::makeFolder(const std::string& path) {
    Step step = TRY(stepAt(path));
    step.after = {FileKind::Folder, 0755};
    m_plan.steps.push_back(std::move(step));
    return {};
}

Result<> Edits::remove(const std::string& path) {
    Step step = TRY(stepAt(path));
    if (step.before.state.kind != FileKind::Missing) m_plan.steps.push_back(std::move(step));
    return {};
}

Result<std::string> Edits::addPack(const std::vector<Id>& ids) {
    const std::string folder = joinPath(storeOf(m_scope, m_site.folder), "outgoing");
    std::string name = TRY(m_objects.pack(ids, folder));
    Tree packed = TRY(Tree::open(TRY(resolveLinks(folder))));
    for (const std::string& file : {name + ".pack", name + ".idx"}) {
        Step step = TRY(stepAt("objects/pack/" + file));
        step.after = TRY(packed.examine(file)).state;
        step.after.mode = 0444;
        step.open = [held = std::make_shared<Fd>(TRY(packed.openFile(file)))] {
            return openFile(pathOf(*held), O_RDONLY);
        };
        m_plan.steps.push_back(std::move(step));
    }
    TRY(removeTree(folder));
    return name;
}

Result<> Edits::appendLog(const std::string& path, const std::string& line) {
    auto [step, log] = TRY(stepToRewrite(path));
    add(std::move(step), log + line);
    return {};
}

Result<> Edits::moveBranch(const std::string& ref, const Id& from, const Id& to, const Checkout* checkout,
                           std::string_view reason) {
    auto [step, loose] = TRY(stepToRewrite(ref));
    if (!loose.empty() && (from.empty() || !loose.starts_with(from)))
        return changedMeanwhile(m_site.path(ref));
    add(std::move(step), to + '\n');
    m_plan.locks.push_back(m_site.path(ref + ".lock"));

    const std::string line =
        fmt::format("{} {} {}\tgatehouse: {}\n", idOf(oidOf(from)), to, signatureNow(), reason);
    TRY(appendLog("logs/" + ref, line));
    if (!checkout) return {};
    if (m_site.isReal) {
        // A step that changes nothing is a condition: the person must still be on this branch.
        auto [head, text] = TRY(stepToRewrite(checkout->head()));
        if (text != fmt::format("ref: {}\n", ref)) return changedMeanwhile(m_site.path(checkout->head()));
        head.after = head.before.state;
        m_plan.steps.push_back(std::move(head));
        m_plan.locks.push_back(m_site.path(checkout->head() + ".lock"));
    }
    return appendLog(checkout->file("logs/HEAD"), line);
}

Result<> Edits::removeBranches(const std::vector<std::string>& refs) {
    if (refs.empty()) return {};
    for (const std::string& ref : refs) {
        TRY(remove(ref));
        TRY(remove("logs/" + ref));
        m_plan.locks.push_back(m_site.path(ref + ".lock"));
    }
    auto [step, packed] = TRY(stepToRewrite("packed-refs"));
    m_plan.locks.push_back(m_site.path("packed-refs.lock"));
    if (!packed.empty())
        add(std::move(step),
            filterPacked(packed, [&](const std::string& ref) { return std::ranges::count(refs, ref) == 0; }));
    return {};
}

/// Empty unless both changes fit in one text.
Result<Node> Edits::mergeStaged(const Node& base, const Node& persons, const Node& agents) {
    for (const Node* node : {&base, &persons, &agents})
        if (!node->isBlob() || node->mode == kLinkMode) return Node();
    const auto text = mergeText(TRY(m_objects.read(base.id, GIT_OBJECT_BLOB)),
                                TRY(m_objects.read(persons.id, GIT_OBJECT_BLOB)),
                                TRY(m_objects.read(agents.id, GIT_OBJECT_BLOB)));
    if (!text) return Node();
    LooseObject blob = TRY(makeLoose(GIT_OBJECT_BLOB, *text));
    Step step = TRY(stepAt("objects/" + loosePath(blob.id)));
    const auto isSame = [&](const Step& other) { return other.root == step.root && other.path == step.path; };
    if (!m_objects.isReal(blob.id) && std::ranges::none_of(m_plan.steps, isSame))
        add(std::move(step), std::move(blob.bytes));
    return Node{agents.mode == base.mode ? persons.mode : agents.mode, blob.id};
}

Result<std::vector<std::string>> Edits::moveIndex(const Checkout& checkout, const Id& from, const Id& to) {
    constexpr FileTime kSecond = 1'000'000'000;
    auto [step, bytes] = TRY(stepToRewrite(checkout.file("index")));
    Index index = TRY(Index::parse(std::move(bytes), step.before.stamp.modified / kSecond,
                                   joinPath(storeOf(m_scope, m_site.folder), "index")));
    Slots wanted = index.slots();
    std::vector<std::string> kept;
    for (const FileChange& change : TRY(Differ(m_objects).between({from}, to))) {
        const Slot& persons = slotAt(index.slots(), change.path);
        Slot slot(change.after);
        if (persons.hasSameContents(slot)) continue;
        if (!persons.hasSameContents(Slot(change.before))) {
            slot = Slot(TRY(mergeStaged(change.before, persons.node(), change.after)));
            if (slot.entries.empty()) {
                kept.push_back(change.path);
                continue;
            }
        }
        slot.skip(persons.isSkipped());
        assign(wanted, change.path, slot);
    }
    if (haveSameContents(wanted, index.slots())) return kept;
    add(std::move(step), TRY(std::move(index).rewrite(wanted)));
    if (m_site.isReal) m_plan.locks.push_back(m_site.path(checkout.file("index.lock")));
    return kept;
}

} // namespace gatehouse::stage::git
