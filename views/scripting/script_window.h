#pragma once

#include "core/scripting/script.h"
#include "editor/document.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace hardstart {

class CodeEditor;

/// Edits one flight computer's script while the ship runs, beside all that the script can name.
/// Whatever is typed is applied when the window closes, and can be undone.
class ScriptWindow : public QDialog
{
    Q_OBJECT

public:
    /// For the selected computer, or else the ship's only one.
    static void openForSelection(Document &document, QWidget *parent);

    /// Those that are open over a window.
    static QList<ScriptWindow *> allOf(const QWidget &parent);

    /// Puts what is typed into the design.
    void apply();
    void done(int result) override;

private:
    ScriptWindow(Document &document, const QString &part, QWidget *parent);

    /// Null once it is gone.
    const PartDesign *computer() const;
    bool isApplied() const;
    void followDesign();
    void listNames();
    void showState();

    Document &m_document;
    QString m_part;
    QString m_designed; ///< the script, as last seen in the design
    CodeEditor *m_editor;
    QTreeWidget *m_names;
    QLabel *m_state;
    QLabel *m_memory;
    QPushButton *m_apply;
    std::optional<ScriptFault> m_syntaxFault;
};

} // namespace hardstart
