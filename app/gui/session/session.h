#pragma once

#include "app/common/text.h"
#include "core/advice/adviser.h"
#include "core/shop/shop.h"

#include <QUndoStack>

namespace tokenline {

/// All that undo restores.
struct State {
    Document document;
    Library own;

    bool operator==(const State&) const = default;
};

/// What could not be written.
enum class Trouble { Library, Recovery };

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
    const Result<Calculation>& calculation(Scope scope = Scope::SetUp) const;
    /// The inputs that a view with this scope goes by.
    const Inputs& inputsWithin(Scope scope) const;
    // Made when they are first needed.
    Shop& shop() const;
    Adviser& adviser() const;
    /// After newer data has been loaded.
    void reloadKnowledge();
    QUndoStack& undoStack() { return m_undo; }

    /// Sets one field to its value in `from`, and says what else had to change.
    void edit(Field field, const Inputs& from, Scope scope = Scope::SetUp);
    template <typename Value>
    void set(Field field, Value value, Scope scope = Scope::SetUp)
    {
        edit(field, Inputs().set(field, value), scope);
    }
    /// Says so if the list is too long.
    void setList(Field field, const std::vector<std::string>& ids);
    void setInputs(const Inputs& inputs, const QString& description);
    void change(const QString& description, const std::function<void(State&)>& modify);

    /// Edits between these two make one undo step, and charts hold their axes meanwhile.
    void beginDrag();
    void endDrag();
    bool isDragging() const { return m_beforeDrag.has_value(); }

    /// Writes what is new in the user's library; false while that fails.
    bool keepLibrary();
    /// Each stands until a write of its kind succeeds, which an empty message reports.
    void report(Trouble trouble, const QString& message);
    QString troubles() const;

    const QString& path() const { return m_path; }
    bool isModified() const { return m_state.document != m_saved; }
    void replaceDocument(const Document& document, const QString& path = {});
    /// The same for work that was never saved.
    void restore(const Document& document);
    Result<void> open(const QString& path);
    Result<void> save(const QString& path);
    /// The document with all that exists nowhere else on disk, in use or not.
    Document withAllUnsaved() const;

Q_SIGNALS:
    void changed();
    /// Something that the user should be told about the last step.
    void noticed(const QString& message);
    void troublesChanged();

private:
    class Step;
    void become(const State& state);
    void renewWorkspace(const State& state);
    void tellPending();
    void keepStrandedSets();

    State m_state;
    Storage m_storage;
    Library m_stored; ///< The user's library as it was last written.
    std::shared_ptr<const Workspace> m_workspace;
    mutable EnumArray<Scope, std::optional<Result<Calculation>>> m_calculations;
    mutable std::optional<Shop> m_shop;
    mutable std::optional<Adviser> m_adviser;
    QUndoStack m_undo;
    std::optional<Inputs> m_beforeDrag;
    int m_drags = 0;
    QStringList m_pendingNotices;
    std::map<Trouble, QString> m_troubles;
    QString m_path;
    Document m_saved;
};

Result<Document> loadDocument(const QString& path);

/// Calls `refresh` after each change while `widget` is visible, and when it is shown after missing one.
void follow(Session& session, QWidget* widget, std::function<void()> refresh);

} // namespace tokenline
