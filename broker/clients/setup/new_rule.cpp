#include "broker/clients/setup/new_rule.h"

#include "broker/clients/setup/writing.h"
#include "broker/policy/explanation.h"
#include "broker/policy/load.h"

namespace gatehouse::setup {
namespace {

/// After a blank line, and with the line ends that the file has.
std::string withTable(std::string text, std::string_view table) {
    const std::string lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    if (!text.empty() && !text.ends_with('\n')) text += lineEnd;
    if (!text.empty() && !text.ends_with(lineEnd + lineEnd)) text += lineEnd;
    for (const char byte : table)
        text += byte == '\n' ? std::string_view(lineEnd) : std::string_view(&byte, 1);
    return text;
}

} // namespace

Result<> addRule(const protocol::Home& home, const policy::Subject& subject, const policy::Obstacle& obstacle,
                 std::string_view agreedTo) {
    const std::string file = home.policyFile();
    const policy::Sources before = TRY(policy::readSources(home));
    const policy::Remedy remedy = policy::remedyOnDisk(*TRY(policy::load(before, home)), subject, obstacle);
    if (remedy.cure != policy::Cure::Rule || remedy.toml() != agreedTo)
        return refuse("this is no longer the rule to add. {}", remedy.advice);

    const policy::Sources after{withTable(before.user.value_or("version = 1\n"), agreedTo), before.admin};
    if (const auto loaded = policy::load(after, home); !loaded)
        return badInput("the policy would not be valid with the rule at its end, so copy it in by hand: {}",
                        loaded.error().message);
    if (!checkWritable(file)) return badInput("{} is read-only; make it writable, and try again", file);
    const Result<> written = replaceAll({{file, before.user, after.user}});
    if (!written && written.error().code == EAGAIN) return fail("{} has just changed; try again", file);
    return written;
}

} // namespace gatehouse::setup
