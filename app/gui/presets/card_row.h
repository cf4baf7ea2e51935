#pragma once

#include "app/common/text.h"
#include "core/catalogue/catalogue.h"
#include "core/inputs/fields.h"

#include <QWidget>

class QLineEdit;

namespace tokenline {

class Picker;

/// A short box for one of a field's numbers, blank for 0.
QLineEdit* figureBox(Field field, double value, const std::function<void()>& onChange);
/// 0 for blank. An error names the field.
Result<double> figureIn(const QLineEdit* box, Field field);

/// One kind of card in the machine editor: the device, how many, and any figures of its own.
class CardRow : public QWidget {
public:
    CardRow(const Catalogue& catalogue, const Cards& start, const std::function<void()>& onChange,
            std::function<void(CardRow*)> onRemove);

    Result<Cards> cards() const;
    /// The names of the columns, to go above the first.
    static QLayout* headings();

private:
    void showDevice();

    const Catalogue& m_catalogue;
    std::optional<std::string> m_device; ///< Absent until one is chosen; empty for a typed one.
    Picker* m_picker;
    QLineEdit* m_count;
    QLineEdit* m_memory;
    QLineEdit* m_bandwidth;
};

} // namespace tokenline
