#include "ui/look/colors.h"

#include <QGuiApplication>
#include <QPalette>

#include <cmath>
#include <utility>

namespace gatehouse::ui {
namespace {

constexpr double kReadableContrast = 4.5; // WCAG 2, level AA

double luminanceOf(const QColor& color) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

double contrastOf(const QColor& one, const QColor& other) {
    const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor madeReadable(QColor color, const QColor& background) {
    const QColor opposite = isDark(background) ? Qt::white : Qt::black;
    for (int step = 0; step < 20 && contrastOf(color, background) < kReadableContrast; ++step)
        color = blend(color, opposite, 0.1F);
    return color;
}

QColor fromPalette(QPalette::ColorRole role) {
    return QGuiApplication::palette().color(QPalette::Active, role);
}

} // namespace

QColor blend(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

bool isDark(const QColor& color) {
    return color.lightnessF() < 0.5F;
}

QColor colorOf(Surface surface) {
    const QColor card = fromPalette(QPalette::Base);
    const QColor page = fromPalette(QPalette::Window);
    const QColor text = fromPalette(QPalette::Text);
    switch (surface) {
    case Surface::Card: return card;
    case Surface::Page: return page;
    case Surface::Sidebar: return blend(page, Qt::black, isDark(page) ? 0.2F : 0.04F);
    case Surface::Line: return blend(card, text, 0.13F);
    case Surface::Outline: return blend(card, text, 0.25F);
    }
    std::unreachable();
}

QColor colorOf(Tone tone) {
    const QColor card = colorOf(Surface::Card);
    const bool dark = isDark(card);
    switch (tone) {
    case Tone::Plain: return fromPalette(QPalette::Text);
    case Tone::Muted: return blend(card, fromPalette(QPalette::Text), 0.68F);
    case Tone::Accent: return madeReadable(fromPalette(QPalette::Highlight), tintOf(Tone::Plain, 0.1F));
    case Tone::Good: return dark ? QColor(0x7cc795) : QColor(0x1e7240);
    case Tone::Caution: return dark ? QColor(0xe6b95c) : QColor(0x8a5a00);
    case Tone::Bad: return dark ? QColor(0xf2918b) : QColor(0xb3261e);
    case Tone::OnAccent: return Qt::white;
    }
    std::unreachable();
}

QColor tintOf(Tone tone, float strength) {
    // The caution text is brown on a light card, and would give a muddy tint.
    const bool amber = tone == Tone::Caution && !isDark(colorOf(Surface::Card));
    return blend(colorOf(Surface::Card), amber ? QColor(0xe5a000) : colorOf(tone), strength);
}

QColor accentFill() {
    return madeReadable(fromPalette(QPalette::Highlight), Qt::white);
}

} // namespace gatehouse::ui
