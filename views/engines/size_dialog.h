#pragma once

#include "core/base/background.h"
#include "core/sizing/sizer.h"
#include "editor/document.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace hardstart {

class ChoiceBox;
class SizingPreview;
class ValueField;

/// Asks for an engine's goals, and sizes a copy for them in the background as each is changed. It
/// deletes itself when it is closed.
class SizeDialog : public QDialog
{
    Q_OBJECT

public:
    struct Request {
        EngineGoals offered; ///< the defaults for the plumbing as it was
        EngineGoals goals;
    };

    /// `engine` is a nozzle's id, or empty for them all. It starts from the goals of an `earlier`
    /// request, but for those whose defaults the plumbing has changed since. Throws OutOfReach if
    /// there is no engine to size.
    SizeDialog(Document &document, const QString &engine, const std::optional<Request> &earlier,
               QWidget *parent);

    Request request() const { return {m_offered, m_goals}; }

    /// Empty while it is at work.
    const std::optional<SizingResult> &sizing() const { return m_result; }

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    using Goal = std::optional<double> EngineGoals::*;

    QWidget *makeGoals();
    /// An automatic goal may be left empty.
    void addGoal(QFormLayout *form, Goal goal, const TunableSpec &spec);
    void takeDefaults();
    void showGoals();
    void start();
    void present();
    void apply();

    Document &m_document;
    EngineGoals m_offered;
    EngineGoals m_goals;
    std::optional<SizingResult> m_result;
    std::vector<std::pair<Goal, ValueField *>> m_fields;
    ChoiceBox *m_engine;
    ChoiceBox *m_place;
    QCheckBox *m_sizesTanks;
    SizingPreview *m_preview;
    QLabel *m_verdict;
    QProgressBar *m_progress;
    QPushButton *m_apply = nullptr;
    Background m_background;
};

} // namespace hardstart
