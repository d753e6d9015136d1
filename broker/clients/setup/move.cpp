#include "broker/clients/setup/move.h"

#include "broker/clients/setup/credentials.h"
#include "broker/clients/setup/readables.h"
#include "broker/clients/setup/variables.h"
#include "broker/protocol/secret.h"
#include "broker/protocol/text.h"
#include "sandbox/host/probe.h"
#include "sandbox/host/variables.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <tuple>

namespace gatehouse::setup {
namespace {

using sandbox::host::matchesAny;

constexpr std::string_view kScripts = "*.js *.mjs *.cjs *.ts *.py *.rb *.php *.pl *.sh *.jar *.dll";
constexpr std::string_view kEngines = "docker docker-compose podman nerdctl flatpak";

std::string inCapitals(std::string text) {
    std::ranges::transform(text, text.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::toupper(letter)); });
    return text;
}

/// A number or a flag where a text belongs is read as the clients read it.
std::string spelledPlainly(const json::value& value) {
    return value.is_string() ? std::string(value.get_string()) : json::serialize(value);
}

class Mover {
public:
    Mover(const ServerEntry& entry, std::string name, Client client, const protocol::Home& home,
          const std::function<bool(const std::string&)>& isTaken)
        : m_settings(entry.settings),
          m_name(std::move(name)),
          m_client(client),
          m_isTaken(isTaken),
          m_readables(home),
          m_project(entry.project),
          m_seesWorkspace(!entry.project.empty()) {}

    Result<Move> plan() && {
        TRY(checkShapes());
        const std::string url = textAt(m_settings, m_settings.contains("httpUrl") ? "httpUrl" : "url");
        TRY(url.empty() ? planProgram() : planRemote(url));
        m_move.table["agents"] = toJson(Keys{std::string(nameOf(m_client))});
        if (!m_project.empty()) m_move.table["workspaces"] = toJson(Keys{TRY(asLiteral(m_project))});
        return std::move(m_move);
    }

private:
    /// A value of another kind would be left behind without a word.
    Result<> checkShapes() const {
        constexpr std::tuple<const char*, json::kind, const char*> kShapes[] = {
            {"command", json::kind::string, "one text in quotes"},
            {"cwd", json::kind::string, "one text in quotes"},
            {"args", json::kind::array, "a list in [ ]"},
            {"env", json::kind::object, "a table of names and values"},
            {"headers", json::kind::object, "a table of names and values"},
            {"http_headers", json::kind::object, "a table of names and values"},
            {"disabled", json::kind::bool_, "true or false, without quotes"},
            {"disabled_tools", json::kind::array, "a list in [ ]"},
            {"disabledTools", json::kind::array, "a list in [ ]"},
            {"excludeTools", json::kind::array, "a list in [ ]"}};
        for (const auto& [key, kind, shape] : kShapes)
            if (const json::value* value = m_settings.if_contains(key);
                value && !value->is_null() && value->kind() != kind)
                return refuse(R"(its "{}" must be {}; correct it, and connect again)", key, shape);
        return {};
    }

    Result<> planRemote(const std::string& written) {
        const Expansion url = TRY(expand(written));
        if (textAt(m_settings, "type") == "sse" || url.text.ends_with("/sse"))
            return refuse(
                "it uses the old SSE transport; give its Streamable HTTP address, and connect again");
        for (const char* key : {"oauth", "auth", "authProviderType", "scopes", "oauth_resource"})
            if (m_settings.contains(key))
                return refuse("it signs in with OAuth, which only the client can do");
        if (m_settings.contains("headersHelper") || m_settings.contains("http_headers_helper"))
            return refuse("a command makes its headers, which only the client can run");
        if (url.hasCredential || isCredential("", url.text))
            return refuse(
                "its URL holds a credential, which the policy and the log would show; put it in a header");
        m_move.table["url"] = url.text;

        json::object headers;
        for (const auto& [header, value] : TRY(remoteHeaders())) {
            const bool isAuthorization = inCapitals(header) == "AUTHORIZATION";
            if (isAuthorization && inCapitals(value.text).starts_with("BEARER "))
                m_move.table["bearer"] = carryHeader(url.text, header, "TOKEN", value.text.substr(7));
            else if (isAuthorization || value.hasCredential || isCredential(header, value.text))
                headers[header] = "${" + carryHeader(url.text, header, header, value.text) + '}';
            else
                headers[header] = value.text;
        }
        if (!headers.empty()) m_move.table["headers"] = std::move(headers);
        return {};
    }

    Result<std::map<std::string, Expansion>> remoteHeaders() {
        std::map<std::string, Expansion> headers;
        for (const char* key : {"headers", "http_headers"})
            for (const auto& header : objectAt(m_settings, key))
                headers[header.key()] = TRY(expand(spelledPlainly(header.value())));
        for (const auto& [header, variable] : textMapAt(m_settings, "env_http_headers"))
            headers[header] = {TRY(valueOfVariable(variable, m_environment)), true};
        if (const std::string variable = textAt(m_settings, "bearer_token_env_var"); !variable.empty())
            headers["Authorization"] = {"Bearer " + TRY(valueOfVariable(variable, m_environment))};
        return headers;
    }

    std::string carryHeader(const std::string& url, const std::string& header, const std::string& label,
                            std::string value) {
        std::string name = carry(label, std::move(value));
        const auto host = protocol::SecretHost::parse(url.substr(0, url.find('/', url.find("//") + 2)));
        if (host && host->isPlain && !protocol::isLocalHost(host->endpoint.host)) {
            m_move.secrets.back().plainHost = host->text();
            m_move.secrets.back().header = header;
        }
        return name;
    }

    Result<> planProgram() {
        if (textAt(m_settings, "command").empty()) return refuse("it has neither a command nor a URL");
        TRY(planFolder());
        const std::map<std::string, Expansion> variables = TRY(programVariables());
        std::vector<Expansion> words{TRY(expand(textAt(m_settings, "command")))};
        for (const json::value& argument : arrayAt(m_settings, "args"))
            words.push_back(TRY(expand(spelledPlainly(argument))));
        for (const Expansion& word : words)
            if (word.text.starts_with("mcp-remote") && variables.empty())
                return refuse("mcp-remote signs in with a browser, which no sandbox can open");
        const auto ownPath = variables.find("PATH");
        words.front().text =
            TRY(placeProgram(words.front().text, ownPath == variables.end() ? "" : ownPath->second.text));
        m_move.table["command"] = toJson(TRY(commandOf(words)));

        json::object plain;
        for (const auto& [variable, value] : variables) {
            if (value.hasCredential || isCredential(variable, value.text))
                m_realSecrets[variable] = carry(variable, value.text);
            else
                plain[variable] = TRY(place(value.text));
        }
        if (!m_folder.empty()) m_move.table["cwd"] = m_folder;
        std::vector<std::string> read;
        for (const std::string& path : m_readables.paths())
            if (m_project.empty() || !isWithin(path, m_project)) read.push_back(TRY(asLiteral(path)));
        if (!read.empty()) m_move.table["read"] = toJson(read);
        if (!plain.empty()) m_move.table["set_env"] = std::move(plain);
        if (!m_realSecrets.empty()) m_move.table["real_secrets"] = toJson(m_realSecrets);
        if (m_seesWorkspace) m_move.table["workspace"] = true;
        // As before, what it downloads or saves in one project is there in the next.
        m_move.table["home"] = "agent";
        return {};
    }

    Result<> planFolder() {
        const std::string folder =
            expandHome(TRY(expand(textAt(m_settings, "cwd"))).text, protocol::userHome());
        if (folder.starts_with('/'))
            m_folder = TRY(m_readables.addData(normalPath(folder)));
        else if (folder == "." || folder == "./")
            m_seesWorkspace = true;
        else if (!folder.empty())
            return refuse("its cwd is a relative path; make it absolute, and connect again");
        return {};
    }

    Result<std::map<std::string, Expansion>> programVariables() {
        std::map<std::string, Expansion> variables;
        if (const std::string file = TRY(expand(textAt(m_settings, "envFile"))).text; !file.empty()) {
            if (!file.starts_with('/')) return refuse("its envFile is another file in each project");
            for (const auto& [name, value] : TRY(readVariablesFile(file)))
                variables[name] = {value};
        }
        for (const std::string& name : textsAt(m_settings, "env_vars"))
            variables[name] = {TRY(valueOfVariable(name, m_environment))};
        for (const auto& variable : objectAt(m_settings, "env"))
            if (!variable.value().is_null())
                variables[variable.key()] = TRY(expand(spelledPlainly(variable.value())));
        return variables;
    }

    Result<std::string> placeProgram(const std::string& program, const std::string& ownPath) {
        if (matchesAny(baseName(program), kEngines))
            return refuse("it runs in {}, which no sandbox can reach", baseName(program));
        // Some clients take a whole line here. Its credentials would reach the policy and the log.
        if (program.contains(' ') && !sandbox::host::exists(expandHome(program, protocol::userHome())))
            return refuse("its command is a whole line; move all but the program to args, and connect again");
        if (program.contains('/')) return place(program, true);
        const std::string found =
            findProgram(program, ownPath.empty() ? sandbox::host::variable(m_environment, "PATH") : ownPath);
        if (found.empty()) return refuse("its program is not on the PATH here");
        // Every sandbox has the programs on the client's PATH.
        return ownPath.empty() ? program : m_readables.addCode(found);
    }

    /// The policy has no place for a secret within a command, so a shell fills such words in from variables.
    Result<std::vector<std::string>> commandOf(const std::vector<Expansion>& words) {
        std::vector<std::string> plain{words.front().text};
        std::string line = "exec " + protocol::shellLine(plain);
        for (std::size_t index = 1; index < words.size(); ++index) {
            const auto& [text, hasCredential, hasWorkspace] = words[index];
            if (hasCredential || isCredentialWord(words[index - 1].text, text)) {
                const std::string variable = fmt::format("ARGUMENT_{}", index);
                m_realSecrets[variable] = carry(variable, text);
                line += fmt::format(R"( "${}")", variable);
                continue;
            }
            const std::size_t start = text.starts_with('-') && text.contains('=') ? text.find('=') + 1 : 0;
            plain.push_back(text.substr(0, start) + TRY(place(text.substr(start))));
            line += ' ' + protocol::shellLine({plain.back()});
        }
        return plain.size() == words.size() ? plain : std::vector<std::string>{"/bin/sh", "-c", line};
    }

    /// Lets the server read what `text` names, if it is a path, and gives the text to use.
    Result<std::string> place(const std::string& text, bool isProgram = false) {
        const std::string path = expandHome(text, protocol::userHome());
        const bool isCode = isProgram || matchesAny(path, kScripts);
        if (!path.starts_with('/')) {
            const bool isRelative =
                path == "." || path.starts_with("./") || isProgram || (isCode && !path.contains(':'));
            m_seesWorkspace = m_seesWorkspace || (isRelative && m_folder.empty());
            return text;
        }
        if (!isProgram && !sandbox::host::exists(path)) {
            // It may be a file that the server has yet to make.
            if (parentOf(path).size() > 1 && sandbox::host::exists(parentOf(path)))
                m_move.data.push_back(path);
            return text;
        }
        if (isCode) return m_readables.addCode(path);
        if (m_project.empty() || !isWithin(normalPath(path), m_project)) m_move.data.push_back(path);
        return m_readables.addData(path);
    }

    Result<Expansion> expand(std::string_view written) {
        Expansion expansion = TRY(expandVariables(written, m_client, m_environment));
        if (expansion.hasWorkspace && !m_folder.empty())
            return refuse("it has a cwd of its own, and names the workspace too");
        m_seesWorkspace = m_seesWorkspace || expansion.hasWorkspace;
        return expansion;
    }

    std::string carry(const std::string& label, std::string value) {
        std::string stem = inCapitals(asWord(m_name + '_' + label));
        if (std::isdigit(static_cast<unsigned char>(stem.front()))) stem.insert(0, "_");
        std::string name = stem;
        for (int number = 2; m_isTaken(name) || sandbox::isNeededInSandbox(name) ||
                             std::ranges::count(m_move.secrets, name, &CarriedSecret::name) > 0;
             ++number)
            name = fmt::format("{}_{}", stem, number);
        m_move.secrets.push_back({name, std::move(value)});
        return name;
    }

    static Result<std::string> asLiteral(const std::string& path) {
        if (path.find_first_of("*?[{") != std::string::npos)
            return refuse("the policy would read {} as a pattern", path);
        const std::string home = protocol::userHome();
        return path != home && isWithin(path, home) ? "~/" + relativeTo(path, home) : path;
    }

    const json::object& m_settings;
    std::string m_name;
    Client m_client;
    const std::function<bool(const std::string&)>& m_isTaken;
    Environment m_environment = currentEnvironment();
    Readables m_readables;
    std::string m_project;
    bool m_seesWorkspace;
    std::string m_folder;
    std::map<std::string, std::string> m_realSecrets;
    Move m_move;
};

} // namespace

Result<Move> planMove(const ServerEntry& entry, const std::string& name, Client client,
                      const protocol::Home& home, const std::function<bool(const std::string&)>& isTaken) {
    if (!entry.obstacle.empty()) return refuse("{}", entry.obstacle);
    if (!entry.project.empty() && !sandbox::host::exists(entry.project))
        return refuse("its project, {}, is not there", entry.project);
    Move move = TRY(Mover(entry, name, client, home, isTaken).plan());
    for (const CarriedSecret& secret : move.secrets) {
        TRY(protocol::checkSecretName(secret.name));
        const auto use =
            move.table.contains("url") ? protocol::ValueUse::InHeader : protocol::ValueUse::AsVariable;
        if (const Result<> fit = protocol::checkSecretValue(secret.value, use); !fit)
            return refuse("{} cannot be stored: {}", secret.name, fit.error().message);
    }
    return move;
}

std::string asWord(std::string_view name) {
    std::string word(name);
    std::ranges::replace_if(
        word, [](unsigned char letter) { return letter >= 0x80 || !std::isalnum(letter); }, '_');
    return word;
}

} // namespace gatehouse::setup
