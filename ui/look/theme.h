#pragma once

#include <QObject>
#include <QPalette>

class QDBusVariant;

namespace gatehouse::ui {

/// Gives the application its look, and keeps it in step with the desktop's palette and colour scheme.
class Theme : public QObject {
    Q_OBJECT

public:
    /// The values of the settings portal's `color-scheme`.
    enum class Scheme { NoPreference, Dark, Light };

    Theme();

    /// Asks the settings portal for the colour scheme, and listens for changes. Qt 6.4 does neither.
    void followPortal();
    void prefer(Scheme scheme);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private Q_SLOTS:
    void portalSettingChanged(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void apply();

    Scheme m_scheme = Scheme::NoPreference;
};

} // namespace gatehouse::ui
