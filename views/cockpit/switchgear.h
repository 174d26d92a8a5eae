#pragma once

#include <QAbstractButton>
#include <QAbstractSlider>

/// The cockpit's buttons and levers. They show what they are told, and leave the keyboard alone.
namespace hardstart {

/// A button that lights up, with its key on it if it has one. Its text is shown letter for letter.
class LitButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit LitButton(const QString &label, int key = 0, QWidget *parent = nullptr);

    QString label() const { return accessibleName(); }
    bool isLit() const { return m_lit; }
    void setLit(bool lit);
    void setKey(int key);
    /// Has it show an icon, turned clockwise, over its key instead of its label.
    void setSymbol(const QString &iconName, int degrees = 0);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_key;
    int m_degrees = 0;
    bool m_lit = false;
};

/// An upright lever from 0 to 100, which goes straight to where it is clicked.
class Lever : public QAbstractSlider
{
    Q_OBJECT

public:
    explicit Lever(const QString &label, QWidget *parent = nullptr);

    void setKeys(int raising, int lowering);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// By the player: 0 to 1.
    void moved(double level);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QRectF track() const;

    int m_raising = 0;
    int m_lowering = 0;
};

} // namespace hardstart
