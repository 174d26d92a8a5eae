#pragma once

#include <QObject>
#include <QPoint>

namespace hardstart {

class Document;
class Handbook;
class MainWindow;

/// Works out what the player means by F1.
class ContextHelp : public QObject
{
public:
    ContextHelp(MainWindow &window, const Document &document);

    /// The handbook's place for what is under the pointer; or, if the pointer has lain still since
    /// the focus moved, for what has the keyboard.
    QString place(const Handbook &handbook) const;

private:
    /// Each is empty if there is nothing particular.
    QString placeOf(const QWidget *widget, bool pointed, const Handbook &handbook) const;
    QString placeOnCanvas() const;
    QString placeOfSelection() const;

    MainWindow &m_window;
    const Document &m_document;
    QPoint m_pointerAtFocus;
};

} // namespace hardstart
