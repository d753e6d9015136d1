#include "app/admin/changes/chosen_stage.h"

#include "app/admin/changes/overview.h"
#include "app/shared/hints.h"
#include "broker/audit/reader.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <unistd.h>

#include <algorithm>

namespace gatehouse::app {
namespace {

Result<json::object> startOfSession(const protocol::Home& home, const std::string& session) {
    const auto events = TRY(audit::Reader(home).events(
        {.session = session, .type = audit::EventType::SessionStarted}, {.limit = 1}));
    if (events.empty())
        return badInput("the log has no session {}; `gatehouse log --type session.started` lists them",
                        session);
    return events.front().fields;
}

std::string exactTextAt(const json::object& event, const std::string& key) {
    if (!event.contains(key + "_base64")) return textAt(event, key);
    return protocol::fromBase64(textAt(event, key + "_base64")).value_or("");
}

Result<std::string> workspaceNamed(const std::string& word) {
    const std::string written = expandHome(word, protocol::userHome());
    if (!written.starts_with('/') && currentFolder().empty())
        return badInput("the current folder has been removed; give --workspace with a full path");
    return resolveLinks(normalPath(written, currentFolder()));
}

} // namespace

Result<ChosenStage> ChosenStage::open(const Invocation& given) {
    // Most likely an unset variable in a script, which must not come to mean "all".
    for (const auto& [name, values] : given.values)
        if (name != "--message" && std::ranges::any_of(values, &std::string::empty))
            return badInput("{} cannot be empty", name);
    ChosenStage stage(given.home, protocol::Client(TRY(
                                      protocol::connectOrStartBroker(given.home, protocol::Door::Control))));
    TRY(stage.findStage(given));
    TRY(stage.readChoices(given));
    return stage;
}

Result<> ChosenStage::findStage(const Invocation& given) {
    m_selection.agent = given.text("--agent").value_or(kDefaultAgent);
    m_selection.session = given.text("--session").value_or("");
    if (m_selection.session.empty() || given.has("--workspace"))
        m_selection.workspace = TRY(workspaceNamed(given.text("--workspace").value_or(".")));
    if (!m_selection.session.empty()) {
        const json::object start = TRY(startOfSession(m_home, m_selection.session));
        const std::string agent = textAt(start, "agent");
        const std::string workspace = exactTextAt(start, "workspace");
        if ((given.has("--agent") && agent != m_selection.agent) ||
            (given.has("--workspace") && workspace != m_selection.workspace))
            return badInput("session {} was {}'s in {}; --session needs no --agent or --workspace",
                            m_selection.session, agent, workspace);
        m_selection.agent = agent;
        m_selection.workspace = workspace;
        return {};
    }
    const auto folder = openFile(m_selection.workspace, O_PATH | O_DIRECTORY);
    if (!folder) return badInput("{}; --workspace must name a folder that exists", folder.error().message);
    return {};
}

Result<> ChosenStage::readChoices(const Invocation& given) {
    std::vector<std::string> words = given.texts("PATH");
    std::vector<std::string> digests;
    // --expect takes every word that follows it, a PATH too.
    for (const std::string& word : given.texts("--expect")) {
        const bool mayBePath =
            !digests.empty() && word.find_first_not_of("0123456789abcdef") != std::string::npos;
        (mayBePath && TRY(namesAChange(word)) ? words : digests).push_back(word);
    }
    for (std::string& word : words)
        word = pathFor(word);
    if (!words.empty()) m_selection.paths = std::move(words);
    if (!digests.empty()) m_selection.expect = std::move(digests);
    if (given.has("--branch")) m_selection.branches = given.texts("--branch");
    m_selection.message = given.text("--message").value_or("");
    return {};
}

Result<bool> ChosenStage::namesAChange(const std::string& word) {
    protocol::Selection only = m_selection;
    only.paths = std::vector{pathFor(word)};
    const auto listed = ask(protocol::ControlVerb::ChangesList, only);
    if (!listed && listed.error().fault == Fault::Failed) return Failure(listed.error());
    return listed && !arrayAt(*listed, "changes").empty();
}

std::string ChosenStage::pathFor(const std::string& word) const {
    const std::string& workspace = m_selection.workspace;
    const std::string here = currentFolder();
    std::string path = normalPath(word, !here.empty() && isWithin(here, workspace) ? here : workspace);
    // It may have been reached through a link. A link inside the workspace can itself be a change.
    if (!isWithin(path, workspace)) {
        const std::string parent = parentOf(path);
        path = resolveLinks(path) == workspace
                   ? workspace
                   : joinPath(resolveLinks(parent).value_or(parent), baseName(path));
    }
    if (path == workspace) return ".";
    return isWithin(path, workspace) ? relativeTo(path, workspace) : path;
}

Result<protocol::Review> ChosenStage::review() {
    const protocol::Selection listed{m_selection.agent, m_selection.workspace, m_selection.session,
                                     m_selection.paths};
    return protocol::readReview(TRY(ask(protocol::ControlVerb::ChangesList, listed)));
}

Result<json::object> ChosenStage::ask(protocol::ControlVerb verb, const protocol::Selection& selection) {
    return std::move(TRY(m_broker.ask(verb, toJson(selection))).as_object());
}

Result<std::vector<protocol::StageSummary>> ChosenStage::allStages() {
    const json::value listed = TRY(m_broker.ask(protocol::ControlVerb::StagesList));
    std::vector<protocol::StageSummary> stages;
    for (const json::value& stage : listed.as_array())
        stages.push_back(protocol::readStageSummary(stage.as_object()));
    return stages;
}

std::string ChosenStage::command(std::vector<std::string> words) const {
    return changesCommand(m_home, m_selection.agent, m_selection.workspace, std::move(words));
}

std::string ChosenStage::nothingIsStaged() {
    if (isNarrowed())
        return fmt::format("No staged change matches. To see them all: {}",
                           protocol::printable(command({"list"})));
    std::string text = protocol::printable(
        fmt::format("Agent {} has nothing staged in {}.", m_selection.agent, m_selection.workspace));
    for (const protocol::StageSummary& other : allStages().value_or(std::vector<protocol::StageSummary>())) {
        if (other.changes + other.commits == 0 || !isWithin(m_selection.workspace, other.workspace)) continue;
        text += '\n' + protocol::printable(fmt::format(
                           "Agent {} has {} {}: {}", other.agent, amountOfWork(other.changes, other.commits),
                           other.workspace == m_selection.workspace ? "here" : "further up",
                           changesCommand(m_home, other.agent, other.workspace, {"list"})));
    }
    return text;
}

} // namespace gatehouse::app
