#include "app/gui/session/session.h"

#include "app/common/builtin.h"
#include "app/common/errors.h"
#include "app/common/files.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/setup_words.h"
#include "app/common/store.h"
#include "core/base/text.h"
#include "core/document/carrying.h"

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

QString listOf(const std::vector<std::string>& names)
{
    constexpr qsizetype mostNames = 5;
    QStringList list;
    for (const auto& name : names)
        list << (list.size() < mostNames ? u'“' + qs(name) + u'”' : u"…"_s);
    return list.mid(0, mostNames + 1).join(u", ");
}

/// Says so if this version expects another speed than the document was saved with; else empty.
QString driftNotice(const Document& document, double tps)
{
    if (document.expectedTps <= 0)
        return {};
    const QString before = speedText(document.expectedTps);
    const QString now = tps > 0 ? speedText(tps) : u"–"_s;
    return before == now ? QString()
                         : Tr::tr("This document was saved with an expected speed of %1. This version gives %2.")
                               .arg(before, now);
}

Adoption adoptedBy(const Library& own, const Document& document)
{
    return adopted(document, currentKnowledge().catalogue, builtinSets(), own);
}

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
      m_saved(m_state.document)
{
}

void Session::renewWorkspace(const State& state)
{
    m_workspace = std::make_shared<const Workspace>(workspaceOf(state.own, state.document.carried));
    m_shop.reset();
    m_adviser.reset();
}

void Session::reloadKnowledge()
{
    renewWorkspace(m_state);
    become(m_state);
}

void Session::become(const State& state)
{
    const bool changesLibrary = state.own != m_state.own;
    if (changesLibrary || state.document.carried != m_state.document.carried)
        renewWorkspace(state);
    m_state = state;
    m_calculations = {};
    Q_EMIT changed();
    if (changesLibrary)
        keepLibrary();
}

bool Session::keepLibrary()
{
    // After a failure the next write starts from the same point, and so makes up for it.
    const bool isKept = m_storage == Storage::Scratch || m_stored == m_state.own;
    const auto conflicts = isKept ? std::vector<std::string>() : storeChange(m_stored, m_state.own);
    if (!conflicts) {
        report(Trouble::Library, Tr::tr("Your latest runs, presets or prices could not be kept for next time. %1")
                                     .arg(describe(conflicts.error())));
        return false;
    }
    m_stored = m_state.own;
    report(Trouble::Library, {});
    if (!conflicts->empty())
        m_pendingNotices
            << Tr::tr("Another Tokenline also changed %1. Both versions are kept, and will appear at the next start.")
                   .arg(listOf(*conflicts));
    return true;
}

void Session::report(Trouble trouble, const QString& message)
{
    if (m_troubles[trouble] == message)
        return;
    m_troubles[trouble] = message;
    Q_EMIT troublesChanged();
}

QString Session::troubles() const
{
    QStringList messages;
    for (const auto& entry : m_troubles)
        messages << entry.second;
    messages.removeAll(QString());
    return messages.join(u'\n');
}

const Result<Calculation>& Session::calculation(Scope scope) const
{
    auto& known = m_calculations[scope];
    if (!known)
        known = m_workspace->calculateNearest(inputs(), scope);
    return *known;
}

const Inputs& Session::inputsWithin(Scope scope) const
{
    const auto& calculated = calculation(scope);
    return calculated ? calculated->inputs : inputs();
}

Shop& Session::shop() const
{
    return m_shop ? *m_shop : m_shop.emplace(m_workspace);
}

Adviser& Session::adviser() const
{
    return m_adviser ? *m_adviser : m_adviser.emplace(m_workspace);
}

void Session::change(const QString& description, const std::function<void(State&)>& modify)
{
    State next = m_state;
    modify(next);
    if (next != m_state)
        m_undo.push(new Step(*this, std::move(next), description));
    tellPending();
}

void Session::tellPending()
{
    // A banner that came and went under a held slider would move it.
    if (isDragging() || m_pendingNotices.isEmpty())
        return;
    const QString text = std::exchange(m_pendingNotices, {}).join(u' ');
    Q_EMIT noticed(text);
}

void Session::setInputs(const Inputs& inputs, const QString& description)
{
    change(description, [&](State& state) { state.document.inputs = inputs; });
}

void Session::edit(Field field, const Inputs& from, Scope scope)
{
    // Each step of a drag starts from where the drag did, so whatever gave way comes back with the slider.
    const auto edit = m_workspace->edit(m_beforeDrag ? *m_beforeDrag : inputs(), field, from, scope);
    if (isDragging())
        m_pendingNotices.clear();
    setInputs(edit.inputs, label(field));
    if (const auto& after = calculation(scope); after && !(edit.alsoChanged.empty() && edit.broken.empty()))
        m_pendingNotices << editNotice(edit, *after);
    tellPending();
}

void Session::setList(Field field, const std::vector<std::string>& ids)
{
    Inputs listed;
    const bool shrinks = ids.size() < inputs().list(field).size();
    if (const auto accepted = listed.setList(field, ids); accepted || shrinks)
        set(field, joined(ids, ","));
    else
        Q_EMIT noticed(describe(accepted.error()));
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
    tellPending();
}

void Session::replaceDocument(const Document& document, const QString& path)
{
    m_undo.clear();
    m_beforeDrag.reset();
    m_path = path;
    auto adoption = adoptedBy(m_state.own, document);
    m_saved = std::move(adoption.document);
    become({m_saved, m_state.own});
    if (!adoption.differing.empty())
        m_pendingNotices << Tr::tr("This document has its own version of %1. It uses that one, which is marked as the "
                                   "document's. Yours is unchanged, and shown beside it.")
                                .arg(listOf(adoption.differing));
    if (const QString drift = driftNotice(document, calibratedTps(inputs(), *m_workspace)); !drift.isEmpty())
        m_pendingNotices << drift;
    tellPending();
}

void Session::restore(const Document& document)
{
    replaceDocument(document);
    m_saved = {};
    Q_EMIT changed();
}

Result<void> Session::open(const QString& path)
{
    return loadDocument(path).map([&](const Document& document) { replaceDocument(document, path); });
}

void Session::keepStrandedSets()
{
    const auto stranded = strandedSets(document());
    if (stranded.empty() || m_storage == Storage::Scratch)
        return;
    std::vector<std::string> names;
    std::ranges::transform(stranded, std::back_inserter(names), &MeasurementSet::name);
    m_pendingNotices
        << Tr::tr("The document no longer uses %1, so those runs have moved to your own sets.").arg(listOf(names));
    change(Tr::tr("Save"), [&](State& state) {
        state.document.carried.apply({.sets = stranded}, {});
        for (const auto& set : stranded) {
            MeasurementSet copy = *set;
            if (std::ranges::find(state.own.sets, set->name, &MeasurementSet::name) != state.own.sets.end())
                copy.name = utf8(Tr::tr("%1 (copy)").arg(qs(set->name)));
            state.own.sets.push_back(std::make_shared<const MeasurementSet>(std::move(copy)));
        }
    });
}

Result<void> Session::save(const QString& path)
{
    keepStrandedSets();
    return writeText(path, writeDocument(selfContained(document(), *m_workspace))).map([&] {
        m_path = path;
        m_saved = document();
        Q_EMIT changed();
    });
}

Document Session::withAllUnsaved() const
{
    Library unkept;
    unkept.apply(m_stored, m_state.own);
    auto whole = selfContained(document(), *m_workspace);
    whole.carried.add({.sets = strandedSets(document())});
    whole.carried.add(unkept);
    return whole;
}

Result<Document> loadDocument(const QString& path)
{
    return readText(path).and_then(readDocument).map_error(inFile(path));
}

void follow(Session& session, QWidget* widget, std::function<void()> refresh)
{
    new Follower(session, widget, std::move(refresh));
}

} // namespace tokenline
