#include "ui/wording/wording.h"

namespace gatehouse::ui {

Wording::Groups Wording::groups() {
    Groups all;
    for (const Groups& some : {ofGuards(), ofAlerts(), ofChanges(), ofDecisions(), ofAdvice(), ofSetup()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

std::vector<Wording::Value> Wording::values() {
    return {
        {"branch categories cause client command excerpt key name names path paths url words", ".+"},
        {"address agent call fingerprint folder host limit secret server target token tool value", R"(\S+)"},
        {"count", R"(\d+)"},
        {"amount", R"(\d\S*)"},
        {"rule", R"([^"]+)"},
        {"table", R"(\[[^\]]+\])"},
        // The flow guard escapes these words in a name, so that one warning can name several sources.
        {"origin", "(?!a credential in the output of )((?!, read by ).)+"},
        // These are groups too, and values where none of the group's templates fits.
        {"destination failure lack own", ".+"},
        {"finding", R"([^"]+)"},
        {"setting", R"(["`].+|limits\.\w+)"},
    };
}

} // namespace gatehouse::ui
