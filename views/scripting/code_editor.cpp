#include "views/scripting/code_editor.h"

#include "views/scripting/lua_highlighter.h"
#include "views/theme/theme.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>

namespace hardstart {

CodeEditor::CodeEditor(QWidget *parent) : QPlainTextEdit(parent), m_gutter(new QWidget(this))
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPixelSize(QFontInfo(theme::font()).pixelSize());
    setFont(fixed);
    setLineWrapMode(NoWrap);
    setTabStopDistance(fontMetrics().horizontalAdvance("  "));
    setViewportMargins(fontMetrics().horizontalAdvance("00000"), 0, 0, 0);
    new LuaHighlighter(document());
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeEditor::markLine(int line)
{
    m_markedLine = std::min(line, blockCount());
    QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(m_markedLine - 1))};
    mark.format.setBackground(theme::mix(theme::well, theme::fault, 0.25));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(line > 0 ? QList{mark} : QList<QTextEdit::ExtraSelection>());
    m_gutter->update();
}

bool CodeEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void CodeEditor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry(
        {contentsRect().topLeft(), QSize(viewportMargins().left(), contentsRect().height())});
}

void CodeEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF box = blockBoundingGeometry(block).translated(contentOffset());
        if (box.top() > m_gutter->height())
            break;
        const int line = block.blockNumber() + 1;
        const bool isMarked = line == m_markedLine;
        painter.setPen(isMarked                        ? theme::fault
                       : block == textCursor().block() ? theme::text
                                                       : theme::faintText);
        painter.drawText(QRectF(0, box.top(), m_gutter->width() - 7, box.height()), Qt::AlignRight,
                         (isMarked ? "!" : "") + QString::number(line));
    }
}

/// A new line keeps the indent of the one above. Shift+Tab leaves the field, which the text edit's
/// own way of moving the focus would refuse.
void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    static const QRegularExpression indent(R"(^\s*)");
    const bool isPlain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (event->key() == Qt::Key_Backtab)
        QWidget::focusNextPrevChild(false); // NOLINT(bugprone-parent-virtual-call)
    else if (isPlain && event->key() == Qt::Key_Tab)
        insertPlainText("  ");
    else if (isPlain && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        insertPlainText(
            '\n' + indent.match(textCursor().block().text().left(textCursor().positionInBlock()))
                       .captured());
    else
        QPlainTextEdit::keyPressEvent(event);
}

} // namespace hardstart
