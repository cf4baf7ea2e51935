#pragma once

#include "app/gui/session/session.h"

#include <QLockFile>
#include <QTimer>

namespace tokenline {

/// Keeps a copy of unsaved work on disk for as long as it is unsaved, so that a crash does not lose it.
class Recovery {
public:
    explicit Recovery(Session& session);
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    ~Recovery();

    /// Asks whether to restore what a copy that is no longer running left behind.
    void offerOrphan(QWidget* parent);

private:
    void write();

    Session& m_session;
    QString m_path;
    QLockFile m_lock;
    QTimer m_pause;
};

} // namespace tokenline
