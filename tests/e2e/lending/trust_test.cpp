#include "broker/protocol/text.h"
#include "tests/e2e/lending/lending_bed.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

/// Programs in a sandbox trust the gate and ca_files, with no option of their own.
class SandboxTrust : public QObject {
    Q_OBJECT

    std::optional<LendingBed> m_bed;

private slots:
    void initTestCase() {
        LendingBed& bed = m_bed.emplace();
        bed.bind({bed.web.httpsTarget()});
        bed.lendUnder(allowLending());
        bed.web.addRepository("repo");
    }
    void cleanupTestCase() { m_bed.reset(); }

    void aClientSendsTheSecret_data();
    void aClientSendsTheSecret() {
        QFETCH(std::string, script);
        McpClient client(*m_bed);
        if (client.run(fmt::format("command -v {}", QTest::currentDataTag())).exitCode() != 0)
            QSKIP("this program is not installed");
        for (const std::string_view host : {"web.test", "other.test"}) {
            const ToolResult result = client.run(
                fmt::format("cd $(mktemp -d); export URL={}; {}", m_bed->web.https("", host), script));
            QVERIFY2(result.exitCode() == 0, result.text.c_str());
            QCOMPARE(m_bed->lastHeader("host"), m_bed->web.httpsTarget(host));
            QCOMPARE(m_bed->lastHeader().ends_with(kLentValue), host == "web.test");
        }
    }

    void caFilesMayComeInAnyUsualForm() {
        const GateBed bed(allowTestHosts());
        const std::string pem = bed.web.read("ca.pem");
        std::string windows = "\xEF\xBB\xBF";
        for (const char byte : pem)
            windows += byte == '\n' ? "\r\n" : std::string(1, byte);
        std::string base64 = pem.substr(pem.find('\n'), pem.find("-----END") - pem.find('\n'));
        std::erase(base64, '\n');

        for (const std::string& form :
             {windows, protocol::fromBase64(base64).value(), bed.web.read("server.key") + pem}) {
            bed.web.write("ca.pem", form);
            McpClient client(bed);
            QCOMPARE(client.run("curl -sS " + bed.web.https()).out(), "hello\n");
            QCOMPARE(client.run("cat $NODE_EXTRA_CA_CERTS").out(), pem);
        }
    }

    void aBadCaFileIsNamed() {
        const GateBed bed(allowTestHosts());
        std::string damaged = bed.web.read("ca.pem");
        damaged.erase(damaged.find('\n'), 65);
        const auto complaint = [&] { return McpClient(bed).run("true").text; };
        for (const auto& [text, cause] : {std::pair<std::string, std::string>("", "no certificate"),
                                          {"some words\n", "no certificate"},
                                          {damaged, "a damaged certificate"}}) {
            bed.web.write("ca.pem", text);
            VERIFY_CONTAINS(complaint(), bed.web.authorityFile() + " holds " + cause);
        }
        QVERIFY(::unlink(bed.web.authorityFile().c_str()) == 0);
        VERIFY_CONTAINS(complaint(), "No such file or directory. Correct ca_files");
    }

    void withNothingToTrustNothingIsAdded() {
        const Testbed bed;
        QCOMPARE(McpClient(bed).run("echo $SSL_CERT_FILE$JAVA_TOOL_OPTIONS").out(), "\n");
    }
};

void SandboxTrust::aClientSendsTheSecret_data() {
    QTest::addColumn<std::string>("script");
    const auto add = [](const char* program, const char* script) {
        QTest::newRow(program) << std::string(script);
    };
    add("curl", R"(curl -fsS --oauth2-bearer "$TOKEN" $URL)");
    add("wget", R"(wget -nv --header "Authorization: Bearer $TOKEN" $URL)");
    add("git", R"(git -c http.extraHeader="Authorization: Bearer $TOKEN" clone $URL/git/repo.git &&
cd repo && git -c user.name=A -c user.email=a@web.test commit --allow-empty -m $URL &&
git -c http.extraHeader="Authorization: Bearer $TOKEN" push)");
    add("python3", R"(python3 -c '
import os, ssl, urllib.request as web
strict = ssl.create_default_context()
strict.verify_flags |= ssl.VERIFY_X509_STRICT
web.urlopen(web.Request(os.environ["URL"], headers={"Authorization": os.environ["TOKEN"]}), context=strict)')");
    add("node", R"(node -e 'fetch(process.env.URL, {headers: {Authorization: process.env.TOKEN}})')");
    add("npm", R"(npm install --no-audit --no-update-notifier --cache cache --registry $URL/npm/ \
"--${URL#https:}/npm/:_authToken=$TOKEN" greeter)");
    add("java", R"(cat > Get.java <<'END'
import java.net.URI;
import java.net.http.*;
class Get {
    public static void main(String[] words) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(words[0])).header("Authorization", words[1]);
        HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
END
java Get.java $URL "$TOKEN")");
}

GATEHOUSE_TEST(SandboxTrust)

} // namespace gatehouse::test

#include "trust_test.moc"
