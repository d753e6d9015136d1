#include "broker/guard/flow/flows.h"

#include "broker/guard/flow/checkpoint.h"
#include "broker/guard/flow/intake.h"
#include "broker/mediation/outflow.h"
#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::guard::flow {
namespace {

using mediation::Entrance;

constexpr std::size_t kLongestTextOnLoop = 64 * 1024;
constexpr std::size_t kMostPlaces = 10'000;

/// What a need would send out of the session's reach, if it is one that sends.
std::optional<std::string> outgoingText(const Call& call, const Need& need) {
    const bool isHook = call.request.entrance == Entrance::Hook;
    // With its keys, and without them, since a text may be spread over several values.
    const auto spelledOut = [](const json::object& arguments) {
        return json::serialize(arguments) + valuesIn(arguments);
    };
    switch (need.capability) {
    case Capability::NetConnect:
        if (!need.resolvedFrom.empty()) return std::nullopt;
        // Of closed TLS, all that can be seen is the call that makes it.
        return fmt::format(
            "{}\n{}", need.target,
            isHook || (need.isUnreadable && call.need && call.need->capability == Capability::Exec)
                ? spelledOut(call.arguments())
                : need.details);
    case Capability::ToolCall: return spelledOut(need.use.arguments) + valuesIn(call.request.meta);
    case Capability::HostExec: return fmt::format("{}\n{}", need.target, need.details);
    default: return std::nullopt;
    }
}

/// A wrapped agent's model gets all that the agent reads, by design.
bool leadsToOwnModel(const Session& session, const Need& need) {
    const auto& preset = session.subject().preset;
    return need.capability == Capability::NetConnect && preset &&
           std::ranges::count(preset->hosts, need.target) > 0;
}

class WatchedOutflow : public mediation::Outflow {
public:
    WatchedOutflow(Checkpoint& checkpoint, Knowledge& knowledge, Call& call, Need host)
        : m_checkpoint(checkpoint),
          m_index(knowledge.memory.index()),
          m_survey(knowledge.survey),
          m_call(call),
          m_host(std::move(host)) {}

    bool wantsToRead() const override { return m_index.size() > 0; }
    bool isBehind() const override { return m_survey.isBehind(); }
    Task<> catchUp() override { return m_survey.catchUp(m_call.session); }

    std::optional<Objection> read(std::string_view bytes) override {
        auto challenge = m_checkpoint.challengeMatches(m_call, m_host, m_search.read(m_index, bytes));
        if (!challenge) return std::nullopt;
        // They are queued while the gate records its ruling, and so are durable before its question is.
        for (audit::Draft& alert : challenge->alerts)
            m_call.raise(std::move(alert));
        return std::move(challenge->objection);
    }

private:
    Checkpoint& m_checkpoint;
    const Index& m_index;
    Survey& m_survey;
    Call& m_call;
    const Need m_host;
    StreamSearch m_search;
};

class FlowGuard : public Guard {
public:
    FlowGuard(Session& session, std::shared_ptr<Library> library)
        : m_session(session),
          m_library(std::move(library)),
          m_household(joinHousehold()),
          m_checkpoint(session, *m_household) {}
    FlowGuard(const FlowGuard&) = delete;

    ~FlowGuard() override {
        m_household.reset();
        m_library->trim();
    }

    Task<Objections> examine(Call& call, const Need& need) override {
        Objections objections;
        const auto text = leadsToOwnModel(m_session, need) ? std::nullopt : outgoingText(call, need);
        if (!text) co_return objections;
        co_await survey().catchUp(m_session);
        if (const auto source = m_household->partlyKnownSource();
            source && !std::exchange(m_hasToldOfLimit, true))
            call.note(fmt::format("Gatehouse can remember only a part of the private data in {}.",
                                  protocol::printable(source->name)));

        const Matches matches = co_await searchInTurns(*text);
        std::array challenges{m_checkpoint.challengeMatches(call, need, matches),
                              m_checkpoint.challengeBlindSpot(call, need)};
        for (std::optional<Challenge>& challenge : challenges) {
            if (!challenge) continue;
            for (audit::Draft& alert : challenge->alerts)
                call.raise(std::move(alert));
            objections.push_back(std::move(challenge->objection));
        }
        co_return objections;
    }

    void noticeRuling(Call& call, const Need& need, const mediation::Ruling& ruling) override {
        m_checkpoint.noticeRuling(call, need, ruling);
        if (need.capability == Capability::FsRead && ruling.allows() &&
            call.request.entrance == Entrance::Tools && (!call.need || call.need->target != need.target))
            m_linkTargets[call.id] = need.target;
    }

    Result<> commandStarts(Call& call) override {
        // What a file tool reads is in its result.
        if (call.request.entrance == Entrance::Tools &&
            (!call.need || !targetIsCommand(call.need->capability)))
            return {};
        std::vector<Place*>& places = m_commands[&call];
        const policy::Subject& subject = m_session.subject();
        if (!call.view || policy::shows(call.view->files(), subject.workspace, false))
            places.push_back(&notice(Place::Kind::Workspace, subject.workspace, call));
        for (const std::string& path : grantedPathsOf(call)) {
            places.push_back(&notice(Place::Kind::Granted, path, call));
            if (!subject.server.empty()) m_household->serversFolders.emplace(subject.server, path);
        }
        if (call.view && call.view->launcher().engine()) {
            for (const std::string& path : watchedSystemPathsOf(call))
                places.push_back(&notice(Place::Kind::System, path, call));
            m_household->untraced.insert(places.begin(), places.end());
        }
        for (Place* place : places)
            ++place->commands;
        return {};
    }

    void commandEnded(Call& call) override {
        const auto command = m_commands.extract(&call);
        if (command.empty()) return;
        for (Place* place : command.mapped()) {
            --place->commands;
            place->isDue = true;
        }
    }

    void noticeWatchedRead(Call& call, const std::string& path) override {
        if (!m_commands.contains(&call)) return;
        const Source source{path, SourceKind::Watched, Evidence::Read, call.id, m_session.id};
        if (!m_household->firstRead) m_household->firstRead = source;
        memory().attribute(source);
        if (m_household->places.size() < kMostPlaces) notice(Place::Kind::Watched, path, call);
    }

    std::unique_ptr<mediation::Outflow> follow(Call& call, const Need& host) override {
        if (leadsToOwnModel(m_session, host)) return nullptr;
        return std::make_unique<WatchedOutflow>(m_checkpoint, *m_household->knowledge, call, host);
    }

    Task<> inspect(Call& call, mediation::Reply& reply) override {
        const auto link = m_linkTargets.extract(call.id);
        if (reply.outcome == Outcome::Refused) co_return;
        memory().noticeOwnWords(valuesIn(call.arguments()));
        const std::vector<Reading> readings =
            readingsOf(call, reply.output, link.empty() ? "" : link.mapped());
        for (const Reading& reading : readings) {
            Fingerprints prints;
            if (reading.text.size() <= kLongestTextOnLoop)
                prints = reading.fingerprints();
            else
                prints = co_await m_session.services.loop.offload([&] { return reading.fingerprints(); });
            learn(reading.source, std::move(prints));
        }
    }

private:
    Memory& memory() const { return m_household->knowledge->memory; }
    Survey& survey() const { return m_household->knowledge->survey; }

    /// The index belongs to the loop, so a long text lets others have their turn instead of leaving it.
    Task<Matches> searchInTurns(std::string_view text) const {
        Matches matches;
        StreamSearch search;
        for (std::size_t start = 0; start < text.size(); start += kLongestTextOnLoop) {
            if (start > 0) co_await m_session.services.loop.suspend([](Callback resume) { resume(); });
            matches.merge(search.read(memory().index(), text.substr(start, kLongestTextOnLoop)));
        }
        co_return matches;
    }

    std::shared_ptr<Household> joinHousehold() const {
        if (m_session.parent)
            for (const auto& guard : m_session.parent->guards())
                if (const auto* parents = dynamic_cast<const FlowGuard*>(guard.get()))
                    return parents->m_household;
        return std::make_shared<Household>(Household{m_library->knowledgeFor(m_session)});
    }

    Place& notice(Place::Kind kind, const std::string& path, const Call& call) {
        // A copy, so that the survey keeps no sandbox alive.
        if (call.view && m_lastView.lock() != call.view) {
            m_lastView = call.view;
            m_lastFiles = std::make_shared<const policy::FileView>(call.view->files());
        }
        Place& place = survey().notice(kind, path, call.view ? m_lastFiles : nullptr, call);
        m_household->places.insert(&place);
        return place;
    }

    void learn(const Source& source, Fingerprints prints) {
        // A private file is private whatever the agent knew of it, and the agent's words may have come from
        // it.
        const bool isPrivateFile = source.kind == SourceKind::File || source.kind == SourceKind::Watched;
        if (!isPrivateFile) memory().dropOwnWords(prints);
        if (prints.empty() && source.kind == SourceKind::Credential) return;
        if (!m_household->firstRead) m_household->firstRead = source;
        if (memory().learn(source, prints) == Memory::Room::Exhausted && !m_household->firstForgotten)
            m_household->firstForgotten = source;
    }

    Session& m_session;
    const std::shared_ptr<Library> m_library;
    std::shared_ptr<Household> m_household;
    Checkpoint m_checkpoint;

    std::map<const Call*, std::vector<Place*>> m_commands; ///< Those that run, and what they can see.
    std::map<std::string, std::string> m_linkTargets;      ///< By call.
    std::weak_ptr<const mediation::View> m_lastView;
    std::shared_ptr<const policy::FileView> m_lastFiles;
    bool m_hasToldOfLimit = false;
};

} // namespace
} // namespace gatehouse::guard::flow

namespace gatehouse::guard {

GuardMaker flowGuards(Context) {
    return [library = std::make_shared<flow::Library>()](Session& session) {
        return std::make_unique<flow::FlowGuard>(session, library);
    };
}

} // namespace gatehouse::guard
