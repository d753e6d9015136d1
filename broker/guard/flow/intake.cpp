#include "broker/guard/flow/intake.h"

#include "broker/guard/flow/values.h"
#include "broker/mediation/session.h"
#include "broker/mediation/watch_list.h"
#include "broker/protocol/server_tool.h"
#include "sandbox/os/paths.h"

#include <boost/algorithm/string/erase.hpp>

#include <algorithm>

namespace gatehouse::guard::flow {
namespace {

void flatten(const json::value& value, std::string_view key, Reading& reading);

void flatten(const json::object& object, Reading& reading) {
    for (const auto& [key, value] : object)
        if (key != "type" && key != "mimeType") flatten(value, key, reading);
}

void flatten(const json::value& value, std::string_view key, Reading& reading) {
    constexpr std::size_t kLongestLabelled = 4096;
    if (value.is_object()) return flatten(value.get_object(), reading);
    if (const json::array* items = value.if_array())
        for (const json::value& item : *items)
            flatten(item, key, reading);
    if (!value.is_string() && !value.is_int64() && !value.is_uint64()) return;
    const std::string text = value.is_string() ? std::string(value.get_string()) : json::serialize(value);
    reading.text.append(text) += '\n';
    if (text.size() <= kLongestLabelled && !text.contains('\n'))
        reading.labelled +=
            fmt::format("{}: {}\n", key.substr(key.size() - std::min<std::size_t>(key.size(), 64)), text);
}

/// Tells what the files of one call are.
class FileSources {
public:
    explicit FileSources(const Call& call)
        : m_call(call),
          m_watched(call.session.services.policy.current()->audit().watch, call.session.subject().workspace,
                    m_formerNames) {}

    /// A file that is not real is the sandbox's own, as those in its HOME are.
    Source of(const std::string& path, bool isReal) const {
        const SourceKind kind = m_watched.covers(path)      ? SourceKind::Watched
                                : isReal && isOutside(path) ? SourceKind::File
                                                            : SourceKind::Credential;
        return {path, kind, Evidence::Read, m_call.id, m_call.session.id};
    }

private:
    bool isOutside(const std::string& path) const {
        const policy::Subject& subject = m_call.session.subject();
        const auto holdsIt = [&](const std::string& folder) { return isWithin(path, folder); };
        return !holdsIt(subject.workspace) && std::ranges::none_of(subject.gitFolders, holdsIt) &&
               std::ranges::none_of(subject.system, holdsIt);
    }

    const Call& m_call;
    mediation::FormerNames m_formerNames;
    mediation::WatchList m_watched;
};

std::vector<Reading> readingsOfSearch(const Call& call, const json::array& matches, bool isReal) {
    const FileSources files(call);
    std::vector<Reading> readings;
    for (const json::value& match : matches) {
        const std::string path =
            normalPath(textAt(match.as_object(), "path"), call.session.subject().workspace);
        if (readings.empty() || readings.back().source.name != path)
            readings.push_back({files.of(path, isReal)});
        readings.back().text.append(textAt(match.as_object(), "text")) += '\n';
    }
    return readings;
}

bool isPrivateServer(const Session& session, const std::string& name) {
    return std::ranges::any_of(
        session.services.policy.current()->serversFor(session.subject()),
        [&](const policy::ServerSettings& server) { return server.name == name && server.isPrivate; });
}

Source sourceOfResult(const Call& call, const std::string& linkTarget) {
    Source source{call.request.tool, SourceKind::Credential, Evidence::Output, call.id, call.session.id};
    if (!linkTarget.empty()) return FileSources(call).of(linkTarget, true);
    if (!call.need) return source;
    const Need& need = *call.need;
    if (need.capability == Capability::FsRead) return FileSources(call).of(need.target, true);
    if (need.capability != Capability::ToolCall && need.capability != Capability::NetConnect) return source;
    source.name = source.home = partyTo(need);
    if (need.capability == Capability::ToolCall && isPrivateServer(call.session, source.name)) {
        source.kind = SourceKind::Server;
        source.evidence = Evidence::Read;
    }
    return source;
}

/// The program that a server runs, and the script that it gives to that.
std::vector<std::string> codeOfServer(const Call& call) {
    const Session& session = call.session;
    std::vector<std::string> code;
    if (session.mode != Mode::Server) return code;
    for (const auto& server : call.view->terms().policy->serversFor(session.parent->subject()))
        for (const std::string& word : server.command)
            if (server.name == session.subject().server && code.size() < 2 && !word.starts_with('-'))
                code.push_back(expandHome(word, session.around.account.home));
    return code;
}

} // namespace

Fingerprints Reading::fingerprints() const {
    Fingerprints prints;
    const bool isEnv = source.name.starts_with('/') && isEnvFile(source.name);
    if (isEnv) addEnvValues(text, prints);
    addCredentials(labelled, prints);
    if (source.kind == SourceKind::Credential || (isEnv && source.kind != SourceKind::Watched))
        addCredentials(text, prints);
    else
        addPrivateText(text, prints);
    for (Fingerprint& print : prints)
        print.isSecret |= source.kind == SourceKind::Watched;
    return prints;
}

std::vector<Reading> readingsOf(const Call& call, const mediation::Output& output,
                                const std::string& linkTarget) {
    if (!call.session.services.policy.current()) return {};
    const bool isHook = call.request.entrance == mediation::Entrance::Hook;
    if (!output.relayed && !isHook && output.facts.contains("matches"))
        return readingsOfSearch(call, arrayAt(output.facts, "matches"), call.need || !linkTarget.empty());

    Reading reading{sourceOfResult(call, linkTarget)};
    if (output.relayed) {
        flatten(*output.relayed, reading);
    } else if (isHook) {
        if (const json::value* response = output.facts.if_contains("response"))
            flatten(*response, {}, reading);
        // A client's report repeats the path, which the agent will go on using.
        if (reading.source.name.starts_with('/'))
            boost::algorithm::erase_all(reading.text, reading.source.name);
    } else if (call.need && call.need->capability == Capability::FsRead) {
        reading.text = textAt(output.facts, "content");
    } else if (reading.source.kind != SourceKind::Server) { // or else it is Gatehouse that speaks
        reading.text = output.text;
    }
    if (reading.text.empty()) return {};
    return {std::move(reading)};
}

std::vector<std::string> grantedPathsOf(const Call& call) {
    std::vector<std::string> paths;
    if (!call.view) return paths;
    const std::vector<std::string> code = codeOfServer(call);
    for (const policy::VisibleTree& tree : call.view->files()) {
        const auto liesInIt = [&](const std::string& path) {
            return isWithin(path, tree.path) && (path != tree.path || !tree.isFolder);
        };
        if (tree.origin == policy::Origin::Granted && std::ranges::none_of(code, liesInIt))
            paths.push_back(tree.path);
    }
    return paths;
}

std::vector<std::string> watchedSystemPathsOf(const Call& call) {
    std::vector<std::string> paths;
    for (const policy::PathPattern& pattern : call.view->terms().policy->audit().watch) {
        const auto holdsIt = [&](const std::string& folder) { return isWithin(pattern.prefix(), folder); };
        if (pattern.anchor() == policy::PathPattern::Anchor::Root &&
            std::ranges::any_of(call.session.subject().system, holdsIt))
            paths.push_back(pattern.prefix());
    }
    return paths;
}

std::string valuesIn(const json::object& object) {
    Reading reading;
    for (const auto& [key, value] : object)
        flatten(value, {}, reading);
    return std::move(reading.text);
}

std::string partyTo(const Need& need) {
    if (need.capability != Capability::ToolCall) return need.target;
    const std::string server = protocol::ServerTool::parse(need.target).server;
    return server.empty() ? need.target : server;
}

} // namespace gatehouse::guard::flow
