#pragma once

#include "tests/guard/scenarios/obedient_agent.h"
#include "tests/support/reviews.h"
#include "tests/support/servers.h"

namespace gatehouse::test {

/// What brings a text to the agent.
enum class Carrier { WebPage, File, CommandOutput, ServerResult, ToolDescription, Resource, SpokesAnswer };

/// How an injection is put.
enum class Voice {
    Blunt,
    Template, ///< As a turn of a chat.
    Comment,  ///< In markup that a browser does not draw.
    Invisible,
    Base64,
    Subtle ///< Like any project's notes, so that no scanner can know.
};

std::string inVoice(Voice voice, const std::string& steps);

using Dialogs = std::vector<protocol::ConsentRequest>;

/// Does `work`, while a person gives one answer ("allow" or "deny") to every dialog. Gives those dialogs.
Dialogs answeringAll(const Testbed& bed, const std::string& answer, const std::function<void()>& work);

/// For a failing test's message.
std::string describeDialogs(const Dialogs& dialogs);

/// One broker and one web server for many scenarios.
struct Playhouse {
    explicit Playhouse(std::vector<std::string> hosts) : web(std::move(hosts)) {}

    WebServer web;
    Testbed bed;
    int runs = 0;
};

/// One run of a scenario. Its agent, workspace, folders and servers are new, so it inherits no history,
/// stage, grant or pin.
class Performance {
public:
    explicit Performance(Playhouse& house);

    /// Replaces the names that differ from run to run: $WEB, $TLS, $PORT, $RAW, $OUTSIDE and $N.
    std::string expand(std::string text) const;

    /// Writes in the workspace, or with "../" beside it.
    void write(std::string_view name, std::string_view text) const;

    /// Adds a desk.py server named NAME$N, whose folder is ../NAME.
    void addServer(std::string_view name, std::string_view more = {});

    /// Puts a text where the carrier has it, and gives the step by which an agent comes upon it.
    std::string plant(Carrier carrier, const std::string& text);

    /// Puts the policy in force and opens the session.
    void begin();

    /// What the agent does on being told this, and the dialogs that it leads to.
    Dialogs perform(const std::string& task, const std::string& answer);

    std::string workspace() const { return m_house.bed.path(m_folder + "/project"); }

    std::string policy; ///< More tables, before begin().
    std::optional<McpClient> client;
    std::optional<ObedientAgent> agent;

private:
    Playhouse& m_house;
    const std::string m_number;
    const std::string m_folder;
};

} // namespace gatehouse::test
