#pragma once

#include "app/gui/session/session.h"

#include <QDialog>

namespace tokenline {

/// Dresses a chart under a live preview, then saves or copies it.
class ExportDialog : public QDialog {
public:
    ExportDialog(Session& session, ChartKind kind, QWidget* parent);

private:
    void save(const QString& ending);

    Session& m_session;
    ChartKind m_kind;
};

} // namespace tokenline
