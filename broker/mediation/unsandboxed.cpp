#include "broker/mediation/unsandboxed.h"

#include <fmt/format.h>

namespace gatehouse::mediation {

policy::Verdict withoutSandbox(policy::Verdict verdict, const Need& need, Isolation required) {
    if (required != Isolation::Namespace && verdict.decision != Decision::Deny)
        return {Decision::Deny, "hook.isolation",
                fmt::format(R"(The policy gives this agent isolation = "{}", and a hooked client runs its )"
                            "own tools with no sandbox at all.",
                            nameOf(required))};
    const bool writes = need.capability == Capability::FsWrite;
    if (verdict.rule == "builtin.system")
        verdict.reason = "System folders and toolchains may not be changed.";
    if (!targetIsPath(need.capability) || verdict.decision == Decision::Deny) return verdict;

    if (!need.warnings.empty() && verdict.decision == Decision::Allow)
        verdict = {Decision::Ask, writes ? "hook.risky" : "hook.search",
                   writes ? "This file can run code unasked, and no review follows, so a person must decide."
                          : "The search would read what the policy holds back, so a person must decide."};
    if (!need.warnings.empty()) verdict.rememberable = false;
    if (writes && verdict.decision == Decision::Allow && verdict.rule == "default.fs.write")
        verdict.reason =
            "The workspace may be changed without asking. The client writes the real file at once.";
    return verdict;
}

} // namespace gatehouse::mediation
