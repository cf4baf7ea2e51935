#pragma once

#include "core/catalogue/search.h"

#include <QComboBox>

#include <functional>

namespace tokenline {

struct Choice {
    std::string id;
    QString name;
    QString detail;
    SearchEntry search;
};

/// A drop-down with a search line. Its choices are fetched when it opens; typing opens it too.
class Picker : public QComboBox {
public:
    using Choices = std::function<std::vector<Choice>()>;

    Picker(const QString& name, Choices choices, std::function<void(const std::string& id)> onChosen);

    void onChosen(std::function<void(const std::string& id)> act) { m_onChosen = std::move(act); }
    void showCurrent(std::string_view id, const QString& text);
    void showPopup() override { openWith({}); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void openWith(const QString& typed);

    Choices m_choices;
    std::function<void(const std::string&)> m_onChosen;
    std::string m_currentId;
};

} // namespace tokenline
