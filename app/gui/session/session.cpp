#include "app/gui/session/session.h"

#include "app/common/errors.h"
#include "app/common/files.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/store.h"

#include <QEvent>
#include <QWidget>

namespace tokenline {
namespace {

class Follower : public QObject {
public:
    Follower(Session& session, QWidget* widget, std::function<void()> refresh)
        : QObject(widget), m_refresh(std::move(refresh))
    {
        widget->installEventFilter(this);
        connect(&session, &Session::changed, this, [this, widget] {
            m_isStale = !widget->isVisible();
            if (!m_isStale)
                m_refresh();
        });
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show && std::exchange(m_isStale, false))
            m_refresh();
        return false;
    }

private:
    std::function<void()> m_refresh;
    bool m_isStale = true;
};

} // namespace

class Session::Step : public QUndoCommand {
public:
    Step(Session& session, State after, const QString& description)
        : QUndoCommand(description), m_session(session), m_before(session.m_state), m_after(std::move(after)),
          m_drag(session.isDragging() ? session.m_drags : -1)
    {
    }

    void undo() override { m_session.become(m_before); }
    void redo() override { m_session.become(m_after); }
    int id() const override { return m_drag; }

    bool mergeWith(const QUndoCommand* next) override
    {
        m_after = static_cast<const Step*>(next)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Session& m_session;
    State m_before;
    State m_after;
    int m_drag;
};

Session::Session(State state, Storage storage, QObject* parent)
    : QObject(parent), m_state(std::move(state)), m_storage(storage), m_stored(m_state.own),
      m_workspace(std::make_shared<const Workspace>(workspaceOf(m_state.own, m_state.document.carried))),
      m_calculation(m_workspace->calculate(inputs())), m_saved(m_state.document)
{
}

void Session::become(const State& state)
{
    if (state.own != m_state.own || state.document.carried != m_state.document.carried) {
        m_workspace = std::make_shared<const Workspace>(workspaceOf(state.own, state.document.carried));
        m_shop.reset();
    }
    const bool mustStore = m_storage == Storage::UserLibrary && state.own != m_state.own;
    m_state = state;
    m_calculation = m_workspace->calculate(inputs());
    Q_EMIT changed();
    if (!mustStore)
        return;
    // After a failure the next write starts from the same point, and so makes up for this one.
    if (const auto stored = storeChange(m_stored, m_state.own))
        m_stored = m_state.own;
    else
        Q_EMIT noticed(Tr::tr("This change could not be kept for next time. %1").arg(describe(stored.error())));
}

Shop& Session::shop() const
{
    return m_shop ? *m_shop : m_shop.emplace(m_workspace);
}

void Session::change(const QString& description, const std::function<void(State&)>& modify)
{
    State next = m_state;
    modify(next);
    if (next != m_state)
        m_undo.push(new Step(*this, std::move(next), description));
}

void Session::setInputs(const Inputs& inputs, const QString& description)
{
    change(description, [&](State& state) { state.document.inputs = inputs; });
}

void Session::edit(Field field, const Inputs& from)
{
    // Each step of a drag starts from where the drag did, so whatever gave way comes back with the slider.
    setInputs(m_workspace->edited(m_beforeDrag ? *m_beforeDrag : inputs(), field, from), label(field));
}

void Session::beginDrag()
{
    ++m_drags;
    m_beforeDrag = inputs();
}

void Session::endDrag()
{
    m_beforeDrag.reset();
    Q_EMIT changed();
}

void Session::replaceDocument(const Document& document, const QString& path)
{
    m_undo.clear();
    m_beforeDrag.reset();
    m_path = path;
    m_saved = document;
    become({document, m_state.own});
}

Result<void> Session::open(const QString& path)
{
    return loadDocument(path).map([&](const Document& document) {
        replaceDocument(document, path);
        if (const auto drift = driftNotice(document, m_calculation); !drift.isEmpty())
            Q_EMIT noticed(drift);
    });
}

Result<void> Session::save(const QString& path)
{
    return writeText(path, writeDocument(m_workspace->selfContained(document()))).map([&] {
        m_path = path;
        m_saved = document();
        Q_EMIT changed();
    });
}

Result<Document> loadDocument(const QString& path)
{
    return readText(path).and_then(readDocument).map_error(inFile(path));
}

QString driftNotice(const Document& document, const Result<Calculation>& calculation)
{
    if (document.expectedTps <= 0 || !calculation || !calculation->estimate.expected)
        return {};
    const QString before = speedText(document.expectedTps);
    const QString now = speedText(calculation->estimate.expected->tps());
    return before == now
               ? QString()
               : Tr::tr("This document was saved with an expected speed of %1. This version's calibration gives %2.")
                     .arg(before, now);
}

void follow(Session& session, QWidget* widget, std::function<void()> refresh)
{
    new Follower(session, widget, std::move(refresh));
}

} // namespace tokenline
