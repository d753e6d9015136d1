#include "broker/tools/request_access.h"

#include "broker/mediation/session.h"
#include "broker/protocol/text.h"
#include "broker/tools/places.h"

namespace gatehouse::tools {
namespace {

constexpr std::size_t kLongestReason = 4096;

constexpr Parameter kRequestAccessParameters[] = {
    {"capability", Type::Text, Presence::Required, "fs.read or fs.write."},
    {"target", Type::Path, Presence::Required, "The file or folder. Ask for no more than you need."},
    {"reason", Type::Text, Presence::Required, "One sentence for the user, on why you need it."}};
constexpr Signature kRequestAccess{"request_access", "Ask for a file or folder",
                                   "Asks the user to open a file or folder outside the workspace to your "
                                   "commands, and waits for the answer. The file tools ask by themselves.",
                                   kRequestAccessParameters, Effect::Reads};

class RequestAccess : public BuiltIn {
public:
    RequestAccess() : BuiltIn(kRequestAccess) {}

    Output refusal(const Call&) const override { return {.facts = {{"granted", false}}}; }

    Task<Result<std::optional<Need>>> planChecked(Call& call) override {
        const json::object& arguments = call.arguments();
        const auto capability = enumAt<Capability>(arguments, "capability");
        if (!capability || !targetIsPath(*capability))
            co_return badInput(
                "The argument `capability` must be fs.read or fs.write; this version grants no other.");
        if (textAt(arguments, "reason").size() > kLongestReason)
            co_return badInput("The argument `reason` must be at most {} bytes; one sentence will do.",
                               kLongestReason);
        auto need =
            co_await needForPath(call, capability == Capability::FsRead ? Use::Read : Use::ChangeOrCreate,
                                 absolutePath(call, textAt(arguments, "target")));
        CO_CHECK(need);
        if (!*need)
            co_return call.refuse("path.missing",
                                  "There is nothing at this path to open. The sandbox has a /tmp of its own; "
                                  "in the user's, ask for one file or folder.");
        (*need)->reason = textAt(arguments, "reason");
        co_return need;
    }

    Task<Result<Output>> run(Call& call) override {
        for (const policy::Opening& opening : call.openings)
            if (std::ranges::count(call.session.passes, opening, &mediation::Pass::opening) == 0)
                call.session.passes.push_back({opening, call.authorizedBy});
        const bool isOnce =
            std::ranges::count(call.openings, policy::Basis::Answer, &policy::Opening::basis) > 0;
        Output output{
            {{"granted", true}, {"target", call.need->target}},
            fmt::format("Granted: {} {}{}.", nameOf(call.need->capability),
                        protocol::printable(call.need->target),
                        isOnce ? ", for one call: your next command, or a file tool that needs it" : "")};
        co_return output;
    }
};

} // namespace

void addRequestAccess(mediation::Tools& tools) {
    tools.push_back(std::make_unique<RequestAccess>());
}

} // namespace gatehouse::tools
