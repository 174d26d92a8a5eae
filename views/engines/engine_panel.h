#pragma once

#include "core/analysis/datasheet.h"
#include "core/base/background.h"
#include "editor/document.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;
class QTreeWidget;

namespace hardstart {

class ChoiceBox;
class LiveField;

/// One engine at a time: its name, its own start, stop and throttle, and its datasheet.
class EnginePanel : public QWidget
{
    Q_OBJECT

public:
    explicit EnginePanel(Document &document, QWidget *parent = nullptr);

    /// Datasheets are worked out only while it is in view.
    void setInView(bool inView);

signals:
    void sizingWanted(const QString &engine);
    /// The part has been selected too.
    void partChosen(const QString &part);

private:
    QWidget *makeControls();
    void listEngines();
    void followSelection();
    void showLive();
    void run(SequenceKind kind);
    void fire();
    void present();

    Document &m_document;
    ChoiceBox *m_engine;
    LiveField *m_name;
    QSlider *m_throttle;
    QLabel *m_level;
    QWidget *m_controls = nullptr;
    QTreeWidget *m_figures;
    QLabel *m_advice;
    std::optional<std::vector<Datasheet>> m_sheets; ///< empty while they are out of date
    bool m_inView = false;
    QTimer m_pause; ///< lets a drag finish before the next trial
    Background m_background;
};

} // namespace hardstart
