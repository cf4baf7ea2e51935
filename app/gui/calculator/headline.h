#pragma once

#include "app/common/text.h"
#include "core/document/workspace.h"

#include <QWidget>

namespace tokenline {

/// The answer, first and large: the expected speed, the wait for the first token, and the time for a turn.
class Headline : public QWidget {
public:
    Headline();
    void display(const Result<Calculation>& calculation);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_speed;
    QString m_meaning;
    QString m_detail;
    QList<std::pair<QString, QString>> m_times; ///< Each with what it is the time for.
};

} // namespace tokenline
