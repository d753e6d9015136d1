#include "ui/common/isolation_words.h"

#include <utility>

namespace gatehouse::ui {

QString IsolationWords::name(Isolation level) {
    switch (level) {
    case Isolation::Namespace: return tr("namespace");
    case Isolation::Gvisor: return tr("gVisor");
    case Isolation::Microvm: return tr("microVM");
    }
    std::unreachable();
}

Phrase IsolationWords::explained(Isolation level) {
    return fill(level == Isolation::Namespace ? tr("%1 · shares this computer’s kernel")
                                              : tr("%1 · has a kernel of its own"),
                {{name(level)}}, Tone::Muted);
}

} // namespace gatehouse::ui
