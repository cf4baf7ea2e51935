#include "app/gui/widgets/basics.h"

#include "app/gui/look/style.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOptionToolButton>
#include <QTextDocument>
#include <QToolButton>
#include <QToolTip>

namespace tokenline {
namespace {

constexpr int wrapped = Qt::TextWordWrap | Qt::AlignLeft | Qt::AlignTop;

void collectControls(const QLayout* layout, QWidgetList& controls)
{
    for (int i = 0; layout && i < layout->count(); ++i) {
        auto* widget = layout->itemAt(i)->widget();
        if (widget && !widget->layout() && (widget->focusPolicy() & Qt::TabFocus))
            controls << widget;
        collectControls(widget ? widget->layout() : layout->itemAt(i)->layout(), controls);
    }
}

} // namespace

Card::Card(QWidget* parent) : QWidget(parent), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(lines(this, 1), lines(this, 0.7), lines(this, 1), lines(this, 0.7));
    m_column->setSpacing(lines(this, 0.3));
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Card::paintEvent(QPaintEvent* event)
{
    constexpr int radius = 7;
    const auto& theme = themeOf(this);
    QPainter painter(this);
    // Most repaints are of the inside, which needs no antialiased outline.
    const bool isInside = rect().adjusted(radius, radius, -radius, -radius).contains(event->rect());
    painter.fillRect(event->rect(), isInside ? theme.card : theme.window);
    if (!isInside)
        fillRounded(painter, rect(), radius, theme.card, theme.border);
}

Caption::Caption(Ink ink, const QString& words) : m_ink(ink)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(0);
    setWords(words);
}

void Caption::setWords(const QString& words)
{
    if (words == m_words)
        return;
    m_words = words;
    setAccessibleName(words);
    fitHeight();
    update();
}

void Caption::setInk(Ink ink)
{
    if (std::exchange(m_ink, ink) != ink)
        update();
}

void Caption::fitHeight()
{
    const int needed = m_words.isEmpty() ? 0 : fontMetrics().boundingRect(0, 0, width(), 0, wrapped, m_words).height();
    // Shrinking under a held slider would make the view jump back and forth.
    if (needed > height() || (needed < height() && QApplication::mouseButtons() == Qt::NoButton))
        setFixedHeight(needed);
}

void Caption::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(themeOf(this)[m_ink]);
    painter.drawText(rect(), wrapped, m_words);
}

void Caption::resizeEvent(QResizeEvent* /*event*/)
{
    fitHeight();
}

void Caption::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        fitHeight();
}

Fold::Fold(const QString& title, std::function<void(QVBoxLayout*)> fill) : m_remark(plainLabel({}))
{
    auto* column = tightLayout<QVBoxLayout>(this, lines(this, 0.2));
    column->setContentsMargins(0, lines(this, 0.2), 0, 0);
    auto* toggle = new QToolButton;
    toggle->setText(title);
    toggle->setCheckable(true);
    toggle->setAutoRaise(true);
    toggle->setArrowType(Qt::RightArrow);
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* content = new QWidget;
    m_remark->setObjectName(u"remark"_s);
    m_remark->setFont(scaledFont(font(), 0.85));
    m_remark->setForegroundRole(QPalette::Link);
    auto* top = row({toggle, m_remark});
    top->setStretch(0, 1);
    column->addLayout(top);
    column->addWidget(content);
    content->hide();
    connect(toggle, &QToolButton::toggled, this, [this, toggle, content, fill = std::move(fill)](bool isOpen) {
        if (!content->layout()) {
            fill(tightLayout<QVBoxLayout>(content, lines(this, 0.3)));
            tabInReadingOrder(this);
        }
        toggle->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        content->setVisible(isOpen);
    });
}

void Fold::setRemark(const QString& remark)
{
    if (remark != m_remark->text())
        m_remark->setText(remark);
}

void Fold::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(0, 0, width(), 1, themeOf(this).grid);
}

QWidget* sidePanel(const std::function<void(QVBoxLayout*)>& fill)
{
    auto* card = new Card;
    card->setFixedWidth(lines(card, 19.5));
    card->column()->setContentsMargins(1, lines(card, 0.5), 2, lines(card, 0.5));
    auto* content = new QWidget;
    auto* column = tightLayout<QVBoxLayout>(content, lines(card, 0.3));
    column->setContentsMargins(lines(card, 0.9), lines(card, 0.2), lines(card, 0.8), 0);
    fill(column);
    column->addStretch();

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->viewport()->setFocusPolicy(Qt::NoFocus);
    scroller->setBackgroundRole(QPalette::Base);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scroller->setWidget(content);
    card->column()->addWidget(scroller);
    return card;
}

QLabel* plainLabel(const QString& text, Ink ink)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(ink == Ink::Muted ? QPalette::PlaceholderText : QPalette::WindowText);
    return label;
}

QLabel* heading(const QString& text)
{
    auto* label = plainLabel(text, Ink::Text);
    label->setFont(scaledFont(label->font(), 1.04, QFont::DemiBold));
    return label;
}

void addSection(QVBoxLayout* column, const QString& title, QWidget* beside)
{
    auto* label = heading(title);
    if (!column->isEmpty())
        column->addSpacing(lines(label, 0.3));
    if (beside)
        column->addLayout(row({label, nullptr, beside}));
    else
        column->addWidget(label);
}

QPushButton* button(const QString& text, std::function<void()> onClick)
{
    auto* made = new QPushButton(text);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, made, std::move(onClick));
    return made;
}

QToolButton* linkButton(const QString& text, std::function<void()> onClick)
{
    class Link : public QToolButton {
        void initStyleOption(QStyleOptionToolButton* option) const override
        {
            QToolButton::initStyleOption(option);
            if (isEnabled())
                option->palette.setBrush(QPalette::ButtonText, palette().link());
        }
    };
    auto* made = new Link;
    made->setText(text);
    made->setAutoRaise(true);
    made->setFixedHeight(lines(made, 1.3));
    QObject::connect(made, &QToolButton::clicked, made, std::move(onClick));
    return made;
}

void tabInReadingOrder(QWidget* within)
{
    QWidgetList controls;
    collectControls(within->layout(), controls);
    for (qsizetype i = 1; i < controls.size(); ++i)
        QWidget::setTabOrder(controls[i - 1], controls[i]);
}

void copyToClipboard(QWidget* from, const QString& text)
{
    constexpr int shownMs = 1200;
    QApplication::clipboard()->setText(text);
    QToolTip::showText(QCursor::pos(), Tr::tr("Copied"), from, {}, shownMs);
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets)
{
    auto* layout = tightLayout<QHBoxLayout>(nullptr, 6);
    for (auto* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch();
    }
    return layout;
}

QString literalTip(const QString& text)
{
    return text.isEmpty()
               ? text
               : Qt::convertFromPlainText(text, text.size() > 90 && !text.contains(u'\n') ? Qt::WhiteSpaceNormal
                                                                                          : Qt::WhiteSpacePre);
}

void showMessage(QWidget* parent, const QString& text)
{
    QMessageBox box(QMessageBox::Warning, u"Tokenline"_s, text, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace tokenline
