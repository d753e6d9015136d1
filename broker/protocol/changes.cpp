#include "broker/protocol/changes.h"

namespace gatehouse::protocol {
namespace {

json::value textOrNull(const std::string& text) {
    return text.empty() ? json::value() : json::value(text);
}

template <typename Item>
json::array listToJson(const std::vector<Item>& items) {
    json::array list;
    list.reserve(items.size());
    for (const Item& item : items)
        list.push_back(toJson(item));
    return list;
}

template <typename Read>
auto readList(const json::object& object, std::string_view key, Read read) {
    std::vector<decltype(read(object))> items;
    for (const json::value& item : arrayAt(object, key))
        if (item.is_object()) items.push_back(read(item.get_object()));
    return items;
}

std::optional<std::vector<std::string>> optionalTextsAt(const json::object& object, std::string_view key) {
    return object.contains(key) ? std::optional(textsAt(object, key)) : std::nullopt;
}

Time timeAt(const json::object& object, std::string_view key) {
    return parseTime(textAt(object, key)).value_or(Time());
}

Change readChange(const json::object& object) {
    return {.path = textAt(object, "path"),
            .kind = enumAt<ChangeKind>(object, "kind").value_or(ChangeKind::Modified),
            .from = textAt(object, "from"),
            .type = enumAt<FileKind>(object, "type").value_or(FileKind::File),
            .size = integerAt(object, "size").value_or(0),
            .digest = textAt(object, "digest"),
            .conflict = textAt(object, "why_conflict"),
            .risk = textAt(object, "why_risky"),
            .denial = textAt(object, "why_denied"),
            .ignored = flagAt(object, "ignored"),
            .merges = flagAt(object, "merges"),
            .calls = textsAt(object, "calls")};
}

Branch readBranch(const json::object& object) {
    const auto readCommit = [](const json::object& commit) {
        return Commit{textAt(commit, "id"), textAt(commit, "subject"), textAt(commit, "author")};
    };
    return {.repository = textAt(object, "repository"),
            .name = textAt(object, "branch"),
            .landsOn = textAt(object, "lands_on"),
            .digest = textAt(object, "digest"),
            .commits = readList(object, "commits", readCommit),
            .paths = textsAt(object, "paths"),
            .risk = textAt(object, "why_risky"),
            .denial = textAt(object, "why_denied")};
}

} // namespace

json::object toJson(const Change& change) {
    // Field by field: a review may have 50,000 of these, and an initializer list copies each twice.
    json::object object(16);
    object["path"] = change.path;
    object["kind"] = nameOf(change.kind);
    object["from"] = textOrNull(change.from);
    object["type"] = nameOf(change.type);
    object["size"] = change.size;
    object["digest"] = change.digest;
    object["conflict"] = !change.conflict.empty();
    object["risky"] = !change.risk.empty();
    object["ignored"] = change.ignored;
    object["denied"] = !change.denial.empty();
    object["merges"] = change.merges;
    object["calls"] = toJson(change.calls);
    if (!change.conflict.empty()) object["why_conflict"] = change.conflict;
    if (!change.risk.empty()) object["why_risky"] = change.risk;
    if (!change.denial.empty()) object["why_denied"] = change.denial;
    return object;
}

json::object toJson(const Branch& branch) {
    json::array commits;
    for (const Commit& commit : branch.commits)
        commits.push_back(
            json::object{{"id", commit.id}, {"subject", commit.subject}, {"author", commit.author}});
    return {{"repository", branch.repository},
            {"branch", branch.name},
            {"lands_on", branch.landsOn},
            {"digest", branch.digest},
            {"commits", commits},
            {"paths", toJson(branch.paths)},
            {"risky", !branch.risk.empty()},
            {"denied", !branch.denial.empty()},
            {"why_risky", textOrNull(branch.risk)},
            {"why_denied", textOrNull(branch.denial)}};
}

json::object toJson(const Review& review) {
    json::object object;
    object["changes"] = listToJson(review.changes);
    object["branches"] = listToJson(review.branches);
    if (!review.warning.empty()) object["warning"] = review.warning;
    if (const auto& last = review.lastApply)
        object["last_apply"] =
            json::object{{"id", last->id}, {"time", formatTime(last->time)}, {"files", last->files}};
    return object;
}

Review readReview(const json::object& object) {
    Review review{readList(object, "changes", readChange), readList(object, "branches", readBranch)};
    if (const json::object& last = objectAt(object, "last_apply"); !last.empty())
        review.lastApply = {textAt(last, "id"), timeAt(last, "time"), integerAt(last, "files").value_or(0)};
    review.warning = textAt(object, "warning");
    return review;
}

json::object toJson(const Selection& selection) {
    json::object object{{"agent", selection.agent},
                        {"workspace", selection.workspace},
                        {"session", selection.session},
                        {"message", selection.message}};
    if (selection.paths) object["paths"] = toJson(*selection.paths);
    if (selection.branches) object["branches"] = toJson(*selection.branches);
    if (selection.expect) object["expect"] = toJson(*selection.expect);
    return object;
}

Selection readSelection(const json::object& object) {
    return {.agent = textAt(object, "agent"),
            .workspace = textAt(object, "workspace"),
            .session = textAt(object, "session"),
            .paths = optionalTextsAt(object, "paths"),
            .branches = optionalTextsAt(object, "branches"),
            .expect = optionalTextsAt(object, "expect"),
            .message = textAt(object, "message")};
}

json::object toJson(const Receipt& receipt) {
    return {{"done", toJson(receipt.done)},
            {"left", toJson(receipt.left)},
            {"commits", receipt.commits},
            {"notes", toJson(receipt.notes)}};
}

Receipt readReceipt(const json::object& object) {
    return {textsAt(object, "done"), textsAt(object, "left"), integerAt(object, "commits").value_or(0),
            textsAt(object, "notes")};
}

json::object toJson(const StageSummary& stage) {
    return {{"agent", stage.agent},
            {"workspace", stage.workspace},
            {"changes", stage.changes},
            {"commits", stage.commits},
            {"sessions", stage.sessions},
            {"bytes", stage.bytes},
            {"modified", formatTime(stage.modified)},
            {"can_undo", stage.canUndo}};
}

StageSummary readStageSummary(const json::object& object) {
    return {.agent = textAt(object, "agent"),
            .workspace = textAt(object, "workspace"),
            .changes = integerAt(object, "changes").value_or(0),
            .commits = integerAt(object, "commits").value_or(0),
            .sessions = integerAt(object, "sessions").value_or(0),
            .bytes = integerAt(object, "bytes").value_or(0),
            .modified = timeAt(object, "modified"),
            .canUndo = flagAt(object, "can_undo")};
}

} // namespace gatehouse::protocol
