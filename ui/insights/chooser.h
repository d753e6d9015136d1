#pragma once

#include <QComboBox>

#include <optional>

namespace gatehouse::ui {

/// Picks one value from the log, or none of them.
class Chooser : public QComboBox {
public:
    struct Option {
        std::string value;
        QString words; ///< Escaped.

        bool operator==(const Option&) const = default;
    };

    /// `everything` stands for no choice.
    Chooser(const char* id, const QString& name, const QString& everything);

    std::optional<std::string> choice() const;

    // Neither emits a signal. The choice stays on the list, whether it is offered or not.
    void setChoice(const std::optional<std::string>& value);
    void offer(std::vector<Option> options);

    /// Each as its own words, leaving out those past what a list can hold.
    static std::vector<Option> optionsOf(const std::vector<std::string>& names);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refill(const std::optional<std::string>& value);

    std::vector<Option> m_options;
    bool m_isOutdated = false;
};

} // namespace gatehouse::ui
