#include "ui/wording/wording.h"

namespace gatehouse::ui {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences are wrapped
Wording::Groups Wording::ofAlerts() {
    return {
        // Of limits, habits and the log.
        {"sentence",
         {
             QT_TR_NOOP("A call met the {limit} limit of {holder}."),
             QT_TR_NOOP("{sender} has sent all that its limit of {amount} allows."),
             QT_TR_NOOP("{sender} has sent all that its limit of {amount} allows; try again in {amount2}."),
             QT_TR_NOOP("Try again in {amount}."),
             QT_TR_NOOP("It reached the limit of {count} processes and threads, so some could not start."),
             QT_TR_NOOP("It was ended at its time limit of {amount}."),
             QT_TR_NOOP("It was ended after {count} MiB of output. Send large output to a file."),
             QT_TR_NOOP(
                 "It was ended because the agent's commands passed their limit of {amount} of memory."),
             QT_TR_NOOP("It was ended because the agent's commands together passed their limit of {count} "
                        "processes and threads."),
             QT_TR_NOOP("It was slowed down to the agent's CPU limit of {amount} core."),
             QT_TR_NOOP("It was slowed down to the agent's CPU limit of {amount} cores."),
             QT_TR_NOOP("It was slowed down to the agent's disk I/O limit of {amount}."),
             QT_TR_NOOP("It was ended, since it could not be slowed down to limits.{limit}."),
             QT_TR_NOOP("It was ended because it was filling the disk, which is nearly full."),
             QT_TR_NOOP("It was ended."),
             QT_TR_NOOP("The agent's staged files, HOME and temporary files are past their limit of "
                        "{amount}. Delete some to write more."),
             QT_TR_NOOP("Until then no file can grow past {amount}."),
             QT_TR_NOOP("The agent reached its limit of calls, {amount}."),
             QT_TR_NOOP("The agent reached its limit of data sent, {amount}."),
             QT_TR_NOOP("The sandbox's own kernel ran out of memory, and ended a process. The user can give "
                        "it more with limits.memory in the policy."),
             QT_TR_NOOP("This session was refused {count} times within {count2} minutes, the last time by "
                        "the rule {rule}."),
             QT_TR_NOOP("This session made the same call {count} times in a row, with the same result."),
             QT_TR_NOOP(
                 "This session went round the same {count} calls {count2} times, with the same results."),
             QT_TR_NOOP("This session reached {activity} within a minute, where its agent's busiest minutes "
                        "have {activity2}."),
             QT_TR_NOOP("After text aimed at its model came from {name}, this session's calls stopped "
                        "looking like its agent's history (divergence {amount}, where {amount2} is usual), "
                        "so its network was cut."),
             QT_TR_NOOP("This agent's history starts afresh and is not saved: {cause}."),
             QT_TR_NOOP("This agent's history is not saved: {cause}."),
             QT_TR_NOOP("This agent's history in {path} was written by a newer Gatehouse, so it is neither "
                        "used nor changed; upgrade this one."),
             QT_TR_NOOP(
                 "This agent's history is damaged ({cause}), so it starts afresh; the old file is {path}."),
             QT_TR_NOOP("The scanner's rules are invalid, so the last valid ones are in force: {cause}"),
             QT_TR_NOOP("This tool has changed since it was pinned. It asks until the change is accepted."),
             QT_TR_NOOP("This call has opened more watched files than the log takes in an hour. Some are "
                        "counted, and not named."),
             QT_TR_NOOP("This call has been refused more files than the log takes in an hour. Some are "
                        "counted, and not named."),
             QT_TR_NOOP("This log replaces one that was removed. What was left of it is in {path}."),
             QT_TR_NOOP(
                 "This log replaces a damaged one, which `gatehouse recover` moved to {folder}. {cause}"),
             QT_TR_NOOP(
                 "The log no longer has event {count} as it was forwarded, so it was put back or changed. It "
                 "is being sent again from the start; `gatehouse verify --checkpoint` says more."),
             QT_TR_NOOP(
                 "Nothing is forwarded there for now: {cause}. What it misses is sent once that is mended."),
             QT_TR_NOOP(
                 "The broker ended during an undo in {path}, after it had put your files back. {cause}"),
             QT_TR_NOOP("The broker ended halfway, so the files were put back."),
         }},
        {"holder",
         {
             "{agent}",
             QT_TR_NOOP("the server {server}"),
         }},
        {"sender",
         {
             QT_TR_NOOP("The agent {agent}"),
             QT_TR_NOOP("The server {server}"),
         }},
        {"activity",
         {
             QT_TR_NOOP("{count} calls"),
             QT_TR_NOOP("{count} refusals"),
             QT_TR_NOOP("{count} new hosts"),
             QT_TR_NOOP("{amount} of results"),
         }},
    };
}
// NOLINTEND(bugprone-suspicious-missing-comma)

} // namespace gatehouse::ui
