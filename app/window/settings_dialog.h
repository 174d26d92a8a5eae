#pragma once

#include <QDialog>

class QMainWindow;

namespace hardstart {

class Document;
class Sound;

/// Each choice is remembered as it is made. The dialog deletes itself when closed.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    enum Page { General, Units, Keys };

    SettingsDialog(QMainWindow &window, Document &document, Sound &sound, Page page);

private:
    QWidget *createGeneralPage(Document &document, Sound &sound);
    QWidget *createScaleBox();
};

} // namespace hardstart
