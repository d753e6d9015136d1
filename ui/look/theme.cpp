#include "ui/look/theme.h"

#include "ui/look/colors.h"
#include "ui/look/wayland.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QFile>
#include <QFontDatabase>
#include <QIcon>

// A static library's resources are linked only if named, and the macro works in no namespace.
static void loadConsoleResources() {
    Q_INIT_RESOURCE(console);
}

namespace gatehouse::ui {
namespace {

constexpr QLatin1StringView kAppearance("org.freedesktop.appearance");
constexpr QLatin1StringView kColorScheme("color-scheme");

/// For a desktop that gives Qt no palette, or one that disagrees with its colour scheme.
QPalette builtInPalette(bool dark) {
    const QColor page(dark ? 0x212327 : 0xf5f5f6);
    const QColor card(dark ? 0x2a2d31 : 0xffffff);
    const QColor text(dark ? 0xe8e9eb : 0x1f2126);
    QPalette palette(page, page);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(card, text, 0.4F));
    }
    palette.setColor(QPalette::Window, page);
    palette.setColor(QPalette::Base, card);
    palette.setColor(QPalette::Highlight, QColor(dark ? 0x3f6fcb : 0x2f62c0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

QString styleSheetForPalette() {
    const QColor card = colorOf(Surface::Card);
    const double points = QFontInfo(QApplication::font()).pointSizeF();
    const auto sized = [&](double scale) { return QStringLiteral("%1pt").arg(points * scale); };
    const std::pair<const char*, QString> values[] = {
        {"card", card.name()},
        {"page", colorOf(Surface::Page).name()},
        {"sidebar", colorOf(Surface::Sidebar).name()},
        {"line", colorOf(Surface::Line).name()},
        {"outline", colorOf(Surface::Outline).name()},
        {"text", colorOf(Tone::Plain).name()},
        {"muted", colorOf(Tone::Muted).name()},
        {"faint", tintOf(Tone::Plain, 0.4F).name()},
        {"hover", tintOf(Tone::Plain, 0.06F).name()},
        {"accent", colorOf(Tone::Accent).name()},
        {"accent-tint", blend(card, accentFill(), isDark(card) ? 0.25F : 0.15F).name()},
        {"accent-ring", tintOf(Tone::Accent, isDark(card) ? 1.0F : 0.45F).name()},
        {"accent-fill", accentFill().name()},
        {"accent-press", accentFill().darker(115).name()},
        {"good-tint", tintOf(Tone::Good, 0.09F).name()},
        {"good-line", tintOf(Tone::Good, 0.28F).name()},
        {"caution-tint", tintOf(Tone::Caution).name()},
        {"caution-line", tintOf(Tone::Caution, 0.4F).name()},
        {"bad", colorOf(Tone::Bad).name()},
        {"bad-fill", QStringLiteral("#a8261f")}, // under white text, in either scheme
        {"bad-tint", tintOf(Tone::Bad, 0.09F).name()},
        {"bad-line", tintOf(Tone::Bad, 0.35F).name()},
        {"small", sized(0.92)},
        {"large", sized(1.15)},
        {"title", sized(1.5)},
        {"mono", QFontInfo(QFontDatabase::systemFont(QFontDatabase::FixedFont)).family()}};
    QFile file(QStringLiteral(":/console.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, value] : values)
        sheet.replace(QStringLiteral("$(%1)").arg(QLatin1StringView(name)), value);
    return sheet;
}

} // namespace

Theme::Theme() {
    loadConsoleResources();
    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/desktop/gatehouse.svg")));
    apply();
    qApp->installEventFilter(this);
    outlineDialogs(*this);
}

void Theme::followPortal() {
    const QString service = QStringLiteral("org.freedesktop.portal.Desktop");
    const QString path = QStringLiteral("/org/freedesktop/portal/desktop");
    const QString settings = QStringLiteral("org.freedesktop.portal.Settings");
    QDBusConnection bus = QDBusConnection::sessionBus();
    // Qt D-Bus takes a receiver only by name, and refuses one whose types nobody has registered yet.
    qRegisterMetaType<QDBusVariant>();
    bus.connect({}, path, settings, QStringLiteral("SettingChanged"), this,
                SLOT(portalSettingChanged(QString, QString, QDBusVariant)));

    QDBusMessage question = QDBusMessage::createMethodCall(service, path, settings, QStringLiteral("Read"));
    question << QString(kAppearance) << QString(kColorScheme);
    auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        const QDBusPendingReply<QDBusVariant> reply = *watcher;
        if (reply.isValid()) portalSettingChanged(kAppearance, kColorScheme, reply.value());
        watcher->deleteLater();
    });
}

void Theme::portalSettingChanged(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group != kAppearance || key != kColorScheme) return;
    QVariant setting = value.variant();
    // Read wraps the value in a second variant; SettingChanged does not.
    if (setting.metaType() == QMetaType::fromType<QDBusVariant>())
        setting = setting.value<QDBusVariant>().variant();
    const uint number = setting.toUInt();
    prefer(number <= static_cast<uint>(Scheme::Light) ? static_cast<Scheme>(number) : Scheme::NoPreference);
}

void Theme::prefer(Scheme scheme) {
    if (std::exchange(m_scheme, scheme) != scheme) apply();
}

bool Theme::eventFilter(QObject* watched, QEvent* event) {
    // Each window hears of a new desktop theme; one of them is enough, and the rest change nothing.
    if (event->type() == QEvent::ThemeChange && watched->isWindowType())
        QMetaObject::invokeMethod(this, &Theme::apply, Qt::QueuedConnection);
    return false;
}

void Theme::apply() {
    constexpr QRgb kQtStockHighlight = 0xff308cc6;
    QApplication::setPalette(QPalette()); // back to the desktop's
    const QPalette desktop = QApplication::palette();
    const bool desktopIsDark = isDark(desktop.color(QPalette::Window));
    const bool dark = m_scheme == Scheme::NoPreference ? desktopIsDark : m_scheme == Scheme::Dark;
    if (dark != desktopIsDark ||
        desktop.color(QPalette::Active, QPalette::Highlight).rgb() == kQtStockHighlight)
        QApplication::setPalette(builtInPalette(dark));
    if (const QString sheet = styleSheetForPalette(); sheet != qApp->styleSheet()) qApp->setStyleSheet(sheet);
}

} // namespace gatehouse::ui

#include "moc_theme.cpp"
