#include "app/gui/session/recovery.h"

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
        return;
    }
    QDir().mkpath(recoveryFolder());
    if (m_lock.isLocked() || m_lock.tryLock())
        writeText(m_path, writeDocument(m_session.workspace().selfContained(m_session.document())));
}

void Recovery::offerOrphan(QWidget* parent)
{
    for (const auto& file : QDir(recoveryFolder()).entryInfoList({u"*.tokenline"_s}, QDir::Files, QDir::Time)) {
        // A lock can be taken only once its owner is gone, however long it has been held.
        QLockFile lock(lockPathOf(file.filePath()));
        lock.setStaleLockTime(0);
        const auto document = lock.tryLock() ? loadDocument(file.filePath()) : fail({});
        if (!document)
            continue;
        const auto answer =
            QMessageBox::question(parent, u"Tokenline"_s,
                                  Tr::tr("Tokenline closed with unsaved work on %1. Restore it?")
                                      .arg(QLocale().toString(file.lastModified(), QLocale::ShortFormat)),
                                  QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Yes);
        if (answer == QMessageBox::Yes) {
            m_session.replaceDocument(startingDocument());
            m_session.change(Tr::tr("Restore"), [&](State& state) { state.document = *document; });
            write();
        }
        if (answer == QMessageBox::Discard || (answer == QMessageBox::Yes && QFile::exists(m_path)))
            QFile::remove(file.filePath());
        if (answer != QMessageBox::Discard)
            return;
    }
}

} // namespace tokenline
