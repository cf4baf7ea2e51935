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

/// A drop-down with a search line. Its choices are fetched when it opens; typing or pasting opens it too.
class Picker : public QComboBox {
public:
    using Choices = std::function<std::vector<Choice>()>;
    using Offers = std::function<std::vector<Choice>(const QString& typed)>;

    Picker(const QString& name, Choices choices, std::function<void(const std::string& id)> onChosen);

    void onChosen(std::function<void(const std::string& id)> act) { m_onChosen = std::move(act); }
    /// Choices made from the search text itself, such as a pasted address. They come before those that match it.
    void offerForText(Offers offers) { m_offers = std::move(offers); }
    void showCurrent(std::string_view id, const QString& text);
    void showPopup() override { openWith({}); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void openWith(const QString& typed);

    Choices m_choices;
    Offers m_offers;
    std::function<void(const std::string&)> m_onChosen;
    std::string m_currentId;
};

} // namespace tokenline
