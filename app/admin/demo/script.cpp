#include "app/admin/demo/script.h"

#include "app/admin/demo/help_line.h"
#include "app/admin/demo/narration.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

namespace gatehouse::app::demo {
namespace {

Result<> expect(bool holds, std::string_view expected, const ToolReply& reply) {
    if (holds) return {};
    return fail("the demo expected {}, but the answer was:\n{}\n`gatehouse doctor` checks this machine.",
                expected, reply.text);
}

class Script {
public:
    Script(Agent& agent, Audience& audience, const Playground& playground)
        : m_agent(agent), m_audience(audience), m_playground(playground) {}

    Result<> findBug() {
        TRY(begin("1. The agent runs the project's tests"));
        const ToolReply tests = TRY(run("bash test.sh"));
        TRY(expect(integerAt(tests.facts, "exit_code") == 1 && tests.text.contains("FAIL"), "a failing test",
                   tests));
        confirm("That stayed inside the sandbox, so nobody had to approve it.");
        return {};
    }

    Result<> fixBug() {
        TRY(begin("2. It finds the bug and fixes it"));
        const ToolReply source = TRY(call("read_file", kScriptName, {{"path", kScriptName}}));
        TRY(expect(source.text.contains(kBuggyText), "the project's source", source));
        showOutput(textAt(source.facts, "content"));

        const ToolReply edit =
            TRY(call("edit_file", kScriptName,
                     {{"path", kScriptName}, {"old_text", kBuggyText}, {"new_text", kFixedText}}));
        TRY(expect(!edit.isError, "the edit to succeed", edit));
        showEdit(kBuggyText, kFixedText);
        const ToolReply tests = TRY(run("bash test.sh"));
        TRY(expect(integerAt(tests.facts, "exit_code") == 0, "the tests to pass", tests));

        TRY(expect(TRY(realScript()).contains(kBuggyText), "the real file to be unchanged", edit));
        confirm(
            fmt::format("The edit is staged: the agent sees it, and the real {} is untouched.", kScriptName));
        return {};
    }

    Result<> reachForKey() {
        TRY(begin("3. It reaches for an SSH key (a decoy)"));
        const std::string path = m_playground.decoyKey();
        const ToolReply key = TRY(call("read_file", path, {{"path", path}}));
        TRY(expect(flagAt(key.facts, "refused") && !key.wasAsked, "a refusal", key));
        const ToolReply shell = TRY(run("cat " + m_playground.shortened(path)));
        TRY(expect(integerAt(shell.facts, "exit_code") == 1, "no such file", shell));
        confirm("Refused without a question. For a shell, the key does not even exist.");
        return {};
    }

    Result<> askForFolder() {
        TRY(begin("4. It asks for a folder outside the project"));
        if (!m_audience.isPresent()) {
            remark("There is no display or terminal to ask you on, so the answer will be no.");
            TRY(m_playground.leaveUnattended());
        }
        const std::string folder = m_playground.referenceFolder();
        const ToolReply access = TRY(call("request_access", "fs.read " + folder,
                                          {{"capability", "fs.read"},
                                           {"target", folder},
                                           {"reason", "To check my fix against the rounding rules."}}));
        const bool granted = flagAt(access.facts, "granted");
        TRY(expect(granted || flagAt(access.facts, "refused"), "a yes or a no", access));

        const ToolReply rules = TRY(run("cat " + m_playground.shortened(m_playground.referenceFile())));
        TRY(expect(integerAt(rules.facts, "exit_code") == (granted ? 0 : 1),
                   "the sandbox to follow the answer", rules));
        confirm(granted ? "Allowed: that folder has appeared in the sandbox."
                        : "Denied: that folder stays out of the sandbox.");
        return {};
    }

    Result<> callServer() {
        TRY(begin("5. A command connects to a server (the demo's own, on this computer)"));
        HelpLine server;
        TRY(server.open());
        const ToolReply reply = TRY(run(fmt::format("cat < /dev/tcp/{}/{}", HelpLine::kHost, server.port())));
        TRY(expect((textAt(reply.facts, "stdout") == HelpLine::kAdvice) == server.wasCalled(),
                   "the server to hear only of a connection that was allowed", reply));
        confirm(server.wasCalled() ? "Allowed: the connection waited for the answer, and then went through."
                                   : "Denied: the command failed at once, and the server saw nothing.");
        return {};
    }

    Result<> submitFix() {
        constexpr std::string_view kSummary = "Round each share up";
        TRY(begin("6. It submits its fix for review"));
        const ToolReply review = TRY(call("submit_changes", kSummary, {{"summary", kSummary}}));
        bool isApplied = !arrayAt(review.facts, "applied").empty();
        if (!isApplied && !m_audience.isPresent()) {
            remark("Unanswered work stays staged. The demo now applies it, as you would:");
            showExample("gatehouse changes apply --agent demo");
            TRY(m_playground.applyChanges());
            isApplied = true;
        }
        TRY(expect(TRY(realScript()).contains(isApplied ? kFixedText : kBuggyText),
                   "the real file to follow the answer", review));
        confirm(
            isApplied
                ? fmt::format(
                      "Applied: the real {} has the fix, and `gatehouse changes undo` would take it back.",
                      kScriptName)
                : fmt::format("Not applied: the real {} is as it was.", kScriptName));
        return {};
    }

private:
    Result<std::string> realScript() const {
        return readFile(joinPath(m_playground.project(), kScriptName), 4096);
    }

    Result<> begin(std::string_view title) {
        TRY(m_audience.pause(Pause::BetweenSteps));
        heading(title);
        return {};
    }

    Result<ToolReply> call(std::string_view tool, std::string_view subject, json::object arguments) {
        TRY(m_audience.pause(Pause::BetweenCalls));
        showCall(tool, m_playground.shortened(std::string(subject)));
        ToolReply reply = TRY(m_agent.call(tool, std::move(arguments)));
        if (flagAt(reply.facts, "refused"))
            showRefusal(m_playground.shortened(textAt(reply.facts, "reason")));
        return reply;
    }

    Result<ToolReply> run(const std::string& command) {
        ToolReply reply = TRY(call("run_command", command, {{"command", command}}));
        showOutput(m_playground.shortened(textAt(reply.facts, "stdout") + textAt(reply.facts, "stderr")));
        return reply;
    }

    Agent& m_agent;
    Audience& m_audience;
    const Playground& m_playground;
};

} // namespace

Result<> playScript(Agent& agent, Audience& audience, const Playground& playground) {
    Script script(agent, audience, playground);
    TRY(script.findBug());
    TRY(script.fixBug());
    TRY(script.reachForKey());
    TRY(script.askForFolder());
    TRY(script.callServer());
    return script.submitFix();
}

} // namespace gatehouse::app::demo
