#pragma once

#include <QCoreApplication>

#include <string_view>
#include <vector>

namespace gatehouse::ui {

/// The English that the broker and the command line write, as templates for the catalogs.
///
/// A hole such as {source} holds a template of the group of that name, or else a value of that name. A digit
/// tells two of a kind apart: {count2}. tests/ui/wording_test.py holds the templates against the sources.
///
/// Each text that starts with an agent's words must have its template in the group that reads it. And no
/// "sentence" may start with a value that can hold a space, which would take an unknown text for that value.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    struct Group {
        std::string_view name; ///< Those of one name count as one.
        std::vector<const char*> templates;
    };
    using Groups = std::vector<Group>;

    /// What is never translated.
    struct Value {
        std::string_view names; ///< Separated by spaces.
        const char* pattern;    ///< It must fit every real value, or else another reading could win.
    };

    static Groups groups();
    static std::vector<Value> values();

private:
    static Groups ofGuards();
    static Groups ofAlerts();
    static Groups ofChanges();
    static Groups ofDecisions();
    static Groups ofAdvice();
    static Groups ofSetup();
};

} // namespace gatehouse::ui
