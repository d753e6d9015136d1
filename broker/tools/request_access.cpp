#include "broker/tools/request_access.h"

#include "broker/net/gate.h"
#include "broker/protocol/text.h"
#include "broker/tools/places.h"

namespace gatehouse::tools {
namespace {

constexpr std::size_t kLongestReason = 4096;

constexpr Parameter kRequestAccessParameters[] = {
    {"capability", Type::Text, Presence::Required,
     "fs.read, fs.write, net.connect, net.listen or secret.use."},
    {"target", Type::Path, Presence::Required,
     "The file or folder, host:port, port, or secret's name. Ask for no more than you need."},
    {"reason", Type::Text, Presence::Required, "One sentence for the user, on why you need it."}};
constexpr Signature kRequestAccess{
    "request_access", "Ask for access",
    "Asks the user, and waits for the answer: to open a file or folder outside the workspace to your "
    "commands, or with net.listen to make your server's port reachable on their localhost. "
    "The file tools and connections ask by themselves; use net.connect only for a program that gives up "
    "waiting.",
    kRequestAccessParameters, Effect::Reads};

class RequestAccess : public BuiltIn {
public:
    explicit RequestAccess(net::Gate& gate) : BuiltIn(kRequestAccess), m_gate(gate) {}

    Output refusal(const Call&) const override { return {.facts = {{"granted", false}}}; }

    Task<Result<std::optional<Need>>> planChecked(Call& call) override {
        const json::object& arguments = call.arguments();
        const auto capability = enumAt<Capability>(arguments, "capability");
        if (!capability || !(targetIsPath(*capability) || usesNetwork(*capability)))
            co_return badInput("The argument `capability` must be fs.read, fs.write, net.connect, net.listen "
                               "or secret.use.");
        if (textAt(arguments, "reason").size() > kLongestReason)
            co_return badInput("The argument `reason` must be at most {} bytes; one sentence will do.",
                               kLongestReason);
        const std::string target = textAt(arguments, "target");
        Result<Need> need;
        if (targetIsPath(*capability))
            need = co_await pathNeed(call, *capability, target);
        else
            need = networkNeed(call, *capability, target);
        CO_CHECK(need);
        need->reason = textAt(arguments, "reason");
        co_return std::move(*need);
    }

    Task<Result<Output>> run(Call& call) override {
        const auto terms = targetIsPath(call.need->capability) ? keepPasses(call) : keepNetworkAccess(call);
        CO_CHECK(terms);
        Output output{{{"granted", true}, {"target", call.need->target}},
                      fmt::format("Granted: {} {}{}.", nameOf(call.need->capability),
                                  protocol::printable(call.need->target), *terms)};
        co_return output;
    }

private:
    static Task<Result<Need>> pathNeed(Call& call, Capability capability, std::string target) {
        auto need =
            co_await needForPath(call, capability == Capability::FsRead ? Use::Read : Use::ChangeOrCreate,
                                 absolutePath(call, target));
        CO_CHECK(need);
        if (*need) co_return std::move(**need);
        co_return call.refuse("path.missing",
                              "There is nothing at this path to open. The sandbox has a /tmp of its own; "
                              "in the user's, ask for one file or folder.");
    }

    Result<Need> networkNeed(Call& call, Capability capability, const std::string& target) const {
        if (capability == Capability::NetListen) {
            const Port port = TRY(protocol::parsePort(target));
            return Need{capability, std::to_string(port)};
        }
        if (capability == Capability::NetConnect) {
            const auto endpoint = TRY(protocol::Endpoint::parse(target, protocol::kHttpsPort));
            if (!protocol::isLocalHost(endpoint.host)) return m_gate.needFor(endpoint);
            return badInput(
                "localhost is this session's own, and needs no approval. The user's machine is {}.",
                protocol::kDesktopHost);
        }
        auto hosts = m_gate.wallet.hostsOf(target, *call.session.services.policy.current());
        if (!hosts)
            return call.refuse("secret.missing",
                               "This agent has no such secret. The user can store one with `gatehouse secret "
                               "set`, and list it under `secrets` in the policy.");
        return Need{.capability = capability, .target = target, .recipients = std::move(*hosts)};
    }

    static Result<std::string> keepPasses(Call& call) {
        for (const policy::Opening& opening : call.openings)
            if (std::ranges::count(call.session.passes, opening, &mediation::Pass::opening) == 0)
                call.session.passes.push_back({opening, call.authorizedBy});
        const bool isOnce =
            std::ranges::count(call.openings, policy::Basis::Answer, &policy::Opening::basis) > 0;
        return isOnce ? ", for one call: your next command, or a file tool that needs it" : "";
    }

    Result<std::string> keepNetworkAccess(Call& call) const {
        const Need& need = *call.need;
        if (need.capability == Capability::NetListen) {
            TRY(m_gate.publish(call, TRY(protocol::parsePort(need.target)), call.ruling));
            return fmt::format(
                ". The user can reach it at localhost:{} while a command of yours listens there",
                need.target);
        }
        if (!call.ruling.isOnce) return "";
        call.session.vouchers.push_back({need.capability, need.target, call.authorizedBy});
        for (const std::string& secret : call.ruling.secrets)
            call.session.vouchers.push_back({Capability::SecretUse, secret, call.authorizedBy});
        return ", for the next call that uses it";
    }

    net::Gate& m_gate;
};

} // namespace

void addRequestAccess(mediation::Tools& tools, net::Gate& gate) {
    tools.push_back(std::make_unique<RequestAccess>(gate));
}

} // namespace gatehouse::tools
