#include "broker/tools/submit_changes.h"

#include "broker/mediation/session.h"
#include "broker/protocol/text.h"
#include "broker/tools/built_in.h"

#include <algorithm>

namespace gatehouse::tools {
namespace {

constexpr std::size_t kLongestSummary = 16 * 1024;
constexpr std::size_t kMaxPathsInReply = 1000;
constexpr std::size_t kMaxPathsInText = 40;

constexpr Parameter kSubmitParameters[] = {{"summary", Type::Text, Presence::Required,
                                            "A few sentences for the user, on what you changed and why."}};
constexpr Signature kSubmitChanges{
    "submit_changes", "Submit your changes",
    "Your writes and commits are staged: the user's real files change only when the user applies them. Call "
    "this when your work is ready. It opens the review, waits, and tells you what was applied, what was left "
    "and what the user said.",
    kSubmitParameters};

/// What was staged when the agent asked, which is all that a yes covers.
struct Offer {
    std::shared_ptr<mediation::Submission> submission;
    std::vector<std::string> digests;
};

std::string remarkOn(const protocol::Change& change) {
    if (!change.conflict.empty()) return "  (in conflict: stays staged)";
    return change.risk.empty() ? "" : "  (risky: stays staged unless it is named)";
}

/// It ends with a hash of all the digests, so that the log has exactly what was offered.
std::string listingOf(const protocol::Review& review, const Offer& offer) {
    constexpr std::size_t kMaxLines = 500;
    std::string listing;
    std::size_t lines = 0;
    for (const protocol::Change& change : review.changes) {
        if (change.ignored || !change.denial.empty() || ++lines > kMaxLines) continue;
        const std::string from = change.from.empty() ? "" : protocol::printable(change.from) + " -> ";
        listing += fmt::format("{:<9}{}{}{}\n", nameOf(change.kind), from, protocol::printable(change.path),
                               remarkOn(change));
    }
    if (lines > kMaxLines) listing += fmt::format("and {} more\n", lines - kMaxLines);
    for (const protocol::Branch& branch : review.branches)
        listing +=
            fmt::format("commits  {} on {}\n", branch.commits.size(), protocol::printable(branch.name));
    return listing + "snapshot " + stage::sha256Of(json::serialize(toJson(offer.digests)));
}

json::array firstOf(const std::vector<std::string>& paths) {
    json::array first;
    for (const std::string& path : paths | std::views::take(kMaxPathsInReply))
        first.emplace_back(path);
    return first;
}

std::string sentenceOn(std::string_view heading, const std::vector<std::string>& paths) {
    if (paths.empty()) return {};
    std::string text = fmt::format("{} ({}):", heading, paths.size());
    for (const std::string& path : paths | std::views::take(kMaxPathsInText))
        text += " " + protocol::printable(path);
    return text + (paths.size() > kMaxPathsInText ? " …\n" : "\n");
}

json::object factsOf(const Call& call, const protocol::Receipt& receipt) {
    return {{"applied", firstOf(receipt.done)},
            {"left", firstOf(receipt.left)},
            {"commits", receipt.commits},
            {"truncated", std::max(receipt.done.size(), receipt.left.size()) > kMaxPathsInReply},
            {"message", call.personsMessage}};
}

class SubmitChanges : public BuiltIn {
public:
    SubmitChanges() : BuiltIn(kSubmitChanges) {}

    Output refusal(const Call& call) const override {
        const auto* offer = std::any_cast<Offer>(&call.toolState);
        if (!offer) return {};
        const mediation::Submission& submission = *offer->submission;
        Output output{factsOf(call, submission.receipt),
                      "\n" + sentenceOn("Discarded", submission.discarded) +
                          sentenceOn("Left staged", submission.receipt.left)};
        output.facts["discarded"] = firstOf(submission.discarded);
        return output;
    }

    Task<Result<std::optional<Need>>> planChecked(Call& call) override {
        Need need{.capability = Capability::ChangesApply,
                  .target = call.session.subject().workspace,
                  .reason = textAt(call.arguments(), "summary")};
        if (need.reason.size() > kLongestSummary)
            co_return badInput("The argument `summary` must be at most {} bytes.", kLongestSummary);
        mediation::Reviews& reviews = call.session.services.reviews;
        const auto review = co_await reviews.list(selectionOf(call));
        if (!review) co_return call.refuse("changes.unavailable", review.error().message);

        Offer offer{reviews.openSubmission(call.session.project)};
        for (const protocol::Change& change : review->changes) {
            if (change.ignored || !change.denial.empty()) continue;
            offer.digests.push_back(change.digest);
            offer.submission->receipt.left.push_back(change.path);
        }
        for (const protocol::Branch& branch : review->branches)
            offer.digests.push_back(branch.digest);
        if (offer.digests.empty()) co_return std::nullopt;
        need.details = listingOf(*review, offer);
        call.toolState = std::move(offer);
        co_return need;
    }

    Task<Result<Output>> run(Call& call) override {
        Result<protocol::Receipt> receipt;
        if (const auto* offer = std::any_cast<Offer>(&call.toolState))
            receipt = co_await settle(call, *offer);
        CO_CHECK(receipt);
        std::string text = sentenceOn("Applied", receipt->done) + sentenceOn("Left staged", receipt->left);
        if (receipt->commits > 0) text += fmt::format("Commits that arrived: {}\n", receipt->commits);
        for (const std::string& note : receipt->notes)
            text += note + "\n";
        Output output{factsOf(call, *receipt), text.empty() ? "Nothing is staged." : text};
        co_return output;
    }

private:
    static protocol::Selection selectionOf(const Call& call) {
        return {call.session.subject().agent, call.session.subject().workspace};
    }

    static Task<Result<protocol::Receipt>> settle(Call& call, const Offer& offer) {
        if (offer.submission->wasDealtWith) co_return offer.submission->receipt;
        protocol::Selection selection = selectionOf(call);
        selection.expect = offer.digests;
        mediation::Reviews::Actor actor = call.event(audit::EventType::ChangesApplied).fields;
        actor["by"] = "agent";
        if (call.authorizedBy) actor["authorized_by"] = *call.authorizedBy;
        const auto chooser = call.authorizedBy ? stage::Chooser::Answer : stage::Chooser::Automatic;
        auto receipt =
            co_await call.session.services.reviews.apply(std::move(selection), chooser, std::move(actor));
        if (!receipt)
            co_return fail("Nothing was applied, and the changes stay staged: {}", receipt.error().message);
        co_return receipt;
    }
};

} // namespace

void addSubmitChanges(mediation::Tools& tools) {
    tools.push_back(std::make_unique<SubmitChanges>());
}

} // namespace gatehouse::tools
