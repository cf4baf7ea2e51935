#pragma once

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QGraphicsView>

#include <algorithm>
#include <cstdio>
#include <functional>

// What the product and the bare window are both measured with.

namespace tokenline::benchmark {

inline double quantile(QList<double> values, double share)
{
    std::ranges::sort(values);
    return values[static_cast<qsizetype>(share * static_cast<double>(values.size() - 1))];
}

inline double millisecondsFor(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// From each change until nothing is left to lay out or paint.
inline QList<double> stepTimes(const std::function<void(int)>& change)
{
    QList<double> times;
    for (int step = 0; step < 220; ++step)
        times << millisecondsFor([&] {
            change(step);
            for (int round = 0; round < 3; ++round)
                QApplication::processEvents();
        });
    return times.mid(20);
}

inline double peakMebibytes(const QString& process = QStringLiteral("self"))
{
    QFile status(QStringLiteral("/proc/%1/status").arg(process));
    const auto text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmHWM:") + 6, 12).split('k')[0].trimmed().toDouble() / 1024;
}

inline void report(double value)
{
    std::printf("%s\n", QByteArray::number(value).constData());
    std::fflush(stdout);
}

/// Prints a line once the first chart has been painted, and then goes on with `next`.
class AfterFirstChart : public QObject {
public:
    explicit AfterFirstChart(std::function<void()> next) : QObject(qApp), m_next(std::move(next))
    {
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && qobject_cast<QGraphicsView*>(watched->parent())) {
            qApp->removeEventFilter(this);
            QMetaObject::invokeMethod(
                this,
                [this] {
                    report(0);
                    m_next();
                },
                Qt::QueuedConnection);
        }
        return false;
    }

private:
    std::function<void()> m_next;
};

} // namespace tokenline::benchmark
