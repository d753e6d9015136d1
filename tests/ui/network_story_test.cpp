#include "tests/ui/desk.h"
#include "tests/ui/written_log.h"

namespace gatehouse::test {

/// What Sandbox Insights says about the network and the way out. The test writes the log.
class NetworkStoryTest : public QObject {
    Q_OBJECT

    using Type = audit::EventType;

private Q_SLOTS:
    void eachToolHasItsWords() {
        Desk desk;
        WrittenLog log(desk.home());
        const auto add = [&](const char* tool, json::object fields, const json::object& input) {
            fields.insert({{"tool", tool}, {"decision", "allow"}});
            log.add(log.startCall(std::move(fields), input), Type::CallFinished, {{"outcome", "ok"}});
        };
        add("fetch_url", toHost("other.test:443"),
            {{"url", "https://docs.test@other.test/a?b"}, {"method", "post"}});
        add("request_access", toHost("a.test:22"), {});
        add("request_access", {{"capability", "net.listen"}, {"target", "5173"}}, {});
        add("request_access", {{"capability", "secret.use"}, {"target", "API_KEY"}}, {});
        add("run_outside", {{"capability", "host.exec"}, {"sandboxed", false}}, {{"command", "docker ps"}});

        QWidget& window = desk.openWindow();
        for (const char* action : {"Fetched other.test/a · POST", "May connect to a.test:22",
                                   "Opened port 5173", "May use the secret API_KEY"})
            selectCall(window, action);
        awaitText(selectCall(window, "Unsandboxed · Ran docker ps"),
                  "The files and hosts that it touched are not.");
    }

    void answersStayWithTheirQuestions() {
        Desk desk;
        WrittenLog log(desk.home());
        const int call = startCommand(log);
        for (const char* host : {"a.test:443", "b.test:443"}) {
            log.add(call, Type::AccessDecided, toHost(host, {{"decision", "ask"}}));
            log.add(call, Type::ConsentRequested, toHost(host));
        }
        log.add(call, Type::ConsentAnswered, toHost("a.test:443", {{"decision", "deny"}, {"by", "timeout"}}));
        const QWidget& story =
            selectCall(desk.openWindow(), "Running npm ci · wants to connect to b.test:443");
        awaitText(story, "Connect to a.test:443\nDenied\nNo answer came in time");
        VERIFY_CONTAINS(textOf(story), "Connect to b.test:443\nNobody has answered yet.");
    }

    void aCommandThatWasRefusedAHostStillRan() {
        Desk desk;
        WrittenLog log(desk.home());
        const int call = startCommand(log);
        log.add(call, Type::ConsentRequested, toHost("a.test:443"));
        log.add(call, Type::ConsentAnswered, toHost("a.test:443", {{"decision", "deny"}, {"by", "cli"}}));
        log.add(call, Type::AccessDecided,
                toHost("b.test:25", {{"decision", "deny"}, {"reason", "No mail."}}));
        log.add(call, Type::CallFinished, {{"outcome", "ok"}, {"exit_code", 0}});
        const QWidget& story = selectCall(desk.openWindow(), "Ran npm ci · could not reach a.test:443");
        awaitText(story, "Partly blocked");
        VERIFY_CONTAINS(textOf(*part(story, "network")),
                        "a.test:443\nDenied when asked.\nb.test:25\nNo mail.");
    }

    void manyConnectionsAreSummedAndHideNoDecision() {
        Desk desk;
        WrittenLog log(desk.home());
        const int call = startCommand(log);
        const json::object closed = toHost("a.test:443", {{"bytes_sent", 1024},
                                                          {"bytes_received", 2048},
                                                          {"ending", "closed"},
                                                          {"secrets", json::array{"API_KEY"}}});
        log.add(call, Type::NetClosed, closed, {}, 3072);
        log.add(call, Type::NetClosed, toHost("a.test:443", {{"ending", "cut"}}));
        log.add(call, Type::NetRequest, {{"target", "a.test:443"}, {"method", "PUT"}},
                {{"url", "https://a.test/<b>\x1b"}}, 45);
        log.add(call, Type::AccessDecided, toHost("late.test:80", {{"decision", "allow"}}));

        const QWidget& story = selectCall(desk.openWindow(), "Running npm ci");
        awaitText(story, "a.test:443\n3,073 connections · 1 cut\n3.0 MiB sent, 6.0 MiB received");
        for (const char* words : {"API_KEY\nFor a.test:443", R"(PUT https://a.test/<b>\x1b)", "and 5 more",
                                  "Connect to late.test:80"})
            VERIFY_CONTAINS(textOf(story), words);

        log.add(call, Type::NetClosed, closed);
        Q_EMIT desk.console->link().logGrew();
        awaitText(story, "3,074 connections");
    }

private:
    static json::object toHost(const char* host, json::object fields = {}) {
        fields.insert({{"capability", "net.connect"}, {"target", host}});
        return fields;
    }

    static int startCommand(WrittenLog& log) {
        return log.startCall({{"capability", "exec"}, {"decision", "allow"}}, {{"command", "npm ci"}});
    }
};
GATEHOUSE_TEST(NetworkStoryTest)

} // namespace gatehouse::test

#include "network_story_test.moc"
