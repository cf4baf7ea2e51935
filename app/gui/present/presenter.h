#pragma once

#include "app/gui/present/staging.h"

#include <QWidget>

class QBoxLayout;

namespace tokenline {

/// Lessons on a full screen, in type that reads from the back of a room. Nothing done here changes the document.
class Presenter : public QWidget {
public:
    Presenter(State base, std::vector<Lesson> lessons, std::size_t first, std::function<void()> onClosed);
    ~Presenter() override;

    Stage& stage() { return *m_stage; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void goTo(std::size_t lesson, std::size_t scene);
    void forward();
    void back();
    void toggleLock();
    void toggleTyping();
    void chooseLesson();

    /// Sizes are taken from the font as widgets are made, so they are made anew for each scene and screen.
    void build();
    QWidget* buildControls();
    QWidget* buildFigure();
    QBoxLayout* buildButtons();

    State m_base;
    std::vector<Lesson> m_lessons;
    std::size_t m_lesson = 0;
    std::size_t m_scene = 0;
    std::function<void()> m_onClosed;
    std::unique_ptr<Stage> m_stage;
    std::optional<Frame> m_lockedFrame;
    bool m_showsTyping = false;
    QFont m_usualFont;
    QWidget* m_page = nullptr;
};

} // namespace tokenline
