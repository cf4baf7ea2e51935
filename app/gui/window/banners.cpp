#include "app/gui/window/banners.h"

#include "app/gui/widgets/basics.h"

namespace tokenline {
namespace {

QWidget* bannerOf(QWidget* message, QPushButton* action)
{
    auto* banner = new QWidget;
    auto* card = new Card;
    auto* items = row({message, action});
    items->setStretch(0, 1);
    card->column()->setContentsMargins(lines(banner, 1), 4, 4, 4);
    card->column()->addLayout(items);
    const int gap = lines(banner, 0.75);
    tightLayout<QVBoxLayout>(banner, 0)->addWidget(card);
    banner->layout()->setContentsMargins(gap, gap, gap, 0);
    banner->hide();
    return banner;
}

} // namespace

QWidget* noticeBanner(Session& session)
{
    auto* message = plainLabel({}, Ink::Text);
    message->setObjectName(u"notice"_s);
    message->setWordWrap(true);
    message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QPushButton(Tr::tr("Dismiss"));
    auto* banner = bannerOf(message, dismiss);
    QObject::connect(dismiss, &QPushButton::clicked, banner, &QWidget::hide);
    QObject::connect(&session, &Session::noticed, banner, [banner, message](const QString& text) {
        // One step may have several things to say.
        const bool adds = !banner->isHidden() && !message->text().contains(text);
        if (adds || banner->isHidden())
            message->setText(adds ? message->text().section(u'\n', -2) + u'\n' + text : text);
        banner->show();
    });
    QObject::connect(&session.undoStack(), &QUndoStack::indexChanged, banner, [&session, banner] {
        if (!session.isDragging())
            banner->hide();
    });
    return banner;
}

QWidget* troubleBanner(Session& session)
{
    auto* message = new Caption(Ink::Bad);
    message->setObjectName(u"trouble"_s);
    auto* banner = bannerOf(message, button(Tr::tr("Try again"), [&session] {
                                session.keepLibrary();
                                Q_EMIT session.changed();
                            }));
    const auto refresh = [&session, banner, message] {
        message->setWords(session.troubles());
        banner->setVisible(!message->words().isEmpty());
    };
    QObject::connect(&session, &Session::troublesChanged, banner, refresh);
    // Queued, as the banner would be a window of its own until it is placed.
    QMetaObject::invokeMethod(banner, refresh, Qt::QueuedConnection);
    return banner;
}

} // namespace tokenline
