#pragma once

#include "core/models/tuning_model.h"
#include "editor/document.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QSlider;
class QToolButton;

namespace hardstart {

class ChoiceBox;
class ValueField;

/// Edits one row of a TuningModel, with the controls that suit its kind. It stops when the
/// model is reset.
class TunableEditor : public QWidget
{
    Q_OBJECT

public:
    TunableEditor(TuningModel &model, int row, Document &document);

private:
    QWidget *makeControl(Document &document);
    QSlider *makeSlider(Document &document);
    double valueAt(int position) const;
    int positionOf(double value) const;
    void enter(double value);
    void refresh();

    TuningModel &m_model;
    QPersistentModelIndex m_index;
    TunableSpec m_spec;
    ValueField *m_field = nullptr;
    QSlider *m_slider = nullptr;
    QCheckBox *m_switch = nullptr;
    ChoiceBox *m_choices = nullptr;
    QLabel *m_label;
    QToolButton *m_keep;
};

} // namespace hardstart
