#pragma once

class QString;
class QWidget;

namespace hardstart {

class Document;
class MainWindow;

/// Gives a window the Learn menu and the lesson panel.
void attachLessons(MainWindow &window, Document &document);
/// Begins the lesson in that file or of that name, in a window that has been given them. False if
/// it is no lesson. Throws InputError for a bad one.
bool openLesson(QWidget &window, const QString &pathOrName);
/// The file of the lesson that is being taken in such a window; else empty.
QString openLessonPath(const QWidget &window);

} // namespace hardstart
