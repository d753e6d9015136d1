#include "tests/e2e/gate/gate_bed.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

// Real programs, none of which is told about a proxy.
namespace gatehouse::test {

class GateClients : public QObject {
    Q_OBJECT

    /// The current row's command, and the server that it is for.
    struct Scene {
        Scene();
        int connections() const { return bed.web.connections() + ssh.connections(); }

        GateBed bed;
        SshServer ssh;
        std::string command;
        std::string target;
    };

    static void addClients();

private slots:
    void init();
    void waitsForTheAnswerAndThenSucceeds_data() { addClients(); }
    void waitsForTheAnswerAndThenSucceeds();
    void deniedItGivesUpAndTheServerSeesNothing_data() { addClients(); }
    void deniedItGivesUpAndTheServerSeesNothing();
};

void GateClients::addClients() {
    QTest::addColumn<QString>("program");
    QTest::addColumn<QString>("service");
    QTest::addColumn<QString>("script");
    const auto row = [](const char* name, const char* program, const char* service, const char* script) {
        QTest::newRow(name) << program << service << script;
    };

    row("curl", "curl", "https", "curl -fsS --cacert ca.pem $URL");
    row("curl, plain", "curl", "http", "curl -fsS $URL");
    row("wget", "wget", "https", "wget -O - --ca-certificate ca.pem $URL");
    row("wget, plain", "wget", "http", "wget -O - $URL");
    row("git over HTTPS", "git", "https", R"sh(
        git -c http.sslCAInfo=$PWD/ca.pem clone -q $URL/git/sample.git
        cut -d ' ' -f 1 sample/README)sh");
    row("git over SSH", "ssh", "ssh", R"sh(
        install -m 600 key /tmp/key
        GIT_SSH_COMMAND="ssh -i /tmp/key -o UserKnownHostsFile=$PWD/known_hosts" git clone -q $URL
        cut -d ' ' -f 1 sample/README)sh");
    row("urllib", "python3", "https", R"sh(
        SSL_CERT_FILE=ca.pem /usr/bin/python3 -c "import urllib.request as r
print(r.urlopen('$URL').read().decode(), end='')")sh");
    row("Node's fetch", "node", "https", R"sh(
        NODE_EXTRA_CA_CERTS=ca.pem node -e "fetch('$URL').then(r => r.text()).then(t => process.stdout.write(t))")sh");
    row("Java", "javac", "https", R"sh(
        echo 'import java.net.http.*; import java.security.*; import javax.net.ssl.*;
              class Get {
                  public static void main(String[] words) throws Exception {
                      var store = KeyStore.getInstance("JKS");
                      store.load(null);
                      store.setCertificateEntry("test", java.security.cert.CertificateFactory.getInstance("X.509")
                          .generateCertificate(new java.io.FileInputStream("ca.pem")));
                      var trust = TrustManagerFactory.getInstance("PKIX");
                      trust.init(store);
                      var tls = SSLContext.getInstance("TLS");
                      tls.init(null, trust.getTrustManagers(), null);
                      System.out.print(HttpClient.newBuilder().sslContext(tls).build().send(
                          HttpRequest.newBuilder(java.net.URI.create(words[0])).build(),
                          HttpResponse.BodyHandlers.ofString()).body());
                  }
              }' > Get.java
        java -XX:TieredStopAtLevel=1 Get.java $URL)sh");
    // With its own pauses between tries, and not the sandbox's, a denied npm would outlast the test's
    // patience.
    for (const char* service : {"https", "http"})
        row(qPrintable(QString("npm install, ") + service), "npm", service, R"sh(
            echo '{}' > package.json
            npm install --registry $URL/npm/ --cafile ca.pem first second >&2
            node -p "require('first').split(' ')[0]")sh");
    row("a raw socket", "bash", "raw", R"sh(
        exec 3<> /dev/tcp/${TARGET/:/\/}
        printf 'echo\nhello\n' >&3
        head -1 <&3)sh");
}

GateClients::Scene::Scene() {
    QFETCH(QString, service);
    QFETCH(QString, script);
    std::string url = service == "http" ? bed.web.http("") : bed.web.https("");
    target = service == "raw" ? bed.web.rawTarget() : url.substr(url.rfind('/') + 1);
    if (service == "ssh") {
        url = ssh.url(ssh.addRepository("sample"));
        target = ssh.target();
        bed.write("home/project/key", ssh.read("user_key"));
        bed.write("home/project/known_hosts", ssh.knownHosts());
    } else if (script.contains("git")) {
        bed.web.addRepository("sample");
    }
    command = fmt::format("set -e; URL={} TARGET={}\n{}", url, target, script.toStdString());
}

void GateClients::init() {
    QFETCH(QString, program);
    if (QStandardPaths::findExecutable(program).isEmpty()) QSKIP(qPrintable(program + " is not installed"));
}

void GateClients::waitsForTheAnswerAndThenSucceeds() {
    const Scene scene;
    McpClient client(scene.bed);
    const auto call = client.start("run_command", {{"command", scene.command}});
    QCOMPARE(scene.bed.awaitRequest().capability, Capability::NetConnect);
    QCOMPARE(scene.connections(), 0);

    answerNext(scene.bed, {"allow"});
    const ToolResult result = client.finish(call);
    QVERIFY2(result.exitCode() == 0, result.text.c_str());
    QCOMPARE(result.out(), "hello\n");
    QCOMPARE(notesOf(result), "");
    QCOMPARE(scene.bed.targetsAskedAbout(), scene.target);
}

void GateClients::deniedItGivesUpAndTheServerSeesNothing() {
    const Scene scene;
    McpClient client(scene.bed);
    const ToolResult result = runAnswered(scene.bed, client, scene.command, {"deny"});
    QVERIFY2(result.exitCode() > 0, result.text.c_str());
    VERIFY_LACKS(result.err(), "Retrying");
    VERIFY_CONTAINS(notesOf(result), scene.target);
    QCOMPARE(scene.connections(), 0);
    QCOMPARE(scene.bed.targetsAskedAbout(), scene.target);
}

GATEHOUSE_TEST(GateClients)

} // namespace gatehouse::test

#include "clients_test.moc"
