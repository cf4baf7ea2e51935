#pragma once

#include "app/common/text.h"
#include "core/base/units.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace tokenline {

struct Typist {
    QString name;
    double tps = 0;
    Seconds firstToken;
    double replyTokens = 0;

    bool operator==(const Typist&) const = default;

    /// From the clock alone, so that no speed depends on how often the screen is drawn.
    double tokensAt(Seconds elapsed) const;
};

/// At which an adult reads, for comparison: about four words a second.
Typist reader(double replyTokens);

/// Sample text arriving at each set-up's speed, side by side.
class TypingPreview : public QWidget {
public:
    TypingPreview();

    /// Starts over if they differ from those on show.
    void display(const QList<Typist>& typists);
    void restart();
    bool isRunning() const { return m_frames.isActive(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { restart(); }
    void hideEvent(QHideEvent* /*event*/) override { m_frames.stop(); }
    void mousePressEvent(QMouseEvent* /*event*/) override { restart(); }

private:
    Seconds elapsed() const { return {static_cast<double>(m_clock.nsecsElapsed()) * 1e-9}; }
    void paintPane(QPainter& painter, QRectF area, const Typist& typist) const;

    QList<Typist> m_typists;
    QElapsedTimer m_clock;
    QTimer m_frames;
};

} // namespace tokenline
