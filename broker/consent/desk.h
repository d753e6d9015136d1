#pragma once

#include "broker/consent/grant_book.h"

#include <list>
#include <set>

namespace gatehouse::consent {

using protocol::ConsentAnswer;
using protocol::ConsentRequest;

/// An answer, once the log has it.
struct Settlement {
    ConsentAnswer answer;
    audit::Seq authorizedBy = 0; ///< The event in which a person gave it.
};

/// One call's place in the queue.
struct Ticket {
    ConsentRequest request;             ///< As this call put it. The desk gives it its id.
    Condition& changed;                 ///< Told when it is settled.
    std::shared_ptr<const Asker> giver; ///< For a spawned agent, whose answers end with its session.
    std::optional<Result<Settlement>> settlement;
};

/// The requests that wait for a person. Identical ones share a question, and each call has its own events.
class Desk {
public:
    /// More different questions than this from one agent are refused, so that it cannot bury another's.
    static constexpr std::size_t kMaxPerAgent = 32;

    Desk(Loop& loop, audit::Recorder& log, GrantBook& grants) : m_loop(loop), m_log(log), m_grants(grants) {}

    /// Records the request and queues it. After a success, keep the ticket until it is settled.
    Task<Result<>> submit(Ticket& ticket, Duration timeout);

    /// Settles a ticket whose call no longer wants an answer, unless one is on its way.
    void withdraw(Ticket& ticket);

    /// Returns once the answer, and the grant that it makes, are durable.
    Task<Result<>> answer(ConsentAnswer answer, Person by);

    /// A request's clock stands while anyone holds it. `holder` only tells them apart.
    Result<> hold(const std::string& id, const void* holder, bool held);
    void releaseHolds(const void* holder);

    /// Oldest first.
    std::vector<ConsentRequest> waiting() const;

    std::function<void(const ConsentRequest&)> onRequested;
    std::function<void(const ConsentAnswer&)> onSettled;

private:
    using Clock = std::chrono::steady_clock;

    struct Question {
        Question(Loop& loop, ConsentRequest first, Duration timeout);
        ConsentRequest shown() const;

        ConsentRequest request;
        std::vector<Ticket*> tickets;
        int joining = 0; ///< Tickets whose request is being recorded.
        std::set<const void*> holders;
        Clock::time_point asked = Clock::now();
        Clock::time_point deadline;
        Duration left; ///< While the clock stands.
        Timer timer;
    };
    using Questions = std::list<std::shared_ptr<Question>>;

    /// What a question comes to, for some or all of its tickets.
    struct Closing {
        ConsentAnswer answer;
        std::vector<Ticket*> tickets;
        Duration took{};
        std::optional<Person> by;
        std::optional<audit::Seq> earlierAnswer;
    };

    Result<std::shared_ptr<Question>> questionFor(const ConsentRequest& request, Duration timeout);
    Task<Result<>> denyAtOnce(Ticket& ticket);
    Task<Result<>> closeAlone(Ticket& ticket, AnsweredBy by);
    Result<Question*> find(const std::string& id) const;
    void windClock(Question& question);
    Closing take(Question& question, std::vector<Ticket*> tickets, ConsentAnswer answer);
    void settleByGrants();
    Task<Result<>> close(Closing closing);
    Task<> closeUnattended(Closing closing);
    Task<Result<>> remember(const Closing& closing, audit::Seq firstAnswer);

    Loop& m_loop;
    audit::Recorder& m_log;
    GrantBook& m_grants;
    Questions m_questions;
};

} // namespace gatehouse::consent
