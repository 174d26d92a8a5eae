#pragma once

#include <QPlainTextEdit>

namespace hardstart {

/// A field for Lua, with line numbers, highlighting and a mark on the line of an error.
class CodeEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeEditor(QWidget *parent = nullptr);

    /// Counted from 1; 0 for none.
    void markLine(int line);
    int markedLine() const { return m_markedLine; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void paintGutter();

    QWidget *m_gutter;
    int m_markedLine = 0;
};

} // namespace hardstart
