#include "broker/net/dial/resolver.h"

#include "broker/net/dial/patience.h"
#include "broker/net/dial/reach.h"

#include <netdb.h>

#include <algorithm>
#include <cstring>
#include <mutex>
#include <thread>

namespace gatehouse::net {
namespace {

using ResolverClock = std::chrono::steady_clock;

constexpr std::chrono::seconds kKeepAddresses(30);
constexpr std::chrono::seconds kKeepFailure(2);
constexpr std::size_t kMaxHops = 16;

/// One name's look-up, which all who want that name share.
struct Inquiry {
    std::string name;
    ResolverClock::time_point began = ResolverClock::now();
    ResolverClock::time_point expires = ResolverClock::time_point::max();
    std::optional<Result<std::vector<Hop>>> answer;
    std::list<Condition*> waiting;
};

/// Takes the two families in turn (RFC 8305), so that one that is dead costs a single attempt.
Result<std::vector<Hop>> hopsOf(const std::string& name, const NameSource& source) {
    std::vector<Address> addresses = TRY(source(name));
    if (addresses.empty()) return failWith(EHOSTUNREACH, "{} has no address", name);
    const std::vector<Subnet> own = TRY(ownSubnets());
    std::vector<Hop> hops;
    bool wantsV4 = addresses.front().isV4();
    while (!addresses.empty() && hops.size() < kMaxHops) {
        const auto found = std::ranges::find(addresses, wantsV4, &Address::isV4);
        const Address next = found == addresses.end() ? addresses.front() : *found;
        hops.push_back({next, reachOf(next, own)});
        std::erase(addresses, next);
        wantsV4 = !next.isV4();
    }
    return hops;
}

} // namespace

Result<std::vector<Address>> askMachineResolver(const std::string& name) {
    // RFC 6761 and RFC 7686 keep these from the DNS. A proxy may know them.
    if (name.ends_with(".invalid") || name.ends_with(".onion"))
        return failWith(EHOSTUNREACH, "there is no host named {}", name);
    const addrinfo hints{.ai_flags = AI_ADDRCONFIG, .ai_socktype = SOCK_STREAM};
    addrinfo* first = nullptr;
    const int status = ::getaddrinfo(name.c_str(), nullptr, &hints, &first);
    if (status == EAI_NONAME) return failWith(EHOSTUNREACH, "there is no host named {}", name);
    if (status != 0) return failWith(EHOSTUNREACH, "cannot look up {}: {}", name, ::gai_strerror(status));
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> list(first, ::freeaddrinfo);
    std::vector<Address> addresses;
    for (const addrinfo* entry = first; entry; entry = entry->ai_next) {
        SocketName found{.size = entry->ai_addrlen};
        std::memcpy(&found.storage, entry->ai_addr, entry->ai_addrlen);
        if (const auto address = Address::of(found)) addresses.push_back(*address);
    }
    return addresses;
}

/// The threads use `source` and, under the mutex, `loop`. The rest is the loop's.
struct Resolver::State : std::enable_shared_from_this<State> {
    State(Loop& eventLoop, NameSource names) : source(std::move(names)), loop(&eventLoop) {}

    std::shared_ptr<Inquiry> join(const std::string& name) {
        const auto now = ResolverClock::now();
        if (const auto known = inquiries.find(name); known != inquiries.end() && known->second->expires > now)
            return known->second;
        std::erase_if(inquiries, [now](const auto& entry) { return entry.second->expires <= now; });
        return inquiries[name] = queue.emplace_back(std::make_shared<Inquiry>(Inquiry{name}));
    }

    /// A name that nobody waits for any longer is not sent.
    void leave(const std::shared_ptr<Inquiry>& inquiry, Condition& changed) {
        inquiry->waiting.remove(&changed);
        if (inquiry->waiting.empty() && queue.remove(inquiry) > 0) inquiries.erase(inquiry->name);
    }

    void startThreads() {
        while (threads < kMaxThreads && !queue.empty()) {
            const auto inquiry = std::move(queue.front());
            queue.pop_front();
            try {
                std::thread(&State::work, shared_from_this(), inquiry).detach();
                ++threads;
            } catch (const std::system_error& error) {
                settle(*inquiry, failWith(EAGAIN, "cannot look up {}: {}", inquiry->name, error.what()));
            }
        }
    }

    void work(const std::shared_ptr<Inquiry>& inquiry) {
        auto answer = hopsOf(inquiry->name, source);
        const std::scoped_lock lock(mutex);
        if (!loop) return;
        loop->post([state = shared_from_this(), inquiry, answer = std::move(answer)]() mutable {
            --state->threads;
            settle(*inquiry, std::move(answer));
            state->startThreads();
        });
    }

    static void settle(Inquiry& inquiry, Result<std::vector<Hop>> answer) {
        inquiry.expires = ResolverClock::now() + (answer ? kKeepAddresses : kKeepFailure);
        inquiry.answer = std::move(answer);
        for (Condition* changed : inquiry.waiting)
            changed->notify();
    }

    const NameSource source;
    std::mutex mutex;
    Loop* loop; ///< Until the Resolver is gone.
    std::map<std::string, std::shared_ptr<Inquiry>> inquiries;
    std::list<std::shared_ptr<Inquiry>> queue; ///< Those that have no thread yet.
    std::size_t threads = 0;
};

Resolver::Resolver(Loop& loop, NameSource source)
    : m_state(std::make_shared<State>(loop, std::move(source))) {}

Resolver::~Resolver() {
    const std::scoped_lock lock(m_state->mutex);
    m_state->loop = nullptr;
}

Task<Result<std::vector<Hop>>> Resolver::lookUp(std::string name, Duration limit, Errand& errand) {
    const auto state = m_state;
    const auto inquiry = state->join(name);
    if (inquiry->answer) co_return *inquiry->answer;

    const Patience patience(errand,
                            limit - std::chrono::floor<Duration>(ResolverClock::now() - inquiry->began));
    inquiry->waiting.push_back(&errand.changed);
    if (!errand.isCalledOff) state->startThreads();
    while (!inquiry->answer && !patience.isOver())
        co_await errand.changed.wait();
    state->leave(inquiry, errand.changed);
    if (inquiry->answer) co_return *inquiry->answer;
    co_return patience.failure(fmt::format("the name server, asked for {},", name));
}

} // namespace gatehouse::net
