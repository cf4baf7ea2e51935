#include "app/gui/session/recovery.h"

#include "app/common/errors.h"
#include "app/common/files.h"
#include "app/common/store.h"

#include <QDir>
#include <QMessageBox>
#include <QUuid>

namespace tokenline {
namespace {

constexpr int pauseMs = 1000;

QString recoveryFolder()
{
    return dataFolder() + u"/recovery"_s;
}

QString lockPathOf(const QString& path)
{
    return path + u".lock"_s;
}

} // namespace

Recovery::Recovery(Session& session)
    : m_session(session),
      m_path(recoveryFolder() + u'/' + QUuid::createUuid().toString(QUuid::Id128) + u".tokenline"_s),
      m_lock(lockPathOf(m_path))
{
    m_pause.setSingleShot(true);
    QObject::connect(&m_pause, &QTimer::timeout, &m_pause, [this] { write(); });
    QObject::connect(&session, &Session::changed, &m_pause,
                     [this] { m_pause.start(m_session.isModified() ? pauseMs : 0); });
    if (session.isModified())
        m_pause.start(pauseMs);
}

Recovery::~Recovery()
{
    QFile::remove(m_path);
}

void Recovery::write()
{
    if (!m_session.isModified()) {
        QFile::remove(m_path);
        m_session.report(Trouble::Recovery, {});
        return;
    }
    QDir().mkpath(recoveryFolder());
    const bool isLocked = m_lock.isLocked() || m_lock.tryLock();
    const auto written =
        isLocked ? writeText(m_path, writeDocument(m_session.withAllUnsaved())) : fail(lockError(m_lock, m_path));
    m_session.report(
        Trouble::Recovery,
        written ? QString()
                : Tr::tr("Unsaved work is not safe from a crash, so save it soon. %1").arg(describe(written.error())));
}

void Recovery::offerOrphan(QWidget* parent)
{
    for (const auto& file : QDir(recoveryFolder()).entryInfoList({u"*.tokenline"_s}, QDir::Files, QDir::Time)) {
        // A lock can be taken only once its owner is gone, however long it has been held.
        QLockFile lock(lockPathOf(file.filePath()));
        lock.setStaleLockTime(0);
        if (!lock.tryLock())
            continue;
        const auto document = loadDocument(file.filePath());
        if (!document) {
            Q_EMIT m_session.noticed(describe(document.error()));
            continue;
        }
        const auto answer =
            QMessageBox::question(parent, u"Tokenline"_s,
                                  Tr::tr("Tokenline closed with unsaved work on %1. Restore it?")
                                      .arg(QLocale().toString(file.lastModified(), QLocale::ShortFormat)),
                                  QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Yes);
        if (answer == QMessageBox::Yes) {
            m_session.restore(*document);
            write();
        }
        if (answer == QMessageBox::Discard || (answer == QMessageBox::Yes && QFile::exists(m_path)))
            QFile::remove(file.filePath());
        if (answer != QMessageBox::Discard)
            return;
    }
}

} // namespace tokenline
