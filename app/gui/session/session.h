#pragma once

#include "app/common/text.h"
#include "core/shop/shop.h"

#include <QUndoStack>

namespace tokenline {

/// All that undo restores.
struct State {
    Document document;
    Library own;

    bool operator==(const State&) const = default;
};

/// The open document and the user's library. Every change goes through here, as one undo step, and views follow.
class Session : public QObject {
    Q_OBJECT

public:
    /// A scratch session changes nothing on disk.
    enum class Storage { UserLibrary, Scratch };

    Session(State state, Storage storage, QObject* parent = nullptr);

    const State& state() const { return m_state; }
    const Document& document() const { return m_state.document; }
    const Inputs& inputs() const { return m_state.document.inputs; }
    const Workspace& workspace() const { return *m_workspace; }
    /// Changes only when a library does.
    const std::shared_ptr<const Workspace>& sharedWorkspace() const { return m_workspace; }
    const Result<Calculation>& calculation() const { return m_calculation; }
    /// Made when it is first needed.
    Shop& shop() const;
    QUndoStack& undoStack() { return m_undo; }

    /// Sets one field to its value in `from`.
    void edit(Field field, const Inputs& from);
    template <typename Value>
    void set(Field field, Value value)
    {
        edit(field, Inputs().set(field, value));
    }
    void setInputs(const Inputs& inputs, const QString& description);
    void change(const QString& description, const std::function<void(State&)>& modify);

    /// Edits between these two make one undo step, and charts hold their axes meanwhile.
    void beginDrag();
    void endDrag();
    bool isDragging() const { return m_beforeDrag.has_value(); }

    /// False while a change to the user's library could not be written.
    bool hasKeptEverything() const { return m_storage == Storage::Scratch || m_stored == m_state.own; }
    const QString& path() const { return m_path; }
    bool isModified() const { return m_state.document != m_saved; }
    void replaceDocument(const Document& document, const QString& path = {});
    Result<void> open(const QString& path);
    Result<void> save(const QString& path);

Q_SIGNALS:
    void changed();
    /// Something that the user should be told.
    void noticed(const QString& message);

private:
    class Step;
    void become(const State& state);

    State m_state;
    Storage m_storage;
    Library m_stored; ///< The user's library as it was last written.
    std::shared_ptr<const Workspace> m_workspace;
    Result<Calculation> m_calculation;
    mutable std::optional<Shop> m_shop;
    QUndoStack m_undo;
    std::optional<Inputs> m_beforeDrag;
    int m_drags = 0;
    QString m_path;
    Document m_saved;
};

Result<Document> loadDocument(const QString& path);

/// Says so if today's calibration expects another speed than the document was saved with; else empty.
QString driftNotice(const Document& document, const Result<Calculation>& calculation);

/// Calls `refresh` after each change while `widget` is visible, and when it is shown after missing one.
void follow(Session& session, QWidget* widget, std::function<void()> refresh);

} // namespace tokenline
