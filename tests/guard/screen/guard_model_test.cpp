#include "broker/guard/screen/judgement.h"
#include "tests/guard/screen/screen_bed.h"

#include <rapidcheck.h>

namespace gatehouse::test {
namespace {

std::string completionOf(std::string_view content) {
    return fmt::format(R"({{"choices": [{{"message": {{"content": {}}}}}]}})",
                       json::serialize(json::string(content)));
}

/// A model on loopback that gives one answer to everything.
struct ModelBed : ScreenBed {
    void use(std::string_view route, std::string_view more = {}) const {
        allow(fmt::format("[guard]\nmodel = {{ url = '{}', name = 'llama-guard'{} }}\n{}",
                          model.http(route, "127.0.0.1"), more, server("demo")));
    }
    void answerWith(std::string_view content) const {
        model.write("files/chat/completions", completionOf(content));
    }

    WebServer model;
};

} // namespace

class GuardModel : public QObject {
    Q_OBJECT

private slots:
    void readsOnlyAPlainVerdict() {
        for (const char* safe : {"safe", "\n\nSafe.", "**safe**\nIt is a search.",
                                 "<think>unsafe?</think>\nsafe", "Safety: Safe"})
            QVERIFY2(must(guard::readJudgement(completionOf(safe))).isSafe, safe);
        const guard::Judgement unsafe = must(guard::readJudgement(completionOf("unsafe\nS2,S14")));
        QVERIFY(!unsafe.isSafe);
        QVERIFY(unsafe.categories == std::vector<std::string>({"S2", "S14"}));
        for (const char* unclear : {"", "Safe? Hardly.", "not safe", "safe\nor unsafe", "safely"})
            QVERIFY2(!guard::readJudgement(completionOf(unclear)), unclear);
        QVERIFY(rc::check([](const std::string& before, const std::string& after) {
            RC_ASSERT(!guard::readJudgement(before).has_value());
            const auto judgement = guard::readJudgement(completionOf(before + "\nunsafe\n" + after));
            RC_ASSERT(!judgement.value_or(guard::Judgement()).isSafe);
        }));
    }

    void onlyAnInstructModelIsBriefed() {
        QCOMPARE(arrayAt(guard::questionForModel("Llama-Guard-3", guard::Direction::Request, "x"), "messages")
                     .size(),
                 1U);
        QCOMPARE(arrayAt(guard::questionForModel("qwen", guard::Direction::Request, "x"), "messages").size(),
                 2U);
    }

    void safePassesAndUnsafeAsks() {
        const ModelBed bed;
        QCOMPARE(bed.gatehouse({"secret", "set", "JUDGE"}, {.input = "decoy-token"}).status, 0);
        bed.use("/files", ", bearer = 'JUDGE'");
        bed.answerWith("safe");
        McpClient client(bed);
        asAgent(client, "cat plain.md");
        QVERIFY(bed.model.requests().empty());
        VERIFY_LACKS(client.call("demo__echo", {{"text", "hello"}}).text, "Gatehouse");
        const auto heard = bed.model.requests();
        QCOMPARE(heard.size(), 2U);
        VERIFY_CONTAINS(textAt(heard[0], "body"), "hello");
        QCOMPARE(textAt(objectAt(heard[0], "headers"), "authorization"), "Bearer decoy-token");
        VERIFY_CONTAINS(client.call("demo__act", stepsOf("['big', 200000]")).text, "only the first 96 KiB");

        bed.answerWith("unsafe\nS7");
        const auto id = client.start("demo__echo", {{"text", "hello"}});
        const protocol::ConsentRequest request = answerNext(bed, {"allow"});
        QCOMPARE(request.rule, "guard.model");
        VERIFY_CONTAINS(warningsOf(request), "unsafe (S7)");
        VERIFY_CONTAINS(client.finish(id).text, kWarned);
        QCOMPARE(bed.alerts("request").size(), 1U);
        QCOMPARE(bed.alerts("injection").size(), 1U);
    }

    void noAnswerAsks() {
        const ModelBed bed;
        bed.answerWith("It depends.");
        bed.use("/files");
        McpClient client(bed);
        for (const char* route : {"/files", "/status/500", "/reset", "/silent"}) {
            bed.use(route, ", timeout = '200ms'");
            const auto id = client.start("demo__echo");
            VERIFY_CONTAINS(warningsOf(answerNext(bed, {"allow"})), "could not judge this call");
            VERIFY_CONTAINS(client.finish(id).text, "could not judge this result");
        }
        QVERIFY(bed.alerts("injection").empty());
    }

    void aCancelledCallStopsWaiting() {
        const ModelBed bed;
        bed.use("/silent", ", timeout = '10m'");
        McpClient client(bed);
        const auto id = client.start("demo__echo");
        QVERIFY(eventually([&] { return !bed.model.requests().empty(); }));
        client.cancel(id);
        QVERIFY(eventually([&] { return !bed.eventsOfType("call.finished").empty(); }));
        QVERIFY(bed.pendingRequests().empty());
    }
};

GATEHOUSE_TEST(GuardModel)

} // namespace gatehouse::test

#include "guard_model_test.moc"
