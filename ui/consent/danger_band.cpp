#include "ui/consent/danger_band.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/consent/request_words.h"
#include "ui/look/icons.h"

namespace gatehouse::ui {

DangerBand::DangerBand(const RequestWords& words) : m_stakes(new Label({{words.stakes(), Tone::OnAccent}})) {
    setObjectName("danger");
    setRole(this, "danger");
    auto* alarm = new Label({strong(tr("NO SANDBOX"), Tone::OnAccent)}, "large");
    alarm->setIcon(iconOf(words.icon(), Tone::OnAccent));
    Phrase sentence = words.headline();
    for (Span& span : sentence)
        span.tone = Tone::OnAccent;
    auto* headline = new Label(sentence, "title");
    headline->setObjectName("headline");

    QVBoxLayout* column = makeColumn(this, 4, {24, 16, 24, 18});
    column->addWidget(alarm);
    column->addWidget(headline);
    column->addWidget(m_stakes);
}

void DangerBand::markEnded() {
    m_stakes->setPhrase({{tr("This request has ended."), Tone::OnAccent}});
}

} // namespace gatehouse::ui
