#include "app/admin/demo/audience.h"

#include "app/admin/demo/narration.h"
#include "app/shared/desktop.h"
#include "app/shared/output.h"
#include "app/shared/requests.h"
#include "broker/protocol/client.h"

#include <poll.h>
#include <termios.h>

namespace gatehouse::app::demo {
namespace {

constexpr Duration kPauseBetweenCalls{500};
constexpr Duration kPauseBetweenSteps{1500};

/// With these of Qt's platforms the console runs, but nobody could answer it or close it.
bool drawsNowhere() {
    const std::string platform = currentEnvironment()["QT_QPA_PLATFORM"];
    return platform.starts_with("offscreen") || platform.starts_with("minimal");
}

bool hasTerminal() {
    return ::isatty(STDOUT_FILENO) && ::tcgetpgrp(STDIN_FILENO) == ::getpgrp();
}

std::string_view promptFor(const protocol::ConsentRequest& request) {
    if (request.capability == Capability::ChangesApply) return "Apply? [y/N]";
    return request.suggestedScope() == Scope::Session ? "Allow for this session? [y/N]" : "Allow once? [y/N]";
}

} // namespace

Audience::Audience(protocol::Home home, const Fd& signals, Pace pace)
    : m_home(std::move(home)), m_signals(signals), m_pace(pace) {}

bool Audience::isPresent() const {
    return m_console || hasTerminal();
}

Result<> Audience::openConsole(Environment environment) {
    const auto path = findConsole();
    if (!path || drawsNowhere()) return {};
    Launch launch{.arguments = m_home.arguments(), .environment = std::move(environment), .newSession = true};
    launch.arguments.insert(launch.arguments.begin(), {*path, "--guest"});
    m_console = TRY(Process::start(launch));
    return {};
}

Result<> Audience::awaitConsoleClosed() {
    while (m_console)
        TRY(waitFor({}));
    return {};
}

Result<> Audience::pause(Pause length) {
    const Duration toRead = length == Pause::BetweenCalls ? kPauseBetweenCalls : kPauseBetweenSteps;
    TRY(waitFor({}, isPresent() && m_pace == Pace::Reading ? toRead : Duration::zero()));
    return {};
}

Result<> Audience::awaitServer(int server) {
    while (!TRY(waitFor({server}))) {
    }
    return {};
}

Result<> Audience::awaitAnswer(int server) {
    if (m_console) remark("Answer in the Gatehouse window. Either answer is fine.");
    while (m_console)
        if (TRY(waitFor({server}))) return {};
    TRY(answerHere(server));
    return awaitServer(server);
}

Result<std::optional<int>> Audience::waitFor(const std::vector<int>& descriptors, Duration patience) {
    std::fflush(stdout);
    std::vector<pollfd> watched{{m_signals.get(), POLLIN, 0},
                                {m_console ? m_console->handle().get() : -1, POLLIN, 0}};
    for (const int fd : descriptors)
        watched.push_back({fd, POLLIN, 0});
    TRY(check(TEMP_FAILURE_RETRY(::poll(watched.data(), watched.size(), static_cast<int>(patience.count()))),
              "wait"));
    if (watched[0].revents) return Failure(Error{"", Fault::Failed, EINTR});
    if (watched[1].revents) {
        if (m_console->wait(Duration::zero()) != 0)
            remark("The console could not be shown, so the demo goes on here.");
        m_console.reset();
        return std::nullopt;
    }
    const auto ready = std::ranges::find_if(watched, &pollfd::revents);
    return ready == watched.end() ? std::nullopt : std::optional(ready->fd);
}

Result<> Audience::answerHere(int server) {
    protocol::Client broker(TRY(protocol::connectToBroker(m_home, protocol::Door::Control)));
    const json::value waiting = TRY(broker.ask(protocol::ControlVerb::ConsentList));
    if (waiting.as_array().empty()) return {};
    const auto request = TRY(protocol::readConsentRequest(waiting.as_array().front().as_object()));

    protocol::ConsentAnswer answer{.id = request.id};
    if (hasTerminal()) {
        const auto decision = TRY(askInTerminal(request, server));
        if (!decision) return {};
        answer.decision = *decision;
        if (decision == Decision::Allow) answer.scope = request.suggestedScope();
    } else {
        answer.message = "Nobody is here to answer.";
    }
    const auto answered = broker.ask(protocol::ControlVerb::ConsentAnswer, toJson(answer));
    if (!answered && answered.error().fault != Fault::Refused) return Failure(answered.error());
    return {};
}

Result<std::optional<Decision>> Audience::askInTerminal(const protocol::ConsentRequest& request, int server) {
    ::tcflush(STDIN_FILENO, TCIFLUSH); // what was typed before the question is no answer to it
    question(describeRequest(request), promptFor(request));
    if (TRY(waitFor({server, STDIN_FILENO})) == server) {
        std::fputc('\n', stdout);
        return std::nullopt;
    }
    const bool isYes = readYes();
    std::fputc('\n', stdout);
    return isYes ? Decision::Allow : Decision::Deny;
}

} // namespace gatehouse::app::demo
