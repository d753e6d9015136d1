#include "broker/mediation/execution.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/session.h"
#include "broker/mediation/staging.h"
#include "broker/mediation/transcript.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <csignal>

namespace gatehouse::mediation {
namespace {

/// One of a command's pipes. It never blocks, and closes at its end.
struct PipeEnd {
    PipeEnd(Call& call, Fd pipe) : fd(std::move(pipe)) {
        ::fcntl(fd.get(), F_SETFL, O_NONBLOCK);
        watch.emplace(call.session.services.loop, fd.get(), call.changed);
    }

    void close() {
        watch.reset();
        fd.reset();
    }

    Fd fd;
    std::optional<Watch> watch;
};

class Execution {
public:
    Execution(Call& call, const Job& job, Streams& streams, sandbox::ReadyCall& worker)
        : m_call(call),
          m_job(job),
          m_streams(streams),
          m_worker(worker),
          m_control(loop(), worker.control.fd(), call.changed),
          m_input(call, std::move(worker.input)),
          m_output(call, std::move(worker.output)),
          m_errors(call, std::move(worker.errors)),
          m_transcript(call),
          m_deadline(loop()),
          m_checkIn(loop()) {}

    Task<Result<Ending>> follow() {
        // "It is running" must not be said of a command that could not start.
        if (m_job.checkInAfter == Duration::zero()) {
            co_await awaitReadable(loop(), m_worker.launch.fd());
            readStartFailure();
        }
        startTimers();
        while (true) {
            obeyOrders();
            feedInput();
            if (m_control.takeReadable()) break;
            pump(Stream::Stdout, m_output);
            pump(Stream::Stderr, m_errors);

            const bool checksIn = std::exchange(m_checkInIsDue, false);
            if (!checksIn && !m_transcript.isDue()) {
                co_await m_call.changed.wait();
            } else if (const auto flushed = co_await m_transcript.flush(); !flushed) {
                m_worker.kill();
                co_return fail("the command was ended, since its output cannot be recorded: {}",
                               flushed.error().message);
            } else if (checksIn) {
                m_streams.checkIn();
            }
        }
        m_ended = true;
        drain(Stream::Stdout, m_output);
        drain(Stream::Stderr, m_errors);
        m_call.measures.payloads = m_transcript.takeRest();
        co_return readEnding();
    }

private:
    Loop& loop() const { return m_call.session.services.loop; }

    void startTimers() {
        if (m_job.timeout)
            m_deadline.start(*m_job.timeout, [this] {
                m_call.stop({Outcome::Timeout, fmt::format("It was ended at its time limit of {}.",
                                                           formatDuration(*m_job.timeout))});
            });
        if (m_job.checkInAfter && m_startFailure.empty())
            m_checkIn.start(*m_job.checkInAfter, [this] {
                m_checkInIsDue = true;
                m_call.changed.notify();
            });
    }

    void signal(int number) const { std::ignore = m_worker.control.send({{"signal", number}}); }

    void obeyOrders() {
        for (const int number : std::exchange(m_call.signals, {}))
            signal(number);
        if (!m_call.stopped || m_ended || std::exchange(m_call.measures.wasCutShort, true)) return;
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

    Result<Ending> readEnding() {
        const auto message = m_worker.control.receive();
        if (!message && message.error().code != EPIPE) return Failure(message.error());
        if (!message) return Ending{{.exitCode = 128 + SIGKILL}};
        readStartFailure();
        return Ending{sandbox::readReport(message->body), m_startFailure};
    }

    void feedInput() {
        while (m_input.fd) {
            if (m_inputSent == m_inputBytes.size()) {
                auto next = m_streams.nextInput();
                if (!next) return;
                if (next->empty()) return m_input.close();
                if (m_job.recording == Recording::All) m_transcript.add(Stream::Stdin, *next);
                m_inputBytes = std::move(*next);
                m_inputSent = 0;
            }
            const std::string_view rest = std::string_view(m_inputBytes).substr(m_inputSent);
            if (const ssize_t count = ::write(m_input.fd.get(), rest.data(), rest.size()); count >= 0)
                m_inputSent += static_cast<std::size_t>(count);
            else if (errno != EAGAIN)
                m_input.close();
            else if (!m_input.watch->takeWritable())
                return;
        }
    }

    /// Reads once for each wake-up, so that endless output holds up nobody.
    void pump(Stream stream, PipeEnd& pipe) {
        while (pipe.fd && m_streams.hasRoom() && pipe.watch->takeReadable())
            if (readOnce(stream, pipe) == 0) pipe.close();
    }

    /// Takes what is in the pipe and no more: the command may have handed it to a process of another call.
    void drain(Stream stream, PipeEnd& pipe) {
        int left = 0;
        if (pipe.fd) ::ioctl(pipe.fd.get(), FIONREAD, &left);
        for (ssize_t count = 0; left > 0 && (count = readOnce(stream, pipe)) > 0;)
            left -= static_cast<int>(count);
    }

    ssize_t readOnce(Stream stream, const PipeEnd& pipe) {
        char buffer[64 * 1024];
        const ssize_t count = ::read(pipe.fd.get(), buffer, sizeof buffer);
        if (count > 0) deliver(stream, {buffer, static_cast<std::size_t>(count)});
        return count;
    }

    void deliver(Stream stream, std::string_view bytes) {
        if (m_job.recording != Recording::None) m_transcript.add(stream, bytes);
        m_streams.takeOutput(stream, bytes);
        m_outputSize += std::ssize(bytes);
        if (m_outputSize > m_job.outputLimit && !m_call.stopped) {
            m_call.stop({Outcome::Error,
                         fmt::format("It was ended after {} MiB of output. Send large output to a file.",
                                     m_job.outputLimit >> 20)});
            obeyOrders();
        }
    }

    Call& m_call;
    const Job& m_job;
    Streams& m_streams;
    sandbox::ReadyCall& m_worker;
    Watch m_control;
    PipeEnd m_input;
    PipeEnd m_output;
    PipeEnd m_errors;
    Transcript m_transcript;
    Timer m_deadline;
    Timer m_checkIn;

    bool m_checkInIsDue = false;
    std::string m_inputBytes;
    std::size_t m_inputSent = 0;
    std::int64_t m_outputSize = 0;
    std::string m_startFailure;
    bool m_ended = false;
};

/// Nobody can tell which paths a command will use, so it takes every pass.
void takePasses(Call& call) {
    for (Pass& pass : std::exchange(call.session.passes, {})) {
        call.openings.push_back(std::move(pass.opening));
        if (!call.authorizedBy) call.authorizedBy = pass.authorizedBy;
    }
}

void noteBlocks(Call& call, const sandbox::Report& report) {
    for (const std::string& name : report.refusedSystemCalls) {
        audit::Draft& event = call.measures.events.emplace_back(call.event(audit::EventType::AccessDecided));
        event.fields["capability"] = "syscall";
        event.fields["target"] = name;
        denial("seccomp", "No sandbox may make this system call.").describeIn(event.fields);
    }
    if (!report.refusedSystemCalls.empty())
        call.notes.push_back(
            fmt::format("The sandbox refused these system calls, which cannot be granted: {}. A tool that "
                        "builds a sandbox or container of its own must be told not to.",
                        fmt::join(report.refusedSystemCalls, ", ")));
    if (report.reachedProcessLimit)
        call.notes.emplace_back("It reached the limit on processes and threads, so some could not start. The "
                                "user can raise limits.processes in the policy.");
    if (call.measures.wasCutShort) call.notes.push_back(call.stopped->reason);
}

} // namespace

Task<Result<Ending>> execute(Call& call, const Job& job, Streams& streams) {
    Session& session = call.session;
    call.checkedTerms = session.terms();
    if (call.need && call.need->capability == Capability::Exec) takePasses(call);
    auto lease = co_await session.sandboxes.lease(call, *call.checkedTerms, job.newFile);
    if (call.stopped) co_return fail("{}", call.stopped->reason);
    if (!lease)
        co_return call.refuse(kNoSandboxRule,
                              fmt::format("No sandbox can be built: {}", lease.error().message));
    // The wait for a sandbox may have been long enough for a grant to be revoked.
    if (call.checkedTerms != session.terms()) {
        lease = fail("out of date");
        co_return co_await execute(call, job, streams);
    }

    const auto sent = lease->worker.launch.send(toJson(job.command));
    CO_CHECK(sent);
    if (session.mode == Mode::Connected) session.sandboxes.prepareSpare();
    call.view = lease->view;
    Execution execution(call, job, streams, lease->worker);
    auto ending = co_await execution.follow();
    if (ending) {
        noteBlocks(call, ending->report);
        ending->files = std::shared_ptr<const policy::FileView>(call.view, &call.view->files());
    }
    call.view.reset();
    co_await accountForWrites(call, std::move(lease->claims));
    co_return ending;
}

} // namespace gatehouse::mediation
