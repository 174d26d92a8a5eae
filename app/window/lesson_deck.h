#pragma once

#include <QCoreApplication>

class QAction;
class QToolBar;

namespace hardstart {

class Document;
class LessonSession;
class MainWindow;

/// Gives a window the Learn menu and the lesson panel.
class LessonDeck : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(LessonDeck)

public:
    LessonDeck(MainWindow &window, Document &document);

    /// Begins the lesson in that file or of that name. False if it is no lesson. Throws InputError
    /// for a bad one.
    bool open(const QString &pathOrName);
    /// The file of the lesson that is being taken; else empty.
    QString lessonPath() const;
    /// Lets the player choose one.
    void browse();

private:
    void createMenu();
    void choose(const QString &path);
    void makeRoom();
    void arrange();

    MainWindow &m_window;
    LessonSession *m_session;
    QToolBar *m_holder;
    QList<QAction *> m_commands; ///< those that need a lesson
};

} // namespace hardstart
