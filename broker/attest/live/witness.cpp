#include "broker/attest/live/witness.h"

#include "broker/mediation/levels.h"
#include "broker/mediation/measuring.h"
#include "broker/mediation/tracer.h"

#include <algorithm>

namespace gatehouse::attest {
namespace {

using mediation::Call;
using mediation::Session;
using mediation::View;
using PolicyHandle = std::shared_ptr<const policy::Policy>;

/// Measurements that may still be under way.
struct Reading {
    explicit Reading(Loop& loop) : finished(loop) {}

    Condition finished;
    std::optional<Measurements> found;
};

/// What one view runs on. It keeps the programs that it was built with, whatever replaces their files.
struct Walls {
    std::weak_ptr<const View> view;
    Isolation level = Isolation::Namespace;
    std::vector<std::shared_ptr<Reading>> readings;
};

Task<> finishReading(mediation::Services& services, Scope scope, std::shared_ptr<Reading> reading) {
    reading->found = co_await mediation::measure(services, std::move(scope));
    reading->finished.notify();
}

std::shared_ptr<Reading> startReading(mediation::Services& services, Scope scope) {
    auto reading = std::make_shared<Reading>(services.loop);
    reading->found = services.gauge.recall(scope);
    if (!reading->found) services.loop.spawn(finishReading(services, std::move(scope), reading));
    return reading;
}

/// What `now` has anew, and null for what it no longer has.
json::object changesBetween(const Measurements& before, const Measurements& now) {
    json::object changes;
    for (const auto& [name, hash] : now)
        if (const auto old = before.find(name); old == before.end() || old->second != hash)
            changes[name] = hash;
    for (const auto& [name, hash] : before)
        if (!now.contains(name)) changes[name] = nullptr;
    return changes;
}

class Witness : public mediation::Guard {
public:
    explicit Witness(Session& session)
        : m_session(session), m_services(session.services), m_firstIsolation(session.isolationName()) {}

    std::optional<mediation::Objection> admit(Call& call) override {
        if (m_calls.size() >= 2 * m_session.calls.size()) forgetEndedCalls();
        m_calls[call.id].policy = m_services.policy.current();
        return std::nullopt;
    }

    Result<> commandStarts(Call& call) override {
        if (call.view) m_calls[call.id].walls = m_latest = wallsOf(call.view);
        return {};
    }

    /// A command that outlasts its reply comes here twice, and the second time counts.
    Task<> inspect(Call& call, mediation::Reply&) override {
        const auto entry = m_calls.find(call.id);
        const Circumstances under = entry == m_calls.end() ? Circumstances() : entry->second;
        const std::shared_ptr<const Walls> walls = under.walls ? under.walls : m_latest;
        if (const Standing now{walls, m_services.policy.current()}; m_compared != now) {
            const Measurements found = co_await measurementsUnder(walls);
            m_changes = changesBetween(atStart(), found);
            m_compared = now;
        }
        json::object changes = m_changes;
        if (under.policy && under.policy != m_services.policy.current()) {
            const Measurements atEnd = measurePolicy(m_services.policy.current().get());
            for (const auto& [name, hash] : measurePolicy(under.policy.get()))
                if (hash != atEnd.at(name)) changes[name + ".at_start"] = hash;
        }
        call.measures.fields.erase("remeasured");
        if (!changes.empty()) call.measures.fields["remeasured"] = std::move(changes);
    }

    Task<std::vector<LiveSession>> enforcers() {
        forgetEndedCalls();
        std::vector<std::shared_ptr<const Walls>> inUse{m_latest};
        for (const auto& [id, under] : m_calls)
            if (under.walls) inUse.push_back(under.walls);
        std::vector<LiveSession> entries;
        for (const auto& walls : inUse) {
            LiveSession entry{m_session.id, m_session.subject().agent,
                              std::string(walls ? nameOf(walls->level) : m_firstIsolation)};
            entry.measurements = co_await measurementsUnder(walls);
            if (std::ranges::count(entries, entry) == 0) entries.push_back(std::move(entry));
        }
        co_return entries;
    }

private:
    struct Circumstances {
        PolicyHandle policy; ///< At its start.
        std::shared_ptr<const Walls> walls;
    };
    using Standing = std::pair<std::shared_ptr<const Walls>, PolicyHandle>;

    void forgetEndedCalls() {
        std::erase_if(m_calls, [this](const auto& entry) { return !m_session.calls.contains(entry.first); });
    }

    Measurements atStart() const {
        const auto found = m_services.measured.find(m_session.id);
        return found == m_services.measured.end() ? Measurements() : found->second;
    }

    /// With the present policy. Before its first sandbox, a session has the programs that it began with.
    Task<Measurements> measurementsUnder(std::shared_ptr<const Walls> walls) const {
        Measurements found = walls ? Measurements() : atStart();
        if (walls)
            for (const auto& reading : walls->readings) {
                while (!reading->found)
                    co_await reading->finished.wait();
                found.insert(reading->found->begin(), reading->found->end());
            }
        Measurements all = measurePolicy(m_services.policy.current().get());
        all.merge(found);
        co_return all;
    }

    std::shared_ptr<const Walls> wallsOf(const std::shared_ptr<const View>& view) {
        std::erase_if(m_walls, [](const auto& walls) { return walls->view.expired(); });
        for (const auto& walls : m_walls)
            if (walls->view.lock() == view) return walls;

        const auto walls = std::make_shared<Walls>(view);
        const sandbox::Tracing tracing = mediation::tracingFor(*view->terms().policy, m_session.subject());
        walls->readings.push_back(startReading(m_services, Scope::ofSandbox(tracing)));
        walls->level = mediation::levelOf(*view);
        const sandbox::Engine* engine = view->launcher().engine();
        // An engine outlasts views, but not a change of level, and the next one may get its address.
        const bool isKnown = engine == m_engine && m_latest && m_latest->level == walls->level;
        m_engine = engine;
        if (engine) {
            if (!isKnown) m_engineReading = startReading(m_services, Scope().withEngine(walls->level));
            walls->readings.push_back(m_engineReading);
        }
        return m_walls.emplace_back(walls);
    }

    Session& m_session;
    mediation::Services& m_services;
    std::string_view m_firstIsolation;
    std::map<std::string, Circumstances> m_calls; ///< By id. Those that have ended go in batches.
    std::vector<std::shared_ptr<const Walls>> m_walls;
    std::shared_ptr<const Walls> m_latest;
    const sandbox::Engine* m_engine = nullptr; ///< Only to be compared.
    std::shared_ptr<Reading> m_engineReading;
    std::optional<Standing> m_compared; ///< What m_changes is about. Most calls have the last one's.
    json::object m_changes;
};

} // namespace

std::unique_ptr<mediation::Guard> makeWitness(Session& session) {
    return std::make_unique<Witness>(session);
}

Task<std::vector<LiveSession>> enforcersOf(Session& session) {
    for (const auto& guard : session.guards())
        if (auto* witness = dynamic_cast<Witness*>(guard.get())) co_return co_await witness->enforcers();
    co_return std::vector<LiveSession>();
}

} // namespace gatehouse::attest
