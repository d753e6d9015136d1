#include "broker/clients/setup/scanner.h"

#include "broker/clients/setup/reading.h"

#include <algorithm>

namespace gatehouse::setup {
namespace {

class Scanner {
public:
    Scanner(std::string_view text, Syntax syntax) : m_text(text), m_syntax(syntax), m_at(markSize(text)) {}

    /// Passes spaces and comments. False at the end of the text.
    bool advance() {
        while (m_at < m_text.size()) {
            if (std::isspace(static_cast<unsigned char>(m_text[m_at])))
                ++m_at;
            else if (sees(m_syntax == Syntax::Json ? "//" : "#"))
                m_at = lineEndAt(m_text, m_at);
            else if (sees("/*"))
                m_at = m_text.find("*/", m_at + 2) + 2;
            else
                return true;
        }
        return false;
    }

    Node value() {
        Node node{.start = m_at, .valueStart = m_at};
        if (sees("{") || sees("["))
            node.items = items();
        else if (sees("\"") || sees("'"))
            passString();
        else
            passWord(",]}#/\r\n");
        node.end = m_at;
        return node;
    }

    Statement statement() {
        if (!sees("[")) return {.node = pair()};
        const std::size_t start = m_at;
        const std::size_t brackets = sees("[[") ? 2 : 1;
        m_at += brackets;
        Statement header{.kind = brackets == 2 ? Statement::Kind::ListHeader : Statement::Kind::Header,
                         .keys = keys()};
        m_at += brackets;
        header.node = {.start = start, .valueStart = start, .end = m_at};
        return header;
    }

private:
    bool sees(std::string_view start) const { return m_text.substr(m_at).starts_with(start); }

    bool takes(std::string_view mark) {
        if (!advance() || !sees(mark)) return false;
        m_at += mark.size();
        return true;
    }

    void passWord(std::string_view ends) {
        const std::size_t end = std::min(m_text.find_first_of(ends, m_at + 1), m_text.size());
        m_at = m_text.find_last_not_of(" \t", end - 1) + 1;
    }

    bool isEscaped() const { return (m_at - m_text.find_last_not_of('\\', m_at - 1)) % 2 == 0; }

    void passString() {
        const char quote = m_text[m_at];
        const bool isLong = m_syntax == Syntax::Toml && sees(std::string(3, quote));
        const std::string fence(isLong ? 3 : 1, quote);
        m_at += fence.size();
        for (m_at = m_text.find(fence, m_at); quote == '"' && isEscaped();)
            m_at = m_text.find(fence, m_at + 1);
        m_at += fence.size();
        // A long string may end in quotes of its own.
        while (isLong && sees(fence.substr(2)))
            ++m_at;
    }

    std::string key() {
        advance();
        const std::size_t start = m_at;
        const bool isQuoted = sees("\"") || sees("'");
        isQuoted ? passString() : passWord(".=]");
        const std::string_view written = m_text.substr(start, m_at - start);
        if (!isQuoted) return std::string(written);
        if (!written.contains('\\')) return std::string(written.substr(1, written.size() - 2));
        const std::string alone =
            m_syntax == Syntax::Json ? fmt::format("{{{}: 0}}", written) : fmt::format("{} = 0", written);
        return readSettings(alone, m_syntax).value().begin()->key();
    }

    Keys keys() {
        Keys found{key()};
        while (takes("."))
            found.push_back(key());
        return found;
    }

    Node pair() {
        const std::size_t start = m_at;
        Keys named = keys();
        takes(m_syntax == Syntax::Json ? ":" : "=");
        advance();
        Node node = value();
        node.keys = std::move(named);
        node.start = start;
        return node;
    }

    std::vector<Node> items() {
        const bool isTable = sees("{");
        std::vector<Node> found;
        for (++m_at; !takes(isTable ? "}" : "]");) {
            found.push_back(isTable ? pair() : value());
            if (takes(",")) found.back().comma = m_at - 1;
        }
        return found;
    }

    std::string_view m_text;
    Syntax m_syntax;
    std::size_t m_at;
};

} // namespace

bool startsWith(KeySpan keys, KeySpan start) {
    return start.size() <= keys.size() && std::ranges::equal(keys.first(start.size()), start);
}

std::size_t markSize(std::string_view text) {
    return text.starts_with("\xef\xbb\xbf") ? 3 : 0;
}

std::string_view lineBreakOf(std::string_view text) {
    return text.substr(0, lineEndAt(text, 0)).ends_with("\r\n") ? "\r\n" : "\n";
}

std::size_t lineStartAt(std::string_view text, std::size_t at) {
    const std::size_t previous = text.substr(0, at).rfind('\n');
    return previous == std::string::npos ? markSize(text) : previous + 1;
}

std::size_t lineEndAt(std::string_view text, std::size_t at) {
    const std::size_t next = text.find('\n', at);
    return next == std::string::npos ? text.size() : next + 1;
}

std::string indentAt(std::string_view text, std::size_t at) {
    const std::string_view line = text.substr(lineStartAt(text, at));
    return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

bool isBlank(std::string_view text) {
    return text.find_first_not_of(" \t\r\n") == std::string::npos;
}

std::string spliced(std::string_view text, std::size_t start, std::size_t end, std::string_view added) {
    return std::string(text).replace(start, end - start, added);
}

std::optional<Node> scanJson(std::string_view text) {
    Scanner scanner(text, Syntax::Json);
    return scanner.advance() ? std::optional(scanner.value()) : std::nullopt;
}

std::vector<Statement> scanToml(std::string_view text) {
    std::vector<Statement> statements;
    std::vector<Keys> lists;
    Keys table;
    for (Scanner scanner(text, Syntax::Toml); scanner.advance();) {
        Statement next = scanner.statement();
        if (next.kind == Statement::Kind::Pair) {
            next.keys = table;
            next.keys.insert(next.keys.end(), next.node.keys.begin(), next.node.keys.end());
            next.tableDepth = table.size();
        } else {
            table = next.keys;
        }
        next.isInList = std::ranges::any_of(lists, [&](const Keys& list) { return startsWith(table, list); });
        if (next.kind == Statement::Kind::ListHeader && !next.isInList) lists.push_back(table);
        statements.push_back(std::move(next));
    }
    return statements;
}

} // namespace gatehouse::setup
