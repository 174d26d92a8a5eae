#pragma once

#include "core/models/circuit_models.h"
#include "editor/document.h"

#include <QWidget>

namespace hardstart {

/// Where the matrix has entries. A brighter cell is larger, and a round one is negative.
class SparsityPattern : public QWidget
{
    Q_OBJECT

public:
    SparsityPattern(const Document &document, const MatrixModel &model);

    /// In pixels, for a row of the model.
    QRectF cellOf(int modelRow) const;

    QSize sizeHint() const override { return {220, 280}; }
    QSize minimumSizeHint() const override { return {100, 100}; }

signals:
    void entryChosen(int modelRow);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    int unknowns() const;
    QRectF square() const;
    /// The model's row nearest a pixel, or -1 if none is near.
    int entryNear(QPointF pixel) const;

    const Document &m_document;
    const MatrixModel &m_model;
};

/// The error of each network against Newton's iterations, on a logarithmic scale.
class ResidualChart : public QWidget
{
    Q_OBJECT

public:
    explicit ResidualChart(const Document &document);

    QSize sizeHint() const override { return {260, 150}; }
    QSize minimumSizeHint() const override { return {160, 90}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Document &m_document;
};

} // namespace hardstart
