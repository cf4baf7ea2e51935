#pragma once

#include "app/common/text.h"
#include "app/gui/look/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

class QToolButton;

namespace tokenline {

/// A rounded panel with a column of content.
class Card : public QWidget {
public:
    explicit Card(QWidget* parent = nullptr);
    QVBoxLayout* column() const { return m_column; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_column;
};

/// Wrapped plain text that can change at every step of a drag: unlike a label, it asks for a new layout only when
/// its number of lines changes. It takes no room while empty.
class Caption : public QLabel {
public:
    explicit Caption(Ink ink = Ink::Muted, const QString& words = {});

    void setWords(const QString& words);
    void setInk(Ink ink);
    const QString& words() const { return m_words; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitHeight();

    QString m_words;
    Ink m_ink;
};

/// A section that stays closed until it is asked for. Its content is only built then.
class Fold : public QWidget {
public:
    Fold(const QString& title, std::function<void(QVBoxLayout*)> fill);

    /// Shown beside the title, open or closed.
    void setRemark(const QString& remark);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_remark;
};

/// A card for a column of inputs, which scrolls when the window is short.
QWidget* sidePanel(const std::function<void(QVBoxLayout*)>& fill);

QLabel* plainLabel(const QString& text, Ink ink = Ink::Muted);
QLabel* heading(const QString& text);
/// Starts a group of inputs in a column.
void addSection(QVBoxLayout* column, const QString& title, QWidget* beside = nullptr);
QPushButton* button(const QString& text, std::function<void()> onClick);

/// A quiet button that looks like a link.
QToolButton* linkButton(const QString& text, std::function<void()> onClick);

/// Null stands for stretch.
QHBoxLayout* row(std::initializer_list<QWidget*> widgets);
template <typename Layout>
Layout* tightLayout(QWidget* parent, int spacing)
{
    auto* layout = new Layout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

/// Makes Tab follow the layout, whatever order the controls were made in.
void tabInReadingOrder(QWidget* within);
/// And says so, beside the pointer.
void copyToClipboard(QWidget* from, const QString& text);

/// Text that a tooltip shows literally.
QString literalTip(const QString& text);
void showMessage(QWidget* parent, const QString& text);

} // namespace tokenline
