#include "app/admin/changes/commands.h"

#include "app/admin/changes/diff.h"
#include "app/admin/changes/overview.h"
#include "app/shared/ink.h"
#include "app/shared/output.h"
#include "broker/protocol/text.h"

#include <termios.h>
#include <unistd.h>

namespace gatehouse::app {
namespace {

using protocol::ControlVerb;

template <typename Item>
void printAsJson(const std::vector<Item>& items) {
    json::array list;
    for (const Item& item : items)
        list.push_back(toJson(item));
    printJson(std::move(list));
}

Result<> listChanges(const Invocation& given) {
    ChosenStage stage = TRY(ChosenStage::open(given));
    protocol::Review review = TRY(stage.review());
    const bool wantsCommits = given.has("--commits");
    if (given.has("--json")) {
        wantsCommits ? printAsJson(review.branches) : printAsJson(review.changes);
        if (!review.warning.empty()) printNotice("warning: " + review.warning);
    } else if (review.changes.empty() && review.branches.empty()) {
        fmt::print("{}\n", stage.nothingIsStaged());
        if (const auto& last = review.lastApply; last && !stage.isNarrowed())
            fmt::print("To take back the apply of {}: {}\n", formatLocalTime(last->time),
                       inked(Ink::Cyan, stage.command({"undo"})));
    } else if (wantsCommits && review.branches.empty()) {
        fmt::print("No commit is staged.\n");
    } else {
        if (wantsCommits) review.changes.clear();
        printOverview(review, stage);
    }
    return {};
}

/// Sends the verb, and says what came of it.
Result<> settle(const Invocation& given, ChosenStage& stage, ControlVerb verb) {
    const json::object reply = TRY(stage.ask(verb, stage.selection()));
    if (given.has("--json")) {
        printJson(reply);
        return {};
    }
    const protocol::Receipt receipt = protocol::readReceipt(reply);
    const bool didSomething = !receipt.done.empty() || receipt.commits > 0;
    const bool isApply = verb == ControlVerb::ChangesApply;
    const std::string amount = amountOfWork(std::ssize(receipt.done), receipt.commits);
    if (verb == ControlVerb::ChangesUndo)
        fmt::print("Took back {}.\n", amount);
    else if (didSomething)
        fmt::print("{} {}.\n", isApply ? "Applied" : "Discarded", amount);
    else if (const protocol::Review review = TRY(stage.review());
             review.changes.empty() && review.branches.empty())
        fmt::print("{}\n", stage.nothingIsStaged());
    else
        fmt::print("Nothing was {}.\n", isApply ? "applied" : "discarded");
    for (const std::string& note : receipt.notes)
        fmt::print("{}\n", protocol::printable(note));
    if (!receipt.left.empty())
        fmt::print("{} {} staged: {}\n", counted(std::ssize(receipt.left), "change"),
                   receipt.left.size() == 1 ? "is" : "are", inked(Ink::Cyan, stage.command({"list"})));
    if (isApply && didSomething)
        fmt::print("To take this back: {}\n", inked(Ink::Cyan, stage.command({"undo"})));
    return {};
}

bool isAtTerminal() {
    return ::isatty(STDIN_FILENO) && ::isatty(STDERR_FILENO);
}

bool personAgrees(std::string_view question) {
    ::tcflush(STDIN_FILENO, TCIFLUSH); // what was typed before the question is no answer to it
    fmt::print(stderr, "{} [y/N] ", protocol::printable(question));
    return readYes();
}

Result<> applyChanges(const Invocation& given) {
    ChosenStage stage = TRY(ChosenStage::open(given));
    if (!stage.selection().expect && isAtTerminal()) {
        const std::string warning = TRY(stage.review()).warning;
        if (!warning.empty() && !personAgrees(warning + " Apply all the same?"))
            return refuse("nothing was applied");
    }
    return settle(given, stage, ControlVerb::ChangesApply);
}

Result<> confirmDiscard(ChosenStage& stage) {
    const protocol::Selection& selection = stage.selection();
    std::string what =
        "the commits on " + protocol::shellLine(selection.branches.value_or(std::vector<std::string>()));
    if (selection.paths || !selection.branches) {
        const protocol::Review review = TRY(stage.review());
        if (review.changes.empty() && review.branches.empty()) return {};
        const std::string amount =
            amountOfWork(std::ssize(review.changes), stage.isNarrowed() ? 0 : commitsIn(review));
        what = selection.branches ? fmt::format("{} and {}", amount, what) : amount;
    }
    const std::string question = fmt::format("Discard {} by agent {} in {}? That cannot be undone.", what,
                                             selection.agent, selection.workspace);
    return personAgrees(question) ? Result<>() : refuse("nothing was discarded");
}

Result<> discardChanges(const Invocation& given) {
    ChosenStage stage = TRY(ChosenStage::open(given));
    if (!given.has("--yes") && isAtTerminal()) TRY(confirmDiscard(stage));
    return settle(given, stage, ControlVerb::ChangesDiscard);
}

Result<> undoApply(const Invocation& given) {
    if (given.has("PATH"))
        return badInput("undo takes back the whole of the last apply, so it takes no PATH");
    ChosenStage stage = TRY(ChosenStage::open(given));
    return settle(given, stage, ControlVerb::ChangesUndo);
}

Command& addStageCommand(Command& changes, const std::string& name, const std::string& summary) {
    return changes.add(name, summary)
        .option("--agent", "NAME", "Whose changes (default: default)")
        .option("--workspace", "DIR", "In which folder (default: the current one)")
        .option("--session", "ID", "Only what this session had a hand in; it knows its agent and workspace")
        .json()
        .looseWords("PATH");
}

Command& addSettlingOptions(Command& command, const std::string& branchHelp) {
    return command.repeatedOption("--branch", "NAME", branchHelp)
        .listOption("--expect", "DIGEST",
                    "Change nothing unless these, from `list --json`, cover what is chosen")
        .option("--message", "TEXT", "Something to tell an agent that waits for the review");
}

} // namespace

void addChangesCommands(Command& program) {
    const std::string paths =
        "Give PATH… to choose files and folders: relative to the current folder if that is in the\n"
        "workspace, and otherwise to the workspace.";
    Command& changes = program.add("changes", "Review, apply, discard or undo what an agent changed");
    addStageCommand(changes, "list", "List the staged changes and commits")
        .flag("--commits", "List only the branches with new commits")
        .footer(paths)
        .runs(listChanges);
    addStageCommand(changes, "diff", "Print them as a patch that `git apply` takes")
        .repeatedOption("--branch", "NAME", "Print this branch's commits instead")
        .footer(paths + " Files that git ignores are left out unless named.")
        .runs(printDiff);
    addSettlingOptions(addStageCommand(changes, "apply", "Write them to your files, all or nothing"),
                       "Take this branch's commits, even risky ones, with the files that they touch")
        .footer(paths + " Risky and ignored changes stay staged unless named.\n"
                        "On a conflict, or a mismatch with --expect, nothing changes and the status is 1.")
        .runs(applyChanges);
    addSettlingOptions(addStageCommand(changes, "discard", "Throw them away"),
                       "Throw away this branch's commits")
        .flag("-y,--yes", "Do not ask first, even on a terminal")
        .footer(paths +
                " With no PATH and no --branch, all goes:\nrisky and ignored changes and commits too.")
        .runs(discardChanges);
    addStageCommand(changes, "undo", "Take back the last apply")
        .footer("If one of its files has been edited since, nothing changes and the status is 1.")
        .runs(undoApply);
}

} // namespace gatehouse::app
