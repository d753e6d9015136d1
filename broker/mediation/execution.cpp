#include "broker/mediation/execution.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/levels.h"
#include "broker/mediation/obstacles.h"
#include "broker/mediation/plumbing.h"
#include "broker/mediation/session.h"
#include "broker/mediation/staging.h"
#include "broker/mediation/tracer.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>

namespace gatehouse::mediation {
namespace {

class Execution {
public:
    Execution(Call& call, const Job& job, Streams& streams, sandbox::ReadyCall& worker)
        : m_call(call),
          m_job(job),
          m_streams(streams),
          m_worker(worker),
          m_control(loop(), worker.control.fd(), call.changed),
          m_transcript(call),
          m_plumbing(call, job, streams, m_transcript, worker),
          m_deadline(loop()),
          m_checkIn(loop()) {
        if (call.view &&
            tracingFor(*call.view->terms().policy, call.session.subject()) != sandbox::Tracing::Off)
            m_tracer.emplace(call);
    }

    Task<Result<Ending>> follow() {
        startDeadline();
        // "It is running" must not be said of a command that could not start.
        if (m_job.checkInAfter == Duration::zero()) co_await awaitStart();
        startCheckInTimer();
        while (true) {
            obeyOrders();
            m_plumbing.feed();
            if (hearSupervisor()) break;
            m_plumbing.pump();
            obeyOrders(); // its output may have passed the limit

            const bool checksIn = std::exchange(m_checkInIsDue, false);
            if (!checksIn && !m_transcript.isDue() && !(m_tracer && m_tracer->isDue())) {
                co_await m_call.changed.wait();
            } else if (const auto flushed = co_await flush(); !flushed) {
                signal(SIGKILL);
                if (m_call.view) m_worker.kill(); // outside a sandbox, that would leave its processes
                co_return fail("the command was ended, since its output cannot be recorded: {}",
                               flushed.error().message);
            } else if (checksIn) {
                m_streams.checkIn();
            }
        }
        m_plumbing.drain();
        m_call.measures.payloads = m_transcript.takeRest();
        Result<Ending> ending = readEnding();
        if (m_tracer) co_await m_tracer->finish(!ending || ending->report.exitCode != 0);
        co_return ending;
    }

private:
    Loop& loop() const { return m_call.session.services.loop; }

    Task<Result<>> flush() {
        if (m_tracer) {
            const auto flushed = co_await m_tracer->flush();
            CO_CHECK(flushed);
        }
        co_return co_await m_transcript.flush();
    }

    /// Gives up if the call is stopped, since a guest may never answer.
    Task<> awaitStart() {
        const std::function<bool()> isStopped = [this] { return m_call.stopped.has_value(); };
        const bool answered = co_await awaitReadable(loop(), m_worker.launch.fd(), m_call.changed, isStopped);
        if (answered) readStartFailure();
    }

    void startDeadline() {
        if (m_job.timeout)
            m_deadline.start(*m_job.timeout, [this] {
                m_call.stop({Outcome::Timeout,
                             policy::reachedLimit(policy::Limit::Timeout, m_job.timeout->count()).reason});
            });
    }

    void startCheckInTimer() {
        if (m_job.checkInAfter && m_startFailure.empty() && !m_call.stopped)
            m_checkIn.start(*m_job.checkInAfter, [this] {
                m_checkInIsDue = true;
                m_call.changed.notify();
            });
    }

    void signal(int number) const { std::ignore = m_worker.control.send({{"signal", number}}); }

    void obeyOrders() {
        if (m_call.newSize && m_call.view && m_call.view->launcher().engine())
            std::ignore = m_worker.control.send({{"resize", toJson(*std::exchange(m_call.newSize, {}))}});
        for (const int number : std::exchange(m_call.signals, {}))
            signal(number);
        if (!m_call.stopped || std::exchange(m_call.measures.wasCutShort, true)) return;
        if (m_call.stopped->grace == Duration::zero()) return killAll();
        signal(SIGTERM);
        m_deadline.start(m_call.stopped->grace, [this] { killAll(); });
    }

    /// The supervisor is asked first, since then it still reports. Killing it needs nobody's help.
    void killAll() {
        constexpr std::chrono::seconds kSupervisorPatience(2);
        signal(SIGKILL);
        m_deadline.start(kSupervisorPatience, [this] { m_worker.kill(); });
    }

    /// The channel ends with the exec, or has the error that came instead.
    void readStartFailure() {
        if (const auto launched = m_worker.launch.receive(); !launched && launched.error().code != EPIPE)
            m_startFailure = launched.error().message;
    }

    /// Whether it has said its last.
    bool hearSupervisor() {
        while (m_control.takeReadable()) {
            m_lastWord = m_worker.control.receive();
            if (auto seen = m_lastWord && m_tracer ? sandbox::sightingsIn(m_lastWord->body) : std::nullopt) {
                m_tracer->take(std::move(*seen));
                continue;
            }
            const auto stoppedBy = m_lastWord ? integerAt(m_lastWord->body, "stopped") : std::nullopt;
            if (!stoppedBy) return true;
            m_call.caller->showSuspended(static_cast<int>(*stoppedBy));
        }
        return false;
    }

    Result<Ending> readEnding() {
        if (!m_lastWord && m_lastWord.error().code != EPIPE) return Failure(m_lastWord.error());
        if (!m_lastWord) return Ending{{.exitCode = 128 + SIGKILL}};
        readStartFailure();
        return Ending{sandbox::readReport(m_lastWord->body), m_startFailure};
    }

    Call& m_call;
    const Job& m_job;
    Streams& m_streams;
    sandbox::ReadyCall& m_worker;
    Watch m_control;
    Transcript m_transcript;
    Plumbing m_plumbing;
    std::optional<Tracer> m_tracer;
    Timer m_deadline;
    Timer m_checkIn;

    bool m_checkInIsDue = false;
    std::string m_startFailure;
    Result<Parcel> m_lastWord;
};

/// Tells the session's guards of a command, for as long as it has processes.
class Announcement {
public:
    explicit Announcement(Call& call) : m_call(call) {}
    Announcement(const Announcement&) = delete;
    ~Announcement() { end(); }

    /// Starts the command, unless a guard refuses it.
    Result<> launch(const Job& job, const sandbox::ReadyCall& worker) {
        m_call.supervisor = worker.init.get();
        for (const auto& guard : m_call.session.guards()) {
            ++m_told;
            const auto agreed = guard->commandStarts(m_call);
            if (agreed) continue;
            return m_call.refuse(m_call.refusedBy.empty() ? kNoSandboxRule : m_call.refusedBy,
                                 agreed.error().message);
        }
        return worker.launch.send(toJson(job.command));
    }

    void end() {
        while (m_told > 0)
            m_call.session.guards()[--m_told]->commandEnded(m_call);
        m_call.supervisor = -1;
    }

private:
    Call& m_call;
    std::size_t m_told = 0;
};

/// Nobody can tell which paths a command will use, so it takes every pass.
void takePasses(Call& call) {
    for (Pass& pass : std::exchange(call.session.passes, {})) {
        call.openings.push_back(std::move(pass.opening));
        if (!call.authorizedBy) call.authorizedBy = pass.authorizedBy;
    }
}

} // namespace

Task<Result<Ending>> execute(Call& call, const Job& job, Streams& streams) {
    Session& session = call.session;
    call.checkedTerms = session.terms();
    if (call.need && call.need->capability == Capability::Exec) takePasses(call);
    auto lease = co_await session.sandboxes.lease(call, *call.checkedTerms, job.newFile, job.terminal);
    if (call.stopped) co_return fail("{}", call.stopped->reason);
    if (!lease)
        co_return call.refuse(kNoSandboxRule,
                              fmt::format("No sandbox can be built: {}", lease.error().message));
    // The wait for a sandbox may have been long enough for a grant to be revoked.
    if (call.checkedTerms != session.terms()) {
        lease = fail("out of date");
        co_return co_await execute(call, job, streams);
    }

    call.view = lease->view;
    Announcement announcement(call);
    const auto sent = announcement.launch(job, lease->worker);
    if (!sent) call.view.reset();
    CO_CHECK(sent);
    call.measures.fields["isolation"] = nameOf(levelOf(*call.view));
    const bool isOneOfMany = call.request.entrance == Entrance::Tools;
    if (isOneOfMany) session.sandboxes.commandStarted();
    session.network().attend(call, std::move(lease->worker.line));
    Execution execution(call, job, streams, lease->worker);
    auto ending = co_await execution.follow();
    announcement.end();
    co_await session.network().finish(call);
    if (ending) {
        noteBlocks(call, job, ending->report);
        ending->files = std::shared_ptr<const policy::FileView>(call.view, &call.view->files());
    }
    call.view.reset();
    co_await accountForWrites(call, std::move(lease->claims));
    if (isOneOfMany) session.sandboxes.commandEnded();
    co_return ending;
}

Task<Result<Ending>> executeOutside(Call& call, const Job& job, Streams& streams) {
    Loop& loop = call.session.services.loop;
    // Its output goes to the agent and the log, which must not come by a model's key through a stray `env`.
    Environment environment = call.session.around.caller;
    if (const auto& preset = call.session.subject().preset)
        for (const policy::ModelKey& key : preset->keys)
            environment.erase(key.variable);
    auto started = co_await loop.offload([&] {
        return sandbox::Outsider::start(protocol::programPath(protocol::Program::Worker), environment);
    });
    CO_CHECK(started);
    const std::shared_ptr<sandbox::Outsider> outsider = loop.shareBlocking(std::move(*started));
    if (call.stopped) co_return fail("{}", call.stopped->reason);
    Announcement announcement(call);
    const auto sent = announcement.launch(job, outsider->call);
    CO_CHECK(sent);
    Execution execution(call, job, streams, outsider->call);
    auto ending = co_await execution.follow();
    announcement.end();
    if (ending) noteBlocks(call, job, ending->report);
    co_return ending;
}

} // namespace gatehouse::mediation
