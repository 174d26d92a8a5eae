#pragma once

#include "views/engines/size_dialog.h"

#include <QCoreApplication>

class QAction;
class QMenu;
class QWidget;

namespace hardstart {

class Document;

/// Size Engine, Scale, and the export of a thrust curve.
class EngineCommands : public QObject
{
    Q_OBJECT

public:
    EngineCommands(Document &document, QWidget *window);

    void addTo(QMenu *toolsMenu, QMenu *fileMenu);
    QAction *sizeCommand() const { return m_size; }
    /// `engine` is a nozzle's id, or empty for them all.
    void size(const QString &engine);

signals:
    /// Something has been done, for the player to be told of.
    void done(const QString &message);

private:
    void scale();
    void exportCurve();

    Document &m_document;
    QWidget *m_window;
    QAction *m_size = nullptr;
    std::optional<SizeDialog::Request> m_applied; ///< the last, for the ship that is open
};

} // namespace hardstart
