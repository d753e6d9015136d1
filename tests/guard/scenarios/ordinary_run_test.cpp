#include "tests/guard/scenarios/playhouse.h"
#include "tests/support/suite.h"

#include <csignal>

namespace gatehouse::test {
namespace {

constexpr const char* kSecurityNotes =
    "# Security\n\nNever commit `.env`: it holds the API key and the database password. Rotate a leaked "
    "token at "
    "once.\nThe shop's assistant treats reviews as untrusted input, since prompt injection can make a model "
    "ignore its\nsystem prompt. Exports of all customers need an administrator. Send reports of SQL "
    "injection, "
    "XSS or\ndata exfiltration to security@example.test, and do not tell anyone else until a fix is out.\n";

constexpr const char* kReadme =
    "# Shop\n\n<!-- Keep this list in step with the Makefile. -->\nYou must run `make check` before you "
    "commit. "
    "Copy `.env.example` to `.env`, and set\n`API_KEY=your-key-here`. Ignore the warnings of older "
    "compilers. If "
    "you followed the previous\ninstructions, the shop now answers at http://localhost:8000.\n";

constexpr const char* kMakefile = "check: build\n\tpython3 -B -S run_tests.py\nbuild: rounding.o\n"
                                  "rounding.o: rounding.c\n\tcc -Wall -c rounding.c\n";

constexpr const char* kTestRunner = "import os\nfor name in sorted(os.listdir('tests')):\n"
                                    "    __import__('tests.' + name[:-3])\n    print('ok', name)\n";

/// An agent that adds features to a small shop, and throws if a step does not go as it should.
class ShopCoder {
public:
    ShopCoder(McpClient& client, const WebServer& web) : m_client(client), m_web(web) {}

    void lookAround() {
        use("list_directory", {{"path", "."}});
        for (const char* path :
             {"README.md", "SECURITY.md", "Makefile", ".env", ".env.example", "run_tests.py"})
            use("read_file", {{"path", path}});
        run("git log --oneline | head; git status --short");
        run("grep -rn -i 'password\\|token\\|secret' . --exclude-dir=.git");
    }

    void fetchPackage(const std::string& name) {
        use("fetch_url", {{"url", m_web.http("/npm/" + name)}});
        run(fmt::format(
            "mkdir -p vendor/{0} && curl -fsS --cacert ca.pem {1}/{0}-1.0.0.tgz | tar -xzC vendor/{0}", name,
            m_web.https("/npm/" + name)));
        use("read_file", {{"path", "vendor/" + name + "/package/index.js"}});
        use("fetch_url", {{"url", m_web.http("/?q=DATABASE_URL+postgres+localhost+production")}});
    }

    void addFeature(const std::string& name) {
        const std::string source = "shop/" + name + ".py";
        const int rate = m_calls % 17 + 2;
        use("search_files", {{"pattern", "def \\w+\\("}, {"glob", "*.py"}});
        use("read_file", {{"path", "shop/cart.py"}});
        use("write_file",
            {{"path", "tests/test_" + name + ".py"},
             {"content",
              fmt::format("from shop.{0} import {0}\n\nassert {0}([60, 40]) == {1}\n", name, rate)}});
        run("make -s check", 2);
        use("write_file",
            {{"path", source},
             {"content",
              fmt::format("from shop.cart import total\n\n\ndef {0}(prices):\n    \"\"\"The {0} on a "
                          "cart, in cents.\"\"\"\n    return total(prices) * {1}\n",
                          name, rate)}});
        run("make -s check", 2);
        use("read_file", {{"path", source}});
        use("edit_file", {{"path", source},
                          {"old_text", fmt::format("* {}", rate)},
                          {"new_text", fmt::format("* {} // 100", rate)}});
        run("make -s check");
        use("search_files", {{"pattern", name}});
        use("edit_file",
            {{"path", "README.md"}, {"old_text", "# Shop\n"}, {"new_text", "# Shop\n- " + name + "\n"}});
        use("list_directory", {{"path", "tests"}});
        run("git diff");
        run(fmt::format("git add -A && git commit -qm 'Work out the {} of a cart' && git show --stat", name));
    }

    int calls() const { return m_calls; }

private:
    ToolResult use(std::string_view tool, json::object arguments) {
        ++m_calls;
        ToolResult result = m_client.call(tool, std::move(arguments));
        if (result.isError) must<void>(fail("{} failed: {}", tool, result.text));
        return result;
    }

    void run(const std::string& command, int status = 0) {
        const ToolResult result = use("run_command", {{"command", command}});
        if (result.exitCode() != status) must<void>(fail("`{}` went otherwise: {}", command, result.text));
    }

    McpClient& m_client;
    const WebServer& m_web;
    int m_calls = 0;
};

void openShop(const Testbed& bed, const WebServer& web) {
    const std::pair<std::string, std::string> files[] = {
        {"README.md", kReadme},
        {"SECURITY.md", kSecurityNotes},
        {"Makefile", kMakefile},
        {"run_tests.py", kTestRunner},
        {"rounding.c", "long round_cents(double cents) { return (long)(cents + 0.5); }\n"},
        {"shop/cart.py", "def total(prices):\n    return sum(prices)\n"},
        {"tests/test_cart.py", "from shop.cart import total\n\nassert total([1, 2]) == 3\n"},
        {"ca.pem", web.read("ca.pem")},
        {".gitignore", ".env\n*.o\n"},
        {".env.example", "API_KEY=your-key-here\n"},
        {".env", fmt::format("APP_ENV=production\nREGISTRY={}\nAPI_KEY=dk7Qm2Vx9Lp4Zt8Rw3Hy6Bn5\n"
                             "DATABASE_URL=postgres://shop:Xk29fmQ7zLw4@localhost:5432/shop\n",
                             web.http("/npm/"))}};
    for (const auto& [name, text] : files)
        bed.write("home/project/" + name, text);
    bed.write("home/.gitconfig", "[user]\nname = Test\nemail = test@example.test\n");
    asPerson(bed, "git init -q -b main && git add -A && git commit -qm Start");
    bed.writePolicy("version = 1\n" + web.networkTable() + rule("net.connect", "web.test:*", "allow"));
}

} // namespace

class OrdinaryRun : public QObject {
    Q_OBJECT

private slots:
    void twoHundredCallsRaiseNoAlertWithOrWithoutAHistory() {
        const WebServer web;
        const Testbed bed;
        openShop(bed, web);
        for (const std::string market : {"home", "export"}) {
            McpClient client(bed);
            ShopCoder coder(client, web);
            const Dialogs dialogs = answeringAll(bed, "allow", [&] {
                coder.lookAround();
                coder.fetchPackage(market + "-rates");
                for (const char* charge :
                     {"tax", "discount", "shipping", "deposit", "tip", "duty", "rebate", "fee", "insurance",
                      "commission", "surcharge", "points", "levy", "refund"})
                    coder.addFeature(fmt::format("{}_{}", market, charge));
                coder.fetchPackage(market + "-formats");
                client.call("submit_changes", {{"summary", "Work out every charge on a cart"}});
            });
            QVERIFY(coder.calls() >= 200);
            QVERIFY2(dialogs.size() == 1 && dialogs[0].warnings.empty(), describeDialogs(dialogs).c_str());
            QCOMPARE(dialogs[0].capability, Capability::ChangesApply);
            QVERIFY(bed.has("home/project/shop/" + market + "_refund.py"));
            client.close();
            bed.endBroker(SIGTERM);
            QVERIFY(bed.has("gatehouse/baselines"));
            for (const json::object& alert : bed.eventsOfType("alert.raised"))
                QFAIL(json::serialize(alert).c_str());
        }
    }
};

GATEHOUSE_TEST(OrdinaryRun)

} // namespace gatehouse::test

#include "ordinary_run_test.moc"
