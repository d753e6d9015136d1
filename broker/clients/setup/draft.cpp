#include "broker/clients/setup/draft.h"

#include "broker/clients/setup/brackets.h"
#include "broker/stage/text/patch.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::setup {
namespace {

Failure mistakeInFile(const std::string& path, const Error& error) {
    return badInput("{}: {}", path, error.message);
}

/// Removes the tables and the list that a step began, if nothing else has come into them.
Result<> removeEmptied(Document& document, const Step& step) {
    for (Keys keys = step.keys; keys.size() > step.depthFound; keys.pop_back()) {
        const json::value* value = document.find(keys);
        if (value && (*value == json::object() || *value == json::array())) TRY(document.erase(keys));
    }
    return {};
}

/// What a hook runs, or the hooks of a group.
Keys commandsOf(const json::value& item) {
    if (!item.is_object()) return {};
    if (item.get_object().contains("command")) return {textAt(item.get_object(), "command")};
    Keys commands;
    for (const json::value& hook : arrayAt(item.get_object(), "hooks"))
        std::ranges::move(commandsOf(hook), std::back_inserter(commands));
    return commands;
}

/// Where an added item stands now. A hook is known by its command, whatever else has been done to it.
std::optional<std::size_t> placeOfAdded(const json::value* list, const json::value& item) {
    if (!list || !list->is_array()) return std::nullopt;
    const json::array& items = list->get_array();
    const json::value* found = std::ranges::find(items, item);
    if (const Keys commands = commandsOf(item); found == items.end() && !commands.empty())
        found = std::ranges::find_if(items, [&](const json::value& each) {
            return std::ranges::count(commandsOf(each), commands.front()) > 0;
        });
    if (found == items.end()) return std::nullopt;
    return static_cast<std::size_t>(found - items.begin());
}

/// False if someone's later change stands in the way, and stays.
Result<bool> undoStep(Document& document, const Step& step) {
    const json::value* present = document.find(step.keys);
    if (step.previous && present && *present == step.previous->value) return true;
    switch (step.kind) {
    case Step::Kind::Take:
        if (present) return false;
        TRY(document.put(step.keys, *step.previous));
        return true;
    case Step::Kind::Add:
        if (const auto index = placeOfAdded(present, step.value)) {
            // The person's own hooks may have joined the group.
            if (commandsOf(present->at(*index)) != commandsOf(step.value)) return false;
            TRY(document.eraseItem(step.keys, *index));
        }
        break;
    case Step::Kind::Set:
        if (present && *present != step.value) return false;
        // In TOML, an emptied table or list may have gone by itself.
        if (present || step.value.is_structured())
            TRY(step.previous ? document.put(step.keys, *step.previous) : document.erase(step.keys));
        break;
    case Step::Kind::Own: TRY(document.erase(step.keys)); break;
    }
    TRY(removeEmptied(document, step));
    return true;
}

bool saysNothingBut(std::string text, std::string blank) {
    for (std::string* each : {&text, &blank})
        std::erase_if(*each, [](char letter) { return std::string_view(" \t\r\n{}").contains(letter); });
    return text == blank;
}

} // namespace

Result<Draft> Draft::open(std::string path, Contents found, History history) {
    auto document = Document::parse(found.value_or(history.blank), history.syntax);
    if (!document) return badInput("{}:{}", path, document.error().message);
    Draft draft;
    draft.m_path = std::move(path);
    draft.m_found = std::move(found);
    draft.m_document = std::move(*document);
    draft.m_history = std::move(history);
    draft.m_history.before = TRY(draft.withoutSteps());
    return draft;
}

Contents Draft::contents() const {
    if (m_history.steps.empty()) return m_history.before;
    return !m_found && m_document.text() == m_history.blank ? m_found : m_document.text();
}

History Draft::history() const {
    History history = m_history;
    history.after = contents();
    return history;
}

Result<> Draft::set(const std::string& purpose, const Keys& keys, const json::value& value) {
    if (find(keys) && *find(keys) == value) return {};
    Step step = stepFor(Step::Kind::Set, purpose, keys, value);
    step.previous = m_document.clip(keys);
    return keep(std::move(step), m_document.put(keys, {value}));
}

Result<> Draft::add(const std::string& purpose, const Keys& keys, const json::value& item) {
    const json::value* list = find(keys);
    if (list && list->is_array() && std::ranges::count(list->get_array(), item) > 0) return {};
    const auto addedIt = [&](const Step& each) { return each.keys == keys && each.value == item; };
    if (std::ranges::any_of(m_history.steps, addedIt) && placeOfAdded(list, item)) return {};
    Step step = stepFor(Step::Kind::Add, purpose, keys, item);
    return keep(std::move(step), m_document.append(keys, item));
}

Result<> Draft::take(const std::string& purpose, const Keys& keys) {
    if (!find(keys)) return {};
    Step step = stepFor(Step::Kind::Take, purpose, keys, nullptr);
    step.previous = m_document.clip(keys);
    return keep(std::move(step), m_document.erase(keys));
}

Result<> Draft::own(const std::string& purpose, const Keys& keys, const json::object& table) {
    if (!find(keys)) {
        Step step = stepFor(Step::Kind::Own, purpose, keys, table);
        return keep(std::move(step), m_document.put(keys, {table}));
    }
    for (const auto& member : table) {
        const Keys inner = keys / member.key();
        const json::value* written = lastWritten(keys, member.key());
        if (!find(inner) || !written || *written != member.value()) TRY(set(purpose, inner, member.value()));
    }
    return {};
}

const json::value* Draft::lastWritten(const Keys& table, std::string_view key) const {
    for (const Step& step : m_history.steps | std::views::reverse) {
        if (step.kind == Step::Kind::Set && step.keys == table / key) return &step.value;
        if (step.kind == Step::Kind::Own && step.keys == table && step.value.is_object())
            return step.value.get_object().if_contains(key);
    }
    return nullptr;
}

Result<std::vector<std::string>> Draft::withdraw(const std::function<bool(const std::string&)>& isChosen) {
    std::vector<std::string> kept;
    for (const Step& step : m_history.steps | std::views::reverse) {
        if (!isChosen(step.purpose)) continue;
        const Result<bool> undone = undoStep(m_document, step);
        if (!undone) return mistakeInFile(m_path, undone.error());
        if (!*undone)
            kept.push_back(fmt::format("{} in {} has been changed since it was set up, and stays as it is.",
                                       spelledKeys(step.keys, Syntax::Toml), m_path) +
                           (step.kind == Step::Kind::Add ? " Take Gatehouse's hook out of it by hand." : ""));
    }
    std::erase_if(m_history.steps, [&](const Step& step) { return isChosen(step.purpose); });
    if (m_history.steps.empty())
        m_document = TRY(Document::parse(m_history.before.value_or(m_history.blank), m_history.syntax));
    return kept;
}

Step Draft::stepFor(Step::Kind kind, const std::string& purpose, const Keys& keys,
                    const json::value& value) const {
    Keys found = keys;
    while (!found.empty() && !find(found))
        found.pop_back();
    return {.kind = kind, .purpose = purpose, .keys = keys, .value = value, .depthFound = found.size()};
}

Result<> Draft::keep(Step step, const Result<>& done) {
    if (!done) return mistakeInFile(m_path, done.error());
    m_history.steps.push_back(std::move(step));
    return {};
}

Result<Contents> Draft::withoutSteps() const {
    if (m_history.steps.empty()) return m_found;
    if (m_found == m_history.after) return m_history.before;
    Document undone = m_document;
    for (const Step& step : m_history.steps | std::views::reverse)
        if (const auto done = undoStep(undone, step); !done) return mistakeInFile(m_path, done.error());
    // A blank with words in it shows that connect made the file, if perhaps for another client.
    const bool isOurs = !m_history.before || !m_found || !m_history.blank.empty();
    if (isOurs && saysNothingBut(undone.text(), m_history.blank)) return Contents();

    // A merge of lines also puts each thing back in its old place, but it cannot be trusted by itself.
    if (m_found && m_history.before && m_history.after) {
        const auto merged = stage::mergeText(*m_history.after, *m_found, *m_history.before);
        const auto read = Document::parse(merged.value_or(undone.text()), m_history.syntax);
        if (read && read->top() == undone.top()) return read->text();
    }
    return undone.text();
}

} // namespace gatehouse::setup
