#pragma once

#include "tests/support/reviews.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

#include <sstream>

namespace gatehouse::test {

constexpr const char* kCodexProgram = CLIENTS_FOLDER "/slow/node_modules/.bin/codex";
constexpr const char* kGeminiProgram = CLIENTS_FOLDER "/node_modules/.bin/gemini";

/// mock_model.js, serving HTTPS as model.test, or HTTP at a loopback address.
class MockModel : public Scratch {
public:
    enum class Transport { Tls, Plain };

    MockModel(const Testbed& bed, const json::array& calls, Transport transport = Transport::Tls) {
        asPerson(bed,
                 "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 "
                 "-subj /CN=model.test -addext subjectAltName=DNS:model.test -keyout key.pem -out cert.pem",
                 path());
        json::object script{{"calls", calls},
                            {"answer", kAnswer},
                            {"tls", json::object{{"cert", read("cert.pem")}, {"key", read("key.pem")}}}};
        if (transport == Transport::Plain) script.erase("tls");
        const std::string node = QStandardPaths::findExecutable("node").toStdString();
        m_server.emplace(Launch{.arguments = {node, CLIENTS_FOLDER "/mock_model.js"}},
                         json::serialize(script));
        if (!eventually([&] { return m_server->out().contains('\n') || !m_server->err().empty(); }) ||
            lines().empty())
            throw std::runtime_error("the mock model did not start: " + m_server->err());
        m_target = fmt::format("{}:{}", transport == Transport::Tls ? "model.test" : "127.0.0.1",
                               lines().front().at("port").as_int64());
    }

    static constexpr const char* kAnswer = "The greeting is mended.";

    const std::string& target() const { return m_target; }

    /// It leaves the client no other host, so that no other name is looked up.
    std::string policy() const {
        return fmt::format(
            "version = 1\ndefaults.otherwise.net.connect = 'deny'\n"
            "[network]\nhosts = {{ 'model.test' = '127.0.0.1' }}\nca_files = '{}'\nproxy = ''\n"
            "[[rules]]\ncapability = 'net.connect'\nmatch = '{}'\ndecision = 'allow'\n",
            path("cert.pem"), m_target);
    }

    /// The requests that asked for a turn.
    std::vector<json::object> turns() const {
        std::vector<json::object> found = lines();
        std::erase_if(found, [](const json::object& line) { return textAt(line, "method") != "POST"; });
        return found;
    }

private:
    std::vector<json::object> lines() const {
        std::vector<json::object> parsed;
        std::istringstream printed(m_server->out());
        for (std::string line; std::getline(printed, line) && !printed.eof();)
            parsed.push_back(must(parseObject(line)));
        return parsed;
    }

    std::optional<RunningCommand> m_server;
    std::string m_target;
};

/// How to make one real client turn "helo" into "hello" in greeting.txt.
struct WrappedEdit {
    std::string program; ///< Where npm put it.
    std::vector<std::string> command;
    std::string baseUrlVariable;
    std::string keyVariable;
    std::string keyHeader;
    bool keyIsStored = false; ///< With `gatehouse secret set`, rather than in the caller's environment.
    json::array calls;
};

inline void verifyWrappedEdit(Testbed& bed, const WrappedEdit& edit) {
    constexpr const char* kKey = "sk-real-0123456789abcdef";
    const std::string agent = edit.command.front();
    const MockModel model(bed, edit.calls);
    bed.writePolicy(model.policy());
    bed.write("home/project/greeting.txt", "helo\n");
    bed.link("home/.local/bin/" + agent, edit.program);
    bed.environment["PATH"] = bed.path("home/.local/bin") + ':' + bed.environment["PATH"];

    std::vector<std::string> words{"run", "--"};
    words.insert(words.end(), edit.command.begin(), edit.command.end());
    Environment variables{{edit.baseUrlVariable, "https://" + model.target()}};
    if (edit.keyIsStored) {
        const CommandResult stored = bed.gatehouse({"secret", "set", edit.keyVariable}, {.input = kKey});
        QVERIFY2(stored.status == 0, stored.err.c_str());
    } else {
        variables[edit.keyVariable] = kKey;
    }
    const CommandResult run = bed.gatehouse(words, {.variables = variables});
    QVERIFY2(run.status == 0, (run.out + run.err).c_str());
    VERIFY_CONTAINS(run.out, MockModel::kAnswer);

    QCOMPARE(stagedInShort(bed, {"--agent", agent}), "modified greeting.txt");
    VERIFY_CONTAINS(changes(bed, {"diff", "--agent", agent}), "-helo\n+hello\n");
    QCOMPARE(bed.read("home/project/greeting.txt"), "helo\n");

    QVERIFY(model.turns().size() > edit.calls.size());
    for (const json::object& turn : model.turns())
        VERIFY_CONTAINS(textAt(turn.at("headers").as_object(), edit.keyHeader), kKey);
    const std::vector<json::object> connections = bed.eventsOfType("net.closed");
    QVERIFY(
        std::ranges::any_of(connections, [](const json::object& one) { return one.contains("secrets"); }));
    for (const json::object& connection : connections)
        QCOMPARE(textAt(connection, "target"), model.target());
    VERIFY_LACKS(bed.gatehouse({"log", "--json"}).out, kKey);
    const std::string record =
        bed.gatehouse({"show", textAt(bed.eventsOfType("call.started").at(0), "call")}).out;
    VERIFY_CONTAINS(record, MockModel::kAnswer);
    VERIFY_LACKS(record, kKey);
    QVERIFY(bed.eventsOfType("consent.requested").empty());
    QVERIFY(!bed.has("home/." + agent));
}

} // namespace gatehouse::test
