#include "app/gui/widgets/picker.h"

#include "app/gui/widgets/basics.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QStylePainter>
#include <QTreeWidget>

namespace tokenline {
namespace {

class Popup : public Card {
public:
    Popup(QWidget* owner, std::vector<Choice> choices, Picker::Offers offers, std::string currentId,
          std::function<void(const std::string&)> onChosen)
        : Card(owner), m_choices(std::move(choices)), m_offers(std::move(offers)), m_currentId(std::move(currentId)),
          m_onChosen(std::move(onChosen))
    {
        setWindowFlags(Qt::Popup);
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMouseReplay);
        for (const auto& choice : m_choices)
            m_entries.push_back(choice.search);

        m_query->setPlaceholderText(Tr::tr("Search"));
        m_query->setAccessibleName(Tr::tr("Search"));
        m_query->installEventFilter(this);
        m_list->setAccessibleName(owner->accessibleName());
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        column()->setContentsMargins(8, 8, 8, 8);
        column()->addWidget(m_query);
        column()->addWidget(m_nothing);
        column()->addWidget(m_list);
        connect(m_query, &QLineEdit::textChanged, this, [this] { fill(); });
        connect(m_query, &QLineEdit::returnPressed, this, [this] { choose(m_list->currentItem()); });
        connect(m_list, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) { choose(item); });
    }

    void openBelow(const QWidget* owner, const QString& typed)
    {
        const QRect screen = owner->screen()->availableGeometry();
        const double rows = std::min(14.0, static_cast<double>(m_choices.size()));
        QRect place(owner->mapToGlobal(QPoint(0, owner->height() + 2)),
                    QSize(std::max(owner->width(), lines(this, 31)), lines(this, 4 + 1.5 * rows)));
        place.moveRight(std::min(place.right(), screen.right()));
        place.moveBottom(std::min(place.bottom(), screen.bottom()));
        setGeometry(place);
        show();
        m_query->setFocus();
        if (typed.isEmpty())
            fill();
        m_query->setText(typed);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const bool movesInList =
            key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
        return movesInList && QCoreApplication::sendEvent(m_list, event);
    }

private:
    void fill()
    {
        m_list->clear();
        QTreeWidgetItem* current = nullptr;
        const auto add = [&](const Choice& choice) {
            auto* item = new QTreeWidgetItem(m_list, {choice.name, choice.detail});
            item->setData(0, Qt::UserRole, QByteArray::fromStdString(choice.id));
            item->setForeground(1, themeOf(this)[Ink::Muted]);
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            if (!current || (m_query->text().isEmpty() && choice.id == m_currentId))
                current = item;
        };
        if (m_offers)
            std::ranges::for_each(m_offers(m_query->text()), add);
        for (const auto place : search(m_entries, utf8(m_query->text())))
            add(m_choices[place]);
        m_nothing->setWords(current ? QString() : Tr::tr("Nothing matches. Try fewer words."));
        m_list->setCurrentItem(current);
        m_list->scrollToItem(current, QAbstractItemView::PositionAtCenter);
    }

    void choose(const QTreeWidgetItem* item)
    {
        if (!item)
            return;
        // Choosing may open a dialog, whose event loop deletes this closed popup.
        QMetaObject::invokeMethod(
            parent(), [act = m_onChosen, id = item->data(0, Qt::UserRole).toByteArray().toStdString()] { act(id); },
            Qt::QueuedConnection);
        close();
    }

    std::vector<Choice> m_choices;
    Picker::Offers m_offers;
    std::vector<SearchEntry> m_entries;
    std::string m_currentId;
    std::function<void(const std::string&)> m_onChosen;
    QLineEdit* m_query = new QLineEdit;
    Caption* m_nothing = new Caption;
    QTreeWidget* m_list = new QTreeWidget;
};

} // namespace

Picker::Picker(const QString& name, Choices choices, std::function<void(const std::string&)> onChosen)
    : m_choices(std::move(choices)), m_onChosen(std::move(onChosen))
{
    setAccessibleName(name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setFocusPolicy(Qt::StrongFocus);
    addItem(name);
}

void Picker::showCurrent(std::string_view id, const QString& text)
{
    m_currentId = id;
    if (text != currentText()) {
        setItemText(0, text);
        setToolTip(literalTip(text));
    }
}

void Picker::keyPressEvent(QKeyEvent* event)
{
    const QString typed = event->text().trimmed();
    if (!typed.isEmpty() && typed[0].isLetterOrNumber() &&
        !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        openWith(typed);
    else if (event->matches(QKeySequence::Paste))
        openWith(QGuiApplication::clipboard()->text().trimmed());
    else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        showPopup();
    else
        QComboBox::keyPressEvent(event);
}

void Picker::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    // The end of a name tells its variants apart, so a long one loses its start.
    const int room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width() - 2;
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideLeft, room);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void Picker::openWith(const QString& typed)
{
    (new Popup(this, m_choices(), m_offers, m_currentId, m_onChosen))->openBelow(this, typed);
}

} // namespace tokenline
