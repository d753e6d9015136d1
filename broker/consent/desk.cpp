#include "broker/consent/desk.h"

#include "broker/protocol/frame.h"
#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::consent {
namespace {

/// All that a person sees and that an answer binds, so one answer can stand for both.
bool areIdentical(const ConsentRequest& one, const ConsentRequest& other) {
    const auto shown = [](const ConsentRequest& request) {
        return std::tie(request.agent, request.workspace, request.tool, request.capability, request.target,
                        request.details, request.reason, request.rule, request.rememberable, request.warnings,
                        request.secrets, request.resolvedFrom, request.recipients, request.server,
                        request.arguments, request.description, request.toolChange, request.startedBy,
                        request.isolation);
    };
    // One yes runs one unsandboxed command.
    return shown(one) == shown(other) && one.capability != Capability::HostExec;
}

bool nestsDeeper(const json::value& value, std::size_t levels);

bool nestsDeeper(const json::object& object, std::size_t levels) {
    return levels == 0 || std::ranges::any_of(object, [&](const auto& member) {
               return nestsDeeper(member.value(), levels - 1);
           });
}

bool nestsDeeper(const json::value& value, std::size_t levels) {
    if (value.is_object()) return nestsDeeper(value.get_object(), levels);
    if (!value.is_array()) return false;
    return levels == 0 || std::ranges::any_of(value.get_array(), [&](const json::value& item) {
               return nestsDeeper(item, levels - 1);
           });
}

/// Messages and the grants' file put levels around these. One that no longer parsed would take every other
/// request or grant with it.
Result<> checkDepth(const ConsentRequest& request) {
    constexpr std::size_t kDeepest = 100;
    static_assert(kDeepest < kMaxJsonDepth);
    const auto& change = request.toolChange;
    if (nestsDeeper(request.arguments, kDeepest) ||
        (change && (nestsDeeper(change->pinned, kDeepest) || nestsDeeper(change->offered, kDeepest))))
        return refuse(
            "Arguments or a tool's definition that nest more than {} levels cannot be shown to the user.",
            kDeepest);
    return {};
}

// All that waits must fit in one reply, and no agent may take all the room.
constexpr std::size_t kMostWaitingBytes = 56 * 1024 * 1024;
constexpr std::size_t kMostWaitingBytesPerAgent = 24 * 1024 * 1024;
static_assert(protocol::kMaxRequestBytes < kMostWaitingBytesPerAgent &&
              kMostWaitingBytes < protocol::kMaxFrameBytes);

std::size_t bytesToShow(const ConsentRequest& request) {
    return json::serialize(toJson(request)).size();
}

/// The values to which an answer is limited.
Result<json::object> chosenArguments(const ConsentRequest& request, const ConsentAnswer& answer) {
    constexpr std::size_t kMostBytes = 64 * 1024;
    json::object chosen;
    for (const std::string& name : answer.sameArguments) {
        const json::value* value = request.arguments.if_contains(name);
        if (!value)
            return badInput(
                R"(this call has no argument "{}"; `gatehouse consent list` shows those that it has)", name);
        chosen[name] = *value;
    }
    if (json::serialize(chosen).size() > kMostBytes)
        return badInput("an answer is remembered for at most {} KiB of values; choose shorter arguments",
                        kMostBytes >> 10);
    return chosen;
}

audit::Draft consentEvent(audit::EventType type, const ConsentRequest& request) {
    audit::Draft event{type,
                       {{"session", request.session},
                        {"agent", request.agent},
                        {"call", request.call},
                        {"tool", request.tool},
                        {"request", request.id}}};
    if (!request.server.empty()) event.fields["server"] = request.server;
    audit::addAccess(event.fields, request.capability, request.target);
    if (!request.secrets.empty()) event.fields["secrets"] = toJson(request.secrets);
    return event;
}

audit::Draft requestedEvent(const ConsentRequest& request) {
    audit::Draft event = consentEvent(audit::EventType::ConsentRequested, request);
    event.fields["rule"] = request.rule;
    event.payloads.push_back({"shown", protocol::printableJson(toJson(request))});
    return event;
}

/// Nothing that a person tells a spawned agent outlasts it.
Scope scopeFor(const Ticket& ticket, const ConsentAnswer& answer) {
    const bool isRemembered = answer.by != AnsweredBy::Grant && answer.scope != Scope::Once;
    return ticket.giver && isRemembered ? Scope::Session : answer.scope;
}

/// A yes to a host is one to the secrets that were shown with it. Each can be revoked by itself.
std::vector<Grant> withSecrets(Grant grant, const std::vector<std::string>& secrets) {
    std::vector<Grant> grants{grant};
    if (grant.decision != Decision::Allow) return grants;
    grant.capability = Capability::SecretUse;
    for (const std::string& name : secrets) {
        grant.id = protocol::newId('g');
        grant.target = name;
        grants.push_back(grant);
    }
    return grants;
}

} // namespace

Desk::Question::Question(Loop& loop, ConsentRequest first, Duration timeout)
    : request(std::move(first)), left(timeout), timer(loop) {
    request.id = protocol::newId('q');
}

ConsentRequest Desk::Question::shown() const {
    // The call that asked first may have gone.
    ConsentRequest now = tickets.empty() ? request : tickets.front()->request;
    now.count = std::ssize(tickets);
    now.held = !holders.empty();
    now.remaining =
        timer.isRunning() ? std::max(std::chrono::ceil<Duration>(deadline - Clock::now()), Duration()) : left;
    return now;
}

Result<std::shared_ptr<Desk::Question>> Desk::questionFor(const ConsentRequest& request, Duration timeout) {
    std::size_t fromAgent = 0;
    for (const auto& question : m_questions) {
        if (areIdentical(question->request, request)) return question;
        fromAgent += question->request.agent == request.agent;
    }
    if (fromAgent >= kMaxPerAgent)
        return refuse("This agent already has {} requests waiting. Try again when they are answered.",
                      kMaxPerAgent);
    std::size_t bytes = bytesToShow(request);
    std::size_t agentsBytes = bytes;
    for (const auto& question : m_questions) {
        const std::size_t size = bytesToShow(question->request);
        bytes += size;
        if (question->request.agent == request.agent) agentsBytes += size;
    }
    if (agentsBytes > kMostWaitingBytesPerAgent || bytes > kMostWaitingBytes)
        return refuse(
            "Requests that wait for the user may hold {} MiB for one agent and {} MiB in all. Send less, "
            "or try again when they are answered.",
            kMostWaitingBytesPerAgent >> 20, kMostWaitingBytes >> 20);
    return m_questions.emplace_back(std::make_shared<Question>(m_loop, request, timeout));
}

/// Where nobody is there to answer, the log still shows what would have been asked.
Task<Result<>> Desk::denyAtOnce(Ticket& ticket) {
    ticket.request.id = protocol::newId('q');
    const auto recorded = co_await m_log.record(requestedEvent(ticket.request));
    CO_CHECK(recorded);
    co_return co_await closeAlone(ticket, AnsweredBy::Timeout);
}

Task<Result<>> Desk::closeAlone(Ticket& ticket, AnsweredBy by) {
    Closing closing{{.id = ticket.request.id, .by = by}};
    closing.tickets.push_back(&ticket);
    co_return co_await close(std::move(closing));
}

Task<Result<>> Desk::submit(Ticket& ticket, Duration timeout) {
    for (const Asker* above = ticket.giver.get(); above; above = above->giver.get())
        ticket.request.startedBy.push_back(above->agent);
    const auto showable = checkDepth(ticket.request);
    CO_CHECK(showable);
    if (timeout == Duration::zero()) co_return co_await denyAtOnce(ticket);
    const auto found = questionFor(ticket.request, timeout);
    CO_CHECK(found);
    Question& question = **found;
    ticket.request.id = question.request.id;
    ticket.request.remaining = timeout;
    ++question.joining;
    const auto recorded = co_await m_log.record(requestedEvent(ticket.request));
    --question.joining;
    if (!recorded && question.tickets.empty() && question.joining == 0) m_questions.remove(*found);
    CO_CHECK(recorded);

    // An answer that came meanwhile was not about this call, which the person could not yet see.
    if (std::ranges::find(m_questions, *found) == m_questions.end())
        co_return co_await closeAlone(ticket, AnsweredBy::Withdrawn);
    question.tickets.push_back(&ticket);
    windClock(question);
    settleByGrants();
    co_return Result<>();
}

void Desk::withdraw(Ticket& ticket) {
    const auto question = find(ticket.request.id);
    if (!question || std::ranges::find((*question)->tickets, &ticket) == (*question)->tickets.end()) return;
    m_loop.spawn(closeUnattended(take(**question, {&ticket}, {.by = AnsweredBy::Withdrawn})));
}

Task<Result<>> Desk::answer(ConsentAnswer answer, Person by) {
    const auto question = find(answer.id);
    CO_CHECK(question);
    if (answer.scope != Scope::Once && !(*question)->request.rememberable)
        co_return badInput("the policy does not let this answer be remembered; answer it once");
    const auto chosen = chosenArguments((*question)->request, answer);
    CO_CHECK(chosen);
    Closing closing = take(**question, (*question)->tickets, std::move(answer));
    closing.by = std::move(by);
    const auto closed = co_await close(std::move(closing));
    settleByGrants();
    co_return closed;
}

Result<> Desk::hold(const std::string& id, const void* holder, bool held) {
    Question& question = *TRY(find(id));
    if (held ? question.holders.insert(holder).second : question.holders.erase(holder) > 0)
        windClock(question);
    return {};
}

void Desk::releaseHolds(const void* holder) {
    for (const auto& question : m_questions)
        if (question->holders.erase(holder) > 0) windClock(*question);
}

std::vector<ConsentRequest> Desk::waiting() const {
    std::vector<ConsentRequest> requests;
    for (const auto& question : m_questions)
        if (!question->tickets.empty()) requests.push_back(question->shown());
    return requests;
}

Result<Desk::Question*> Desk::find(const std::string& id) const {
    for (const auto& question : m_questions)
        if (question->request.id == id && !question->tickets.empty()) return question.get();
    return refuse("request {} is not waiting: it was answered, timed out or withdrawn", id);
}

/// Starts or stops the clock, as the holds say, and tells the consoles.
void Desk::windClock(Question& question) {
    if (!question.holders.empty()) {
        question.left = question.shown().remaining;
        question.timer.cancel();
    } else if (!question.timer.isRunning()) {
        question.deadline = Clock::now() + question.left;
        question.timer.start(question.left, [this, &question] {
            m_loop.spawn(closeUnattended(take(question, question.tickets, {.by = AnsweredBy::Timeout})));
        });
    }
    if (onRequested) onRequested(question.shown());
}

/// Takes tickets out of the queue at once, so that nothing can answer them twice.
Desk::Closing Desk::take(Question& question, std::vector<Ticket*> tickets, ConsentAnswer answer) {
    answer.id = question.request.id;
    Closing closing{answer, std::move(tickets), std::chrono::round<Duration>(Clock::now() - question.asked)};
    for (Ticket* ticket : closing.tickets)
        std::erase(question.tickets, ticket);
    if (!question.tickets.empty()) {
        windClock(question);
    } else {
        question.timer.cancel();
        m_questions.remove_if([&](const auto& each) { return each.get() == &question; });
        if (onSettled) onSettled(answer);
    }
    return closing;
}

void Desk::settleByGrants() {
    for (const auto& question : Questions(m_questions)) {
        if (!question->request.rememberable || question->request.toolChange) continue;
        for (Ticket* ticket : std::vector(question->tickets)) {
            const ConsentRequest& request = ticket->request;
            const Asker asker{request.agent, request.workspace, request.session, request.server,
                              ticket->giver};
            const Grant* grant = findGrant(m_grants.all(), asker, request.capability, request.target,
                                           request.arguments, currentTime());
            if (!grant) continue;
            Closing closing =
                take(*question, {ticket},
                     {.decision = grant->decision, .scope = grant->scope(), .by = AnsweredBy::Grant});
            closing.earlierAnswer = grant->authorizedBy;
            m_loop.spawn(closeUnattended(std::move(closing)));
        }
    }
}

Task<Result<>> Desk::close(Closing closing) {
    const ConsentAnswer& answer = closing.answer;
    std::vector<audit::Draft> events;
    for (const Ticket* ticket : closing.tickets) {
        audit::Draft& event =
            events.emplace_back(consentEvent(audit::EventType::ConsentAnswered, ticket->request));
        event.fields["decision"] = nameOf(answer.decision);
        event.fields["by"] = nameOf(answer.by);
        event.fields["scope"] = nameOf(scopeFor(*ticket, answer));
        event.fields["took_ms"] = closing.took.count();
        if (closing.by) event.fields["user"] = closing.by->user;
        if (closing.by) event.fields["program"] = closing.by->program;
        if (closing.earlierAnswer) event.fields["authorized_by"] = *closing.earlierAnswer;
        if (!answer.message.empty()) event.payloads.push_back({"message", answer.message});
    }
    const auto first = co_await m_log.record(std::move(events));
    Result<> closed = first ? Result<>() : Failure(first.error());
    if (closed && closing.by && answer.scope != Scope::Once) closed = co_await remember(closing, *first);

    audit::Seq seq = first.value_or(0);
    for (Ticket* ticket : closing.tickets) {
        const Settlement settlement{answer, closing.earlierAnswer.value_or(seq++)};
        ticket->settlement = closed ? Result<Settlement>(settlement) : Failure(closed.error());
        ticket->changed.notify();
    }
    co_return closed;
}

/// Nobody waits for this result but the tickets, which get it themselves.
Task<> Desk::closeUnattended(Closing closing) {
    std::ignore = co_await close(std::move(closing));
}

/// Makes one grant, or for "this session" one for each session that was waiting.
Task<Result<>> Desk::remember(const Closing& closing, audit::Seq firstAnswer) {
    const ConsentAnswer& answer = closing.answer;
    std::set<std::string> sessions;
    for (audit::Seq seq = firstAnswer; const Ticket* ticket : closing.tickets) {
        const ConsentRequest& request = ticket->request;
        const auto chosen = chosenArguments(request, answer);
        CO_CHECK(chosen);
        Grant grant{.id = protocol::newId('g'),
                    .agent = request.agent,
                    .workspace = request.workspace,
                    .capability = request.capability,
                    .target = request.target,
                    .decision = answer.decision,
                    .created = currentTime(),
                    .authorizedBy = seq++,
                    .server = request.server,
                    .arguments = *chosen};
        if (scopeFor(*ticket, answer) == Scope::Session) grant.session = request.session;
        if (answer.scope == Scope::Timed) grant.expires = grant.created + answer.lasts;
        if (!sessions.insert(grant.session).second) continue;
        for (Grant& each : withSecrets(std::move(grant), request.secrets)) {
            const auto added = co_await m_grants.add(std::move(each), *closing.by);
            CO_CHECK(added);
        }
    }
    co_return Result<>();
}

} // namespace gatehouse::consent
