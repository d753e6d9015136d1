#include "broker/clients/setup/brackets.h"
#include "broker/clients/setup/credentials.h"
#include "broker/clients/setup/draft.h"
#include "broker/clients/setup/writing.h"
#include "tests/e2e/connect/samples.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace gatehouse::setup {
namespace {

using test::must;

std::size_t below(std::size_t limit) {
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, limit));
}

std::string anyOf(const std::vector<std::string>& choices) {
    return choices[below(choices.size())];
}

std::string anyKey() {
    return anyOf({"a", "b", "c", "d-1", "é ü", "x.y", "q\"\\", "#", "//", ""});
}

json::value anyValue(int depth);

json::object anyTable(int depth) {
    json::object table;
    for (std::size_t left = below(4); left > 0; --left)
        table[anyKey()] = anyValue(depth - 1);
    return table;
}

json::value anyValue(int depth) {
    switch (below(depth > 0 ? 6 : 3)) {
    case 0:
        return json::string(
            anyOf({"", "x", "a // b", "# ] }", "/* ,", "\"\\", "'''", "two\nlines", "€\x7f"}));
    case 1: return static_cast<std::int64_t>(below(100)) - 50;
    case 2: return below(2) == 0;
    case 3: {
        json::array list;
        for (std::size_t left = below(3); left > 0; --left)
            list.push_back(anyValue(depth - 1));
        return list;
    }
    default: return anyTable(depth);
    }
}

/// Writes a value in any of the ways that people do.
class Typist {
public:
    explicit Typist(Syntax syntax) : m_syntax(syntax), m_lineBreak(anyOf({"\n", "\r\n"})) {}

    std::string file(const json::object& top) const {
        std::string text = anyOf({"", "\xef\xbb\xbf"}) + anyOf({"", comment()});
        text += m_syntax == Syntax::Json ? value(top) + anyOf({"", m_lineBreak})
                                         : pairs(top, {}) + sections(top, {});
        if (text.ends_with(m_lineBreak) && below(4) == 0) text.resize(text.size() - m_lineBreak.size());
        return text;
    }

private:
    std::string comment() const {
        return (m_syntax == Syntax::Json ? "// \"note\", }" : "# 'note' = [") + m_lineBreak;
    }

    std::string gap(bool mayBreak) const {
        if (!mayBreak) return anyOf({"", " "});
        return anyOf({"", " ", m_lineBreak + "\t", m_lineBreak + "  ", ' ' + comment(),
                      m_syntax == Syntax::Json ? "/* ] */" : ""});
    }

    std::string value(const json::value& given) const {
        if (!given.is_structured()) return spelledInline(given, m_syntax);
        const bool isJson = m_syntax == Syntax::Json;
        const bool isLoose = isJson || given.is_array();
        std::vector<std::string> items;
        if (given.is_array()) {
            for (const json::value& item : given.get_array())
                items.push_back(value(item));
        } else {
            for (const auto& member : given.get_object())
                items.push_back(spelledKeys(Keys{member.key()}, m_syntax) + gap(isJson) +
                                (isJson ? ":" : "=") + gap(isJson) + value(member.value()));
        }
        std::string text = gap(isLoose);
        for (const std::string& item : items) {
            text += item + (below(4) == 0 ? gap(isLoose) : "");
            if (&item != &items.back() || (isLoose && below(3) == 0)) text += ',';
            text += gap(isLoose);
        }
        return given.is_array() ? '[' + text + ']' : '{' + text + '}';
    }

    enum class Form { Inline, Dotted, Section };

    /// By the value alone, so that pairs() and sections() agree.
    Form formOf(const json::value& given) const {
        const bool isTables = given.is_array() && !given.get_array().empty() &&
                              std::ranges::all_of(given.get_array(), &json::value::is_object);
        if (!given.is_object() && !isTables) return Form::Inline;
        const auto form =
            static_cast<Form>(std::min<std::size_t>((json::serialize(given).size() + m_habit) % 4, 2));
        return form == Form::Dotted && (isTables || given == json::object()) ? Form::Section : form;
    }

    std::string pairs(const json::object& table, const Keys& dotted) const {
        std::string text;
        for (const auto& member : table) {
            const Keys keys = dotted / member.key();
            if (formOf(member.value()) == Form::Dotted)
                text += pairs(member.value().get_object(), keys);
            else if (formOf(member.value()) == Form::Inline || !dotted.empty())
                text += anyOf({"", "  "}) + spelledKeys(keys, m_syntax) + gap(false) + "=" + gap(false) +
                        value(member.value()) +
                        anyOf({m_lineBreak, ' ' + comment(), m_lineBreak + comment()});
        }
        return text;
    }

    std::string sections(const json::object& table, const Keys& above) const {
        std::string text;
        for (const auto& member : table) {
            if (formOf(member.value()) != Form::Section) continue;
            const Keys keys = above / member.key();
            const bool isList = member.value().is_array();
            for (const json::value& each :
                 isList ? member.value().get_array() : json::array(1, member.value()))
                text += anyOf({"", m_lineBreak, comment()}) + (isList ? "[[" : "[") +
                        spelledKeys(keys, m_syntax) + gap(false) + (isList ? "]]" : "]") + m_lineBreak +
                        pairs(each.get_object(), {}) + sections(each.get_object(), keys);
        }
        return text;
    }

    Syntax m_syntax;
    std::string m_lineBreak;
    std::size_t m_habit = below(4);
};

/// Keys that lead through tables only, to a value or to nothing.
Keys anyPlaceIn(const json::object& top) {
    Keys keys;
    for (const json::object* table = &top; table && (keys.empty() || below(4) > 0);) {
        keys.push_back(table->empty() || below(3) == 0
                           ? anyKey()
                           : std::string(table->begin()[below(table->size())].key()));
        if (!table->contains(keys.back())) return below(2) == 0 ? keys : keys / anyKey();
        table = table->at(keys.back()).if_object();
    }
    return keys;
}

/// TOML's dotted keys and [[headers]] have no way to keep one.
json::object withoutEmptyTables(const json::object& table) {
    json::object kept;
    for (const auto& member : table) {
        json::value value = member.value();
        if (value.is_object()) value = withoutEmptyTables(value.get_object());
        if (value != json::object() && value != json::array()) kept[member.key()] = std::move(value);
    }
    return kept;
}

void takeAnyStep(Draft& draft) {
    const Keys keys = anyPlaceIn(draft.document().top());
    const json::value* found = draft.find(keys);
    json::value value = anyValue(2);
    if (value.is_object() && draft.document().syntax() == Syntax::Toml)
        value = withoutEmptyTables(value.get_object());
    if (found && below(2) == 0) {
        must(draft.take("test", keys));
        RC_ASSERT(!draft.find(keys));
    } else if (found ? found->is_array() : below(3) == 0) {
        // [[a]] cannot be continued with anything but a table.
        const json::value item = found && draft.document().syntax() == Syntax::Toml ? anyTable(1) : value;
        must(draft.add("test", keys, item));
        RC_ASSERT(std::ranges::count(draft.find(keys)->as_array(), item) > 0);
    } else {
        must(draft.set("test", keys, value));
        RC_ASSERT(*draft.find(keys) == value);
    }
}

Contents undone(const Draft& draft, const std::string& now) {
    Draft later = must(Draft::open("file", now, draft.history()));
    must(later.withdraw([](const std::string&) { return true; }));
    return later.contents();
}

void undoesAnySteps(Syntax syntax) {
    json::object top = anyTable(4);
    const std::string text = Typist(syntax).file(top);
    RC_LOG() << text << "\n----\n";
    Draft draft = must(Draft::open("file", text, {.syntax = syntax}));
    RC_ASSERT(draft.document().top() == top);
    for (std::size_t left = 1 + below(4); left > 0; --left) {
        takeAnyStep(draft);
        RC_LOG() << draft.document().text() << "\n----\n";
    }
    RC_ASSERT(markSize(*draft.contents()) == markSize(text));
    RC_ASSERT(undone(draft, *draft.contents()) == text);

    // A client writes the whole file anew, with one more value.
    json::object rewritten = draft.document().top();
    rewritten["later"] = top["later"] = 1;
    const std::string theirs = Typist(syntax).file(rewritten);
    RC_LOG() << theirs << "\n----\n";
    const std::string restored = *undone(draft, theirs);
    RC_LOG() << restored;
    const json::object left = must(Document::parse(restored, syntax)).top();
    RC_ASSERT(withoutEmptyTables(left) == withoutEmptyTables(top));
    if (syntax == Syntax::Json) RC_ASSERT(left == top);
}

/// Whether all of `part` stands in `whole`, in order.
bool isKeptIn(std::string_view part, std::string_view whole) {
    for (const char letter : whole)
        if (part.starts_with(letter)) part.remove_prefix(1);
    return part.empty();
}

void addsWithoutDisturbing(Syntax syntax) {
    const json::object top = anyTable(4);
    const std::string text = Typist(syntax).file(top);
    Document document = must(Document::parse(text, syntax));
    Keys keys = anyPlaceIn(top);
    if (document.find(keys)) keys.back() = "new";
    must(document.put(keys, {anyValue(2)}));
    std::string marks = text;
    std::erase_if(marks, [](char letter) { return letter == ' '; });
    RC_ASSERT(isKeptIn(marks, document.text()));
    if (text.contains('\r'))
        RC_ASSERT(std::ranges::count(document.text(), '\r') == std::ranges::count(document.text(), '\n'));
}

std::string mistakeIn(std::string text, Syntax syntax) {
    const auto document = Document::parse(std::move(text), syntax);
    return document ? "none" : document.error().message;
}

} // namespace

class SettingsEditing : public QObject {
    Q_OBJECT

private slots:
    void anyStepsInJsonAreUndone() {
        QVERIFY(rc::check([] { undoesAnySteps(Syntax::Json); }));
    }
    void anyStepsInTomlAreUndone() {
        QVERIFY(rc::check([] { undoesAnySteps(Syntax::Toml); }));
    }
    void anAdditionToJsonDisturbsNothing() {
        QVERIFY(rc::check([] { addsWithoutDisturbing(Syntax::Json); }));
    }
    void anAdditionToTomlDisturbsNothing() {
        QVERIFY(rc::check([] { addsWithoutDisturbing(Syntax::Toml); }));
    }

    void damagedTextIsRefusedOrUnderstood() {
        QVERIFY(rc::check([] {
            const Syntax syntax = below(2) == 0 ? Syntax::Json : Syntax::Toml;
            std::string text = Typist(syntax).file(anyTable(3)) + ' ';
            text.replace(below(text.size()), below(3),
                         anyOf({"", "\"", "'", "\\", "/", "*/", "]", ",", "\r", "\n", "=", "\xff"}));
            auto document = Document::parse(text, syntax);
            if (!document) {
                RC_ASSERT(std::isdigit(document.error().message.front()) != 0);
                return;
            }
            must(document->put({"new", "key"}, {1}));
            RC_ASSERT(!document->literals().empty());
        }));
    }

    void jsonFollowsTheFilesHabits() {
        Document document = must(Document::parse("{\r\n\t\"a\": 1 // one\r\n}\r\n", Syntax::Json));
        must(document.put({"b", "c"}, {json::array{1, 2}}));
        QCOMPARE(document.text(),
                 "{\r\n\t\"a\": 1, // one\r\n\t\"b\": {\r\n\t\t\"c\": [1, 2]\r\n\t}\r\n}\r\n");
        must(document.erase({"b"}));
        QCOMPARE(document.text(), "{\r\n\t\"a\": 1 // one\r\n}\r\n");
    }

    void aTopKeyGoesAboveTheFirstTablesComment() {
        Document document = must(Document::parse(
            "#:schema s\n# On t\n[t]\nlong = '''\n[not.a.table]''''\nat = 1979-05-27 07:32:00\n",
            Syntax::Toml));
        must(document.put({"top"}, {true}));
        must(document.put({"t", "more"}, {1}));
        QCOMPARE(document.text(), "#:schema s\ntop = true\n# On t\n[t]\nlong = '''\n[not.a.table]''''\nat = "
                                  "1979-05-27 07:32:00\nmore = 1\n");
    }

    void aRepeatedKeyIsWhollyRemoved() {
        Document document = must(Document::parse(R"({"a": 1, "b": "\ud83d", "\u0061": 2})", Syntax::Json));
        must(document.erase({"a"}));
        QCOMPARE(document.text(), R"({"b": "\ud83d"})");
    }

    void aMistakeIsPlaced() {
        VERIFY_CONTAINS(mistakeIn("{\n/* é */ \"a\": 1\n \"b\": 2}", Syntax::Json),
                        "3:2: this is not valid JSON");
        VERIFY_CONTAINS(mistakeIn("\xef\xbb\xbf{“a”: 1}", Syntax::Json), "1:2: JSON takes only straight");
        VERIFY_CONTAINS(mistakeIn("{}\n/* open", Syntax::Json), "2:1: this comment has no end");
        VERIFY_CONTAINS(mistakeIn("{\"a\": [\n", Syntax::Json), "2:1: the file ends early");
        VERIFY_CONTAINS(mistakeIn("{\"a\": \"C:\\Users\"}", Syntax::Json), "a backslash starts an escape");
        VERIFY_CONTAINS(mistakeIn("\"mcpServers\": {}", Syntax::Json), "only a part of the settings");
        VERIFY_CONTAINS(mistakeIn("{mcpServers: {}}", Syntax::Json), "1:2: put names and texts in");
        VERIFY_CONTAINS(mistakeIn("[]", Syntax::Json), "one object");
        VERIFY_CONTAINS(mistakeIn("{\"a\":" + std::string(100'000, '['), Syntax::Json), "nest at most");
        VERIFY_CONTAINS(mistakeIn(std::string("\xff\xfe{\0}\0", 6), Syntax::Json), "UTF-16");
        VERIFY_CONTAINS(mistakeIn("a = 1\nb = yes\n", Syntax::Toml), "2:5: ");
    }

    void credentialsAreHiddenHoweverTheyAreWritten() {
        const std::string shown =
            withoutCredentials(must(Document::parse(kSettingsWithCredentials, Syntax::Json)));
        VERIFY_LACKS(shown, "hunter");
        VERIFY_LACKS(shown, "123456");
        for (const char* kept : {"--api-key", "8080", "4096", "~/key.pem", "${TOKEN}", "kept"})
            VERIFY_CONTAINS(shown, kept);
    }

    void aFileThatChangedMeanwhileStopsAll() {
        const test::Scratch files;
        const Result<> replaced = replaceAll({{files.write("a", "old"), "old", "new"},
                                              {files.path("b"), std::nullopt, "new"},
                                              {files.write("c", "theirs"), "old", "new"}});
        QCOMPARE(replaced.error().code, EAGAIN);
        QCOMPARE(files.read("a") + files.read("c"), "oldtheirs");
        QVERIFY(!files.has("b"));
    }
};

GATEHOUSE_TEST(SettingsEditing)

} // namespace gatehouse::setup

#include "editing_test.moc"
